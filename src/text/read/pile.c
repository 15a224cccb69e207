#include "text/read/pile.h"

#include "core/attacks.h"

#define WIDTH_SAMPLE 5

typedef struct
{
  const NqRow *at;
  int count;
} Rows;

static Rows
skip (Rows rows, int count)
{
  return (Rows){ rows.at + count, rows.count - count };
}

static int
count_of_width (Rows rows, int among, int width)
{
  int count = 0;

  for (int i = 0; i < MIN (among, rows.count); i++)
    count += rows.at[i].width == width;
  return count;
}

static int
count_with_queen (Rows rows, int among)
{
  int count = 0;

  for (int i = 0; i < MIN (among, rows.count); i++)
    count += rows.at[i].has_queen;
  return count;
}

/* The first row's width, unless the rows after it agree on another. */
static int
find_width (Rows rows)
{
  int width = rows.at[0].width;

  if (width > 1 && width <= NQ_MAX_SIZE && count_of_width (rows, width, width) == width)
    return width;
  for (int i = 1; i < MIN (rows.count, WIDTH_SAMPLE); i++)
    if (count_of_width (rows, WIDTH_SAMPLE, rows.at[i].width)
        > count_of_width (rows, WIDTH_SAMPLE, width))
      width = rows.at[i].width;
  return width;
}

static gboolean
opens_with_solution (Rows rows, int width)
{
  NqBoard board = { width };

  if (width > NQ_MAX_SIZE || count_of_width (rows, width, width) < width)
    return FALSE;
  for (int i = 0; i < width; i++)
    board.rows[i] = rows.at[i].queens;
  return nq_board_is_solved (&board);
}

static NqFind
describe (Rows rows, int width)
{
  NqFind find = { .line = rows.at[0].line,
                  .last_line = rows.at[rows.count - 1].line,
                  .form = NQ_FORM_GRID,
                  .shape = width == 1 };
  int queens = count_with_queen (rows, rows.count);

  find.certainty = queens > 2                                              ? NQ_FIRM
                   : rows.count == width || (queens > 0 && rows.count > 3) ? NQ_LIKELY
                                                                           : NQ_DOUBTFUL;
  for (int i = 0; i < rows.count; i++)
    if (rows.at[i].has_sign)
      find.certainty = NQ_FIRM;
  return find;
}

/* A garbled row leaves a part of its board above it and a part below: that is one flaw. */
static gboolean
join_with_part_above (NqFinds *finds, Rows rows, int width)
{
  NqFind *above = finds->all->len > 0 ? nq_finds_get (finds, finds->all->len - 1) : NULL;

  if (above == NULL || !above->flawed || above->flaw != NQ_FLAW_CUT_SHORT
      || above->expected != width || above->last_line + 2 != rows.at[0].line
      || above->found + 1 + rows.count != width)
    return FALSE;
  above->line = above->last_line + 1;
  above->certainty = NQ_FIRM;
  nq_find_set_flaw (above, NQ_FLAW_STRAY_TEXT, 0, 0);
  return TRUE;
}

static void
add_too_few (const NqPile *pile, Rows rows, int width, NqFinds *finds)
{
  NqFind find = describe (rows, width);

  if (rows.count == 1 && rows.at[0].unterminated && width < pile->last_width
      && !rows.at[0].may_be_rule)
    width = pile->last_width;
  if (join_with_part_above (finds, rows, width))
    return;
  if (find.certainty > NQ_DOUBTFUL || count_with_queen (rows, rows.count) > 1
      || (width == pile->last_width
          && !(rows.at[0].may_be_rule && rows.at[rows.count - 1].may_be_rule)))
    nq_finds_add_flawed (finds, find, NQ_FLAW_CUT_SHORT, rows.count, width);
}

static void
add_square (NqPile *pile, Rows rows, NqFinds *finds)
{
  NqFind find = describe (rows, rows.count);
  int masks[NQ_MAX_SIZE];

  for (int i = 0; i < rows.count; i++)
    {
      const NqRow *row = &rows.at[i];

      if (row->width != rows.count || row->has_stray)
        {
          find.line = row->line;
          nq_finds_add_flawed (finds, find,
                               row->width != rows.count ? NQ_FLAW_RAGGED : NQ_FLAW_OTHER_PIECE,
                               row->width, rows.count);
          return;
        }
      masks[i] = (int)row->queens;
    }
  find.count = pile->last_width = rows.count;
  nq_finds_add (finds, find, masks);
}

static void
add_board (NqPile *pile, Rows rows, int width, NqFinds *finds)
{
  if (width > NQ_MAX_SIZE && rows.count > NQ_MAX_SIZE)
    nq_finds_add_flawed (finds, describe (rows, width), NQ_FLAW_TOO_LARGE, width, 0);
  else if (rows.count > width)
    nq_finds_add_flawed (finds, describe (rows, width), NQ_FLAW_EXTRA_ROWS, rows.count, width);
  else if (rows.count < width || (width == 1 && rows.at[0].unterminated && pile->last_width > 1))
    add_too_few (pile, rows, width, finds);
  else
    add_square (pile, rows, finds);
}

/* Where boards touch and the rows do not come out even, one has lost or gained some. Looking for
 * the next solution keeps that flaw from shifting every board after it. */
static int
count_rows_of_board (Rows rows, int width)
{
  int spare = rows.count % width;

  if (rows.count <= width || spare == 0 || opens_with_solution (rows, width))
    return MIN (rows.count, width);
  if (opens_with_solution (skip (rows, spare), width))
    return spare;
  if (rows.count < 2 * width || opens_with_solution (skip (rows, width + spare), width))
    return width + spare;
  return width;
}

static gboolean
opens_with_rule (Rows rows, int width)
{
  if (rows.at[0].has_queen)
    return FALSE;
  if (rows.at[0].width != width)
    return rows.at[0].may_be_rule || rows.count != width;
  return rows.at[0].may_be_rule && width <= NQ_MAX_SIZE
         && count_with_queen (skip (rows, 1), width) == width;
}

/* A block is rows with no more space between them than the boards have inside. */
static void
cut_block (NqPile *pile, Rows rows, NqFinds *finds)
{
  while (rows.count > 0)
    {
      int width = find_width (rows);
      int taken = 1;

      if (rows.count == width + 1 && rows.at[width].may_be_rule && width > 1)
        rows.count--;
      if (!opens_with_rule (rows, width))
        {
          taken = count_rows_of_board (rows, width);
          add_board (pile, (Rows){ rows.at, taken }, width, finds);
        }
      rows = skip (rows, taken);
    }
}

static int
measure_block (Rows rows, int inner_gap)
{
  int width = rows.at[0].width;
  int count = 1;

  while (count < rows.count && rows.at[count].gap <= inner_gap)
    count++;

  /* Blank lines may fall inside a board: it is whole if its last row ends a block. */
  if (count < width && width <= NQ_MAX_SIZE && count_of_width (rows, width, width) == width
      && (rows.count == width || rows.at[width].gap > inner_gap))
    return width;
  return count;
}

void
nq_pile_push (NqPile *pile, NqRow row)
{
  if (pile->rows == NULL)
    pile->rows = g_array_new (FALSE, FALSE, sizeof (NqRow));
  g_array_append_val (pile->rows, row);
}

void
nq_pile_flush (NqPile *pile, NqFinds *finds)
{
  Rows rows;
  int inner_gap = G_MAXUINT8;

  if (pile->rows == NULL)
    return;
  rows = (Rows){ &g_array_index (pile->rows, NqRow, 0), (int)pile->rows->len };
  for (int i = 1; i < rows.count; i++)
    inner_gap = MIN (inner_gap, rows.at[i].gap);
  while (rows.count > 0)
    {
      int count = measure_block (rows, inner_gap);

      cut_block (pile, (Rows){ rows.at, count }, finds);
      rows = skip (rows, count);
    }
  nq_pile_clear (pile);
}

gboolean
nq_pile_is_open_at (const NqPile *pile, guint line)
{
  const NqRow *last;

  if (pile->rows == NULL)
    return FALSE;
  last = &g_array_index (pile->rows, NqRow, pile->rows->len - 1);
  return last->line + 1 == line && last->width > 1;
}

void
nq_pile_clear (NqPile *pile)
{
  g_clear_pointer (&pile->rows, g_array_unref);
}
