#include "render/trace/tree-diagram.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths are in units. */
#define MIN_LEVEL_HEIGHT 1.3
#define MAX_LEVEL_HEIGHT 4.2
#define TOP_MARGIN 0.7
#define BOTTOM_MARGIN 0.85
#define GUTTER 1.7
#define RIGHT_MARGIN 0.5
#define MAX_RADIUS 0.8
#define LABELLED_RADIUS 0.5
#define PICK_REACH 0.9

typedef struct
{
  const NqDiagram *diagram;
  cairo_t *cr;
  const NqTree *tree;
  PangoLayout *number;
} Painter;

double
nq_tree_diagram_height (const NqDiagram *diagram, const NqTree *tree)
{
  return (TOP_MARGIN + tree->levels * MIN_LEVEL_HEIGHT + BOTTOM_MARGIN) * diagram->unit;
}

static double
level_height (const NqDiagram *diagram, const NqTree *tree)
{
  double room = diagram->height - (TOP_MARGIN + BOTTOM_MARGIN) * diagram->unit;

  return CLAMP (room / MAX (tree->levels, 1), MIN_LEVEL_HEIGHT * diagram->unit,
                MAX_LEVEL_HEIGHT * diagram->unit);
}

static double
depth_to_y (const NqDiagram *diagram, const NqTree *tree, int depth)
{
  return TOP_MARGIN * diagram->unit + depth * level_height (diagram, tree);
}

/* A node of the current path is large enough for its number, even if it covers a neighbour. */
NqCircle
nq_tree_diagram_locate (const NqDiagram *diagram, const NqTree *tree, int index)
{
  const NqTreeNode *node = &tree->nodes[index];
  double unit = diagram->unit;
  double width = MAX (diagram->width - (GUTTER + RIGHT_MARGIN) * unit, 1);
  double largest = MIN (MAX_RADIUS * unit, 0.4 * level_height (diagram, tree));
  double radius = MIN (largest, 0.46 * node->room * width);

  if (index == 0)
    radius = 0.3 * unit;
  else if (node->on_path)
    radius = MAX (radius, 1.1 * LABELLED_RADIUS * unit);
  return (NqCircle){ GUTTER * unit + node->x * width, depth_to_y (diagram, tree, node->path.length),
                     radius };
}

int
nq_tree_diagram_pick (const NqDiagram *diagram, const NqTree *tree, double x, double y)
{
  double least = PICK_REACH * diagram->unit;
  int nearest = -1;

  for (int i = 0; i < tree->count; i++)
    {
      NqCircle circle = nq_tree_diagram_locate (diagram, tree, i);
      double distance = hypot (circle.x - x, circle.y - y);

      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

static NqColor
find_color (const NqPalette *palette, const NqTreeNode *node)
{
  switch (node->state)
    {
    case NQ_NODE_AHEAD:
      return nq_color_fade (palette->dim_text, 0.6);
    case NQ_NODE_ON_PATH:
      return palette->accent;
    case NQ_NODE_DEAD_END:
      return palette->error;
    case NQ_NODE_SOLUTION:
      return palette->success;
    default:
      return palette->dim_text;
    }
}

static void
draw_edge (const Painter *painter, int index)
{
  const NqDiagram *diagram = painter->diagram;
  const NqTreeNode *node = &painter->tree->nodes[index];
  NqCircle from = nq_tree_diagram_locate (diagram, painter->tree, node->parent);
  NqCircle to = nq_tree_diagram_locate (diagram, painter->tree, index);
  NqColor faint =
      nq_color_fade (diagram->palette->dim_text, node->state == NQ_NODE_AHEAD ? 0.15 : 0.5);

  nq_set_color (painter->cr, node->on_path ? diagram->palette->accent : faint);
  cairo_set_line_width (painter->cr, diagram->unit * (node->on_path ? 0.19 : 0.07));
  cairo_move_to (painter->cr, from.x, from.y);
  cairo_line_to (painter->cr, to.x, to.y);
  cairo_stroke (painter->cr);
}

static void
draw_disc (const Painter *painter, NqCircle circle, NqColor fill, NqColor outline)
{
  cairo_arc (painter->cr, circle.x, circle.y, circle.radius, 0, 2 * G_PI);
  nq_set_color (painter->cr, fill);
  cairo_fill_preserve (painter->cr);
  nq_set_color (painter->cr, outline);
  cairo_set_line_width (painter->cr, 0.08 * painter->diagram->unit);
  cairo_stroke (painter->cr);
}

/* The sign goes beside a node that shows its number, and stands in for a smaller one. */
static void
draw_node (const Painter *painter, int index)
{
  const NqDiagram *diagram = painter->diagram;
  const NqTreeNode *node = &painter->tree->nodes[index];
  NqCircle circle = nq_tree_diagram_locate (diagram, painter->tree, index);
  NqColor color = find_color (diagram->palette, node);
  NqColor paper = diagram->palette->background;
  gboolean has_sign = node->state == NQ_NODE_DEAD_END || node->state == NQ_NODE_SOLUTION;
  NqSign sign = node->state == NQ_NODE_SOLUTION ? NQ_SIGN_STAR : NQ_SIGN_CROSS;

  if (circle.radius < LABELLED_RADIUS * diagram->unit)
    {
      if (has_sign)
        nq_diagram_draw_sign (diagram, painter->cr, sign, circle.x, circle.y,
                              sign == NQ_SIGN_STAR ? 0.42 * diagram->unit
                                                   : MIN (circle.radius, 0.36 * diagram->unit));
      else
        draw_disc (painter, circle, node->on_path ? color : paper, color);
      return;
    }
  draw_disc (painter, circle, node->on_path ? color : paper, color);
  nq_set_color (painter->cr, node->on_path ? paper : color);
  nq_diagram_draw_text (painter->cr, painter->number,
                        nq_column_label (diagram->notation, node->square.column).text, circle.x,
                        circle.y, 0.5);
  if (has_sign)
    nq_diagram_draw_sign (diagram, painter->cr, sign,
                          circle.x + circle.radius + 0.22 * diagram->unit,
                          circle.y + 0.8 * circle.radius, 0.3 * diagram->unit);
}

static void
draw_row_labels (const Painter *painter, PangoLayout *label)
{
  const NqDiagram *diagram = painter->diagram;
  const NqTree *tree = painter->tree;

  nq_set_color (painter->cr, diagram->palette->dim_text);
  nq_diagram_draw_text (painter->cr, label, C_ ("tree", "row"), 0, depth_to_y (diagram, tree, 0),
                        0);
  for (int level = 0; level < tree->levels; level++)
    nq_diagram_draw_text (painter->cr, label,
                          nq_row_label (diagram->notation, tree->rows[level], tree->size).text,
                          0.55 * diagram->unit, depth_to_y (diagram, tree, level + 1), 0.5);
}

/* Returns where the entry to its left may end. */
static double
draw_legend_entry (const Painter *painter, PangoLayout *label, NqSign sign, const char *text,
                   double right)
{
  double unit = painter->diagram->unit;
  double y = 0.55 * unit;
  double x;

  nq_set_color (painter->cr, painter->diagram->palette->dim_text);
  nq_diagram_draw_text (painter->cr, label, text, right, y, 1);
  x = right - nq_label_width (label) - 0.6 * unit;
  nq_diagram_draw_sign (painter->diagram, painter->cr, sign, x, y, 0.3 * unit);
  return x - 0.9 * unit;
}

static void
draw_key (const Painter *painter)
{
  g_autoptr (PangoLayout) label = nq_label_new (0.8 * painter->diagram->unit, FALSE);
  double right = painter->diagram->width - RIGHT_MARGIN * painter->diagram->unit;

  draw_row_labels (painter, label);
  right = draw_legend_entry (painter, label, NQ_SIGN_STAR, C_ ("tree", "solution"), right);
  draw_legend_entry (painter, label, NQ_SIGN_CROSS, C_ ("tree", "dead end"), right);
}

static void
draw_ring (const Painter *painter, int index)
{
  NqCircle circle = nq_tree_diagram_locate (painter->diagram, painter->tree, index);
  double unit = painter->diagram->unit;

  cairo_arc (painter->cr, circle.x, circle.y, circle.radius + 0.2 * unit, 0, 2 * G_PI);
  nq_set_color (painter->cr, painter->diagram->palette->text);
  cairo_set_line_width (painter->cr, 0.14 * unit);
  cairo_stroke (painter->cr);
}

void
nq_tree_diagram_draw (const NqDiagram *diagram, cairo_t *cr, const NqTree *tree, int ringed)
{
  double text_size = MIN (0.92 * diagram->unit, 0.56 * level_height (diagram, tree));
  g_autoptr (PangoLayout) number =
      nq_label_new (tree->size > 9 ? 0.68 * diagram->unit : text_size, tree->size <= 9);
  Painter painter = { diagram, cr, tree, number };

  draw_key (&painter);
  for (int i = 1; i < tree->count; i++)
    draw_edge (&painter, i);
  for (int i = 0; i < tree->count; i++)
    if (!tree->nodes[i].on_path)
      draw_node (&painter, i);
  for (int i = tree->current; i >= 0; i = tree->nodes[i].parent)
    draw_node (&painter, i);
  if (ringed >= 0)
    draw_ring (&painter, ringed);
}
