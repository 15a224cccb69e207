#include "render/trace/stack-diagram.h"

#include <glib/gi18n.h>
#include <math.h>

/* A taller stack goes on in another pile to the right. */
#define PILE_ENTRIES 8

/* Lengths are in units. */
#define MAX_HEIGHT 10.4
#define MAX_ENTRY_HEIGHT 2.1
#define ENTRY_WIDTH 2.6
#define GAP 0.5
#define SIGN_ROOM 1.6
#define WORDY_PILE_WIDTH 8.5

typedef struct
{
  const NqDiagram *diagram;
  cairo_t *cr;
  const NqWalk *walk;
  PangoLayout *plain;
  PangoLayout *bold;
  double pile_width;
  double label_width;
  double entry_height;
} Painter;

typedef struct
{
  double x;
  double y; /* of the middle of its left edge */
} Slot;

double
nq_stack_diagram_height (const NqDiagram *diagram, int size)
{
  return MIN (size * MAX_ENTRY_HEIGHT, MAX_HEIGHT) * diagram->unit + 2;
}

static Slot
find_slot (const Painter *painter, int index)
{
  int pile = index / PILE_ENTRIES;

  return (Slot){
    round (pile * painter->pile_width + painter->label_width),
    painter->diagram->height - 1 - (index % PILE_ENTRIES + 0.5) * painter->entry_height,
  };
}

static void
draw_box (const Painter *painter, int index, NqColor fill, NqColor outline)
{
  Slot slot = find_slot (painter, index);

  cairo_rectangle (painter->cr, slot.x + 0.5, round (slot.y - painter->entry_height / 2) + 1.5,
                   round (ENTRY_WIDTH * painter->diagram->unit), round (painter->entry_height) - 3);
  nq_set_color (painter->cr, fill);
  cairo_fill_preserve (painter->cr);
  nq_set_color (painter->cr, outline);
  cairo_stroke (painter->cr);
}

static char *
name_row (const Painter *painter, int row)
{
  NqLabel label = nq_row_label (painter->diagram->notation, row, painter->walk->given.size);

  if (painter->pile_width < WORDY_PILE_WIDTH * painter->diagram->unit)
    return g_strdup (label.text);
  return g_strdup_printf (_ ("row %s"), label.text);
}

static void
draw_entry_text (const Painter *painter, int index, NqSquare entry, NqColor color)
{
  const NqDiagram *diagram = painter->diagram;
  Slot slot = find_slot (painter, index);
  g_autofree char *row = name_row (painter, entry.row);

  nq_set_color (painter->cr, color);
  nq_diagram_draw_text (painter->cr, painter->bold,
                        nq_column_label (diagram->notation, entry.column).text,
                        slot.x + ENTRY_WIDTH * diagram->unit / 2, slot.y, 0.5);
  nq_set_color (painter->cr, diagram->palette->dim_text);
  nq_diagram_draw_text (painter->cr, painter->plain, row, slot.x - GAP * diagram->unit, slot.y, 1);
}

/* There is room for notes only beside a single pile. */
static void
draw_note (const Painter *painter, int index, const char *text, NqColor color)
{
  Slot slot = find_slot (painter, index);

  if (painter->walk->given.size > PILE_ENTRIES)
    return;
  nq_set_color (painter->cr, color);
  nq_diagram_draw_text (painter->cr, painter->plain, text,
                        slot.x + (ENTRY_WIDTH + SIGN_ROOM) * painter->diagram->unit, slot.y, 0);
}

static void
draw_verdict (const Painter *painter, int index, NqSign sign)
{
  Slot slot = find_slot (painter, index);
  double unit = painter->diagram->unit;

  nq_diagram_draw_sign (painter->diagram, painter->cr, sign,
                        slot.x + (ENTRY_WIDTH + SIGN_ROOM / 2) * unit, slot.y, 0.36 * unit);
}

static char *
describe_distances (NqSquare a, NqSquare b, gboolean attacks)
{
  int columns = ABS (a.column - b.column);

  if (!attacks)
    return g_strdup_printf (_ ("column distance %1$d, row distance %2$d"), columns,
                            ABS (a.row - b.row));
  if (columns == 0)
    return g_strdup (_ ("the same column"));
  return g_strdup_printf (_ ("both distances are %d: a diagonal"), columns);
}

/* A try shows only the distances, so that a student can work out the verdict first. */
static void
draw_comparisons (const Painter *painter, int below)
{
  const NqWalk *walk = painter->walk;
  const NqPalette *palette = painter->diagram->palette;
  NqSquare attacker;
  gboolean rejected = walk->step.kind == NQ_STEP_REJECT && nq_walk_find_attacker (walk, &attacker);

  for (int i = 0; i < below; i++)
    {
      NqSquare entry = walk->stack.entries[i];
      gboolean attacks = rejected && nq_square_equal (entry, attacker);
      g_autofree char *note = describe_distances (entry, nq_walk_get_subject (walk), attacks);

      draw_note (painter, i, note, attacks ? palette->error : palette->dim_text);
      if (walk->step.kind != NQ_STEP_TRY)
        draw_verdict (painter, i, attacks ? NQ_SIGN_CROSS : NQ_SIGN_TICK);
      if (attacks)
        return;
    }
}

static void
draw_popped_entry (const Painter *painter)
{
  const NqPalette *palette = painter->diagram->palette;
  int index = painter->walk->stack.height;
  double dash = 0.25 * painter->diagram->unit;

  cairo_set_dash (painter->cr, &dash, 1, 0);
  draw_box (painter, index, nq_color_fade (palette->error, 0.06), palette->error);
  cairo_set_dash (painter->cr, NULL, 0, 0);
  draw_entry_text (painter, index, nq_walk_get_subject (painter->walk), palette->error);
  draw_note (painter, index, _ ("popped: taken off the top"), palette->text);
}

static void
draw_entries (const Painter *painter, int active)
{
  const NqPalette *palette = painter->diagram->palette;
  const NqStack *stack = &painter->walk->stack;

  for (int i = stack->height; i < painter->walk->given.size; i++)
    draw_box (painter, i, nq_color_fade (palette->text, 0.05), nq_color_fade (palette->text, 0));
  for (int i = 0; i < stack->height; i++)
    {
      draw_box (painter, i, nq_color_fade (palette->accent, i == active ? 1 : 0.14),
                palette->accent);
      draw_entry_text (painter, i, stack->entries[i],
                       i == active ? palette->background : palette->text);
    }
}

static void
draw_step (const Painter *painter)
{
  NqStepKind kind = painter->walk->step.kind;
  int top = painter->walk->stack.height - 1;
  gboolean is_on_top = kind == NQ_STEP_TRY || kind == NQ_STEP_PLACE;

  draw_entries (painter, is_on_top ? top : -1);
  if (is_on_top)
    {
      draw_note (painter, top,
                 kind == NQ_STEP_TRY ? _ ("pushed: put on top") : _ ("safe, so it stays"),
                 painter->diagram->palette->text);
      draw_comparisons (painter, top);
    }
  if (kind == NQ_STEP_REJECT)
    draw_comparisons (painter, top + 1);
  if (kind == NQ_STEP_REJECT || kind == NQ_STEP_BACKTRACK)
    draw_popped_entry (painter);
  else if (top < 0)
    draw_note (painter, 0, _ ("the stack is empty"), painter->diagram->palette->dim_text);
}

void
nq_stack_diagram_draw (const NqDiagram *diagram, cairo_t *cr, const NqWalk *walk)
{
  int size = walk->given.size;
  int piles = (size + PILE_ENTRIES - 1) / PILE_ENTRIES;
  g_autoptr (PangoLayout) plain = nq_label_new (0.92 * diagram->unit, FALSE);
  g_autoptr (PangoLayout) bold = nq_label_new (0.92 * diagram->unit, TRUE);
  g_autofree char *widest = NULL;
  Painter painter = {
    diagram,
    cr,
    walk,
    plain,
    bold,
    .pile_width = diagram->width / piles,
    .entry_height = floor ((diagram->height - 2) / MIN (size, PILE_ENTRIES)),
  };

  widest = name_row (&painter, diagram->notation == NQ_NOTATION_CHESS ? 0 : size - 1);
  nq_label_set_text (plain, widest);
  painter.label_width = nq_label_width (plain) + GAP * diagram->unit + 1;
  cairo_set_line_width (cr, 1);
  draw_step (&painter);
}
