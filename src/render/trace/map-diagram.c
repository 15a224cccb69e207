#include "render/trace/map-diagram.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths are in units. */
#define USUAL_SIDE 9.2
#define MAX_CELL 2.1
#define MIN_CELL 0.68
#define CAPTION_HEIGHT 1.4
#define CAPTION_WIDTH 4.8
#define NUMBER_WIDTH 1.3
#define GAP 0.7

#define MAX_WIDTH_SHARE 0.78
#define COPY_SCALE 0.56
#define LEGIBLE_CELL_PIXELS 7

typedef struct
{
  const NqDiagram *diagram;
  cairo_t *cr;
  const NqWalk *walk;
  PangoLayout *caption;
} Painter;

/* A matrix, and where it goes. */
typedef struct
{
  const NqMatrix *matrix;
  double x;
  double y;
  double cell;
  int size;
  gboolean buried; /* so little of it shows that its digits are not worth drawing */
} Sheet;

static double
find_cell (const NqDiagram *diagram, int size)
{
  double cell = CLAMP (USUAL_SIDE / size, MIN_CELL, MAX_CELL) * diagram->unit;

  return MAX (floor (MIN (cell, MAX_WIDTH_SHARE * diagram->width / size)), 1);
}

double
nq_map_diagram_height (const NqDiagram *diagram, int size)
{
  return size * find_cell (diagram, size) + CAPTION_HEIGHT * diagram->unit + 2;
}

static void
add_cell (cairo_t *cr, const Sheet *sheet, NqSquare square)
{
  cairo_rectangle (cr, sheet->x + square.column * sheet->cell, sheet->y + square.row * sheet->cell,
                   sheet->cell, sheet->cell);
}

static gboolean
next_with_entry (const Sheet *sheet, NqEntry entry, NqSquare *square)
{
  for (square->column++; square->row < sheet->size; square->row++, square->column = 0)
    for (; square->column < sheet->size; square->column++)
      if (sheet->matrix->entries[square->row][square->column] == entry)
        return TRUE;
  return FALSE;
}

static void
draw_entries (cairo_t *cr, const Sheet *sheet, NqEntry entry, NqColor fill, NqColor ink)
{
  g_autoptr (PangoLayout) digit = NULL;

  for (NqSquare square = NQ_SQUARE_START; next_with_entry (sheet, entry, &square);)
    add_cell (cr, sheet, square);
  nq_set_color (cr, fill);
  cairo_fill (cr);
  if (sheet->buried || sheet->cell < LEGIBLE_CELL_PIXELS)
    return;

  digit = nq_label_new (0.5 * sheet->cell + 4, entry == NQ_ENTRY_QUEEN);
  nq_label_set_text (digit, (char[]){ (char)('0' + entry), '\0' });
  nq_set_color (cr, ink);
  for (NqSquare square = NQ_SQUARE_START; next_with_entry (sheet, entry, &square);)
    nq_label_draw_centered (cr, digit, sheet->x + (square.column + 0.5) * sheet->cell,
                            sheet->y + (square.row + 0.5) * sheet->cell);
}

static void
draw_sheet (const Painter *painter, const Sheet *sheet)
{
  const NqPalette *palette = painter->diagram->palette;
  double side = sheet->size * sheet->cell;

  cairo_rectangle (painter->cr, sheet->x - 0.5, sheet->y - 0.5, side + 1, side + 1);
  nq_set_color (painter->cr, palette->background);
  cairo_fill_preserve (painter->cr);
  nq_set_color (painter->cr, palette->dim_text);
  cairo_set_line_width (painter->cr, 1);
  cairo_stroke (painter->cr);
  draw_entries (painter->cr, sheet, NQ_ENTRY_FREE, palette->background, palette->dim_text);
  draw_entries (painter->cr, sheet, NQ_ENTRY_ATTACKED, palette->attack, palette->text);
  draw_entries (painter->cr, sheet, NQ_ENTRY_QUEEN, palette->text, palette->background);
}

/* Draws it under the sheet if it fits in `room`, which starts at the sheet's left edge. */
static gboolean
draw_caption (const Painter *painter, const Sheet *sheet, const char *text, double room)
{
  double side = sheet->size * sheet->cell;
  double y = sheet->y + side + CAPTION_HEIGHT * painter->diagram->unit / 2 + 1;

  nq_label_set_text (painter->caption, text);
  if (nq_label_width (painter->caption) > room)
    return FALSE;
  nq_set_color (painter->cr, painter->diagram->palette->dim_text);
  nq_diagram_draw_text (painter->cr, painter->caption, text, sheet->x, y, 0);
  return TRUE;
}

static void
draw_copy_caption (const Painter *painter, const Sheet *sheet, int level, double room)
{
  NqLabel row = nq_row_label (painter->diagram->notation, painter->walk->rows[level], sheet->size);
  /* Translators: under a copy of the matrix that was saved before this row got its queen. */
  g_autofree char *caption = g_strdup_printf (_ ("before row %s"), row.text);

  if (!draw_caption (painter, sheet, caption, room))
    draw_caption (painter, sheet, row.text, room);
}

/* A bare margin parts it from the copy underneath. */
static void
draw_copy (const Painter *painter, const Sheet *sheet, double margin)
{
  double side = sheet->size * sheet->cell;

  cairo_rectangle (painter->cr, sheet->x - margin, sheet->y - 1, side + margin, side + 2);
  nq_set_color (painter->cr, painter->diagram->palette->background);
  cairo_fill (painter->cr);
  draw_sheet (painter, sheet);
}

/* The copies lie side by side, or overlap like cards with the newest on top. When they are too
 * close for a caption each, they fan out downwards as well. */
static void
draw_copies (const Painter *painter, const Sheet *live)
{
  const NqAttackMap *map = &painter->walk->map;
  double unit = painter->diagram->unit;
  double left = live->x + map->size * live->cell + round (2 * GAP * unit);
  double room = painter->diagram->width - left - 1;
  double wanted = MIN (MAX (COPY_SCALE * live->cell, MIN_CELL * unit), live->cell);
  double cell = MAX (floor (MIN (wanted, 0.75 * room / map->size)), 1);
  double side = map->size * cell;
  double headroom = map->size * (live->cell - cell);
  int gaps = MAX (map->saved - 1, 1);
  double stride = MIN (MAX (side, CAPTION_WIDTH * unit) + GAP * unit, (room - side) / gaps);
  double drop = stride < NUMBER_WIDTH * unit ? headroom / gaps : 0;
  Sheet sheet = { NULL, left, live->y + headroom, cell, map->size };

  for (int i = 0; i < map->saved; i++)
    {
      sheet.matrix = &map->copies[i];
      sheet.buried = stride < NUMBER_WIDTH * unit && i < map->saved - 1;
      sheet.x = round (left + i * stride);
      sheet.y = round (live->y + headroom - (map->saved - 1 - i) * drop);
      draw_copy (painter, &sheet, MIN (4, stride / 3));
      if (stride >= NUMBER_WIDTH * unit)
        draw_copy_caption (painter, &sheet, i,
                           i < map->saved - 1 ? stride - 2 : painter->diagram->width - sheet.x);
    }
  if (map->saved == 0 || stride < NUMBER_WIDTH * unit)
    {
      g_autofree char *count =
          g_strdup_printf (ngettext ("%d saved copy", "%d saved copies", map->saved), map->saved);

      sheet.x = left;
      draw_caption (painter, &sheet, count, room);
    }
}

static void
frame_subject (const Painter *painter, const Sheet *sheet)
{
  const NqPalette *palette = painter->diagram->palette;
  NqStepKind kind = painter->walk->step.kind;

  if (painter->walk->step.path.length == 0 || kind == NQ_STEP_SOLUTION)
    return;
  add_cell (painter->cr, sheet, nq_walk_get_subject (painter->walk));
  nq_set_color (painter->cr, kind == NQ_STEP_REJECT ? palette->error : palette->accent);
  cairo_set_line_width (painter->cr, MAX (2, round (sheet->cell / 9)));
  cairo_stroke (painter->cr);
}

void
nq_map_diagram_draw (const NqDiagram *diagram, cairo_t *cr, const NqWalk *walk)
{
  g_autoptr (PangoLayout) caption = nq_label_new (0.8 * diagram->unit, FALSE);
  Painter painter = { diagram, cr, walk, caption };
  int size = walk->map.size;
  Sheet live = { &walk->map.matrix, 2, 2, find_cell (diagram, size), size };
  gboolean restored = walk->step.kind == NQ_STEP_BACKTRACK;

  draw_sheet (&painter, &live);
  draw_caption (&painter, &live, restored ? C_ ("matrix", "restored") : C_ ("matrix", "now"),
                size * live.cell + GAP * diagram->unit);
  frame_subject (&painter, &live);
  draw_copies (&painter, &live);
}
