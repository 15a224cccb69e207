#include "text/read/marks.h"

#define NEVER_QUEENS " .-_0"
#define RULE_MARKS "-*#_~+"
#define NARROWEST_FRAMED 6

static NqMarkTally *
get_tally (NqMarks *marks, gunichar mark)
{
  for (int i = 0; i < marks->count; i++)
    if (marks->tallies[i].mark == mark)
      return &marks->tallies[i];
  if (marks->count == NQ_MAX_MARKS)
    return NULL;
  marks->tallies[marks->count].mark = mark;
  return &marks->tallies[marks->count++];
}

static void
tally (NqMarks *marks, gunichar mark, int times)
{
  NqMarkTally *entry = get_tally (marks, mark);

  if (entry == NULL)
    return;
  entry->rows++;
  entry->rows_alone += times == 1;
}

static int
count_mark (const NqCells *cells, gunichar mark, int before)
{
  int count = 0;

  for (int i = 0; i < before; i++)
    count += cells->marks[i] == mark;
  return count;
}

static gboolean
is_uniform (const NqCells *cells)
{
  return count_mark (cells, cells->marks[0], nq_cells_kept (cells)) == nq_cells_kept (cells);
}

static gboolean
is_framed (const NqCells *cells, gunichar frame)
{
  int count = nq_cells_kept (cells);

  return count >= NARROWEST_FRAMED && cells->marks[0] == frame && cells->marks[count - 1] == frame
         && count_mark (cells, frame, count) == 2;
}

void
nq_marks_survey_row (NqMarks *marks, const NqCells *cells)
{
  if (is_uniform (cells))
    return;
  if (marks->mixed_rows++ == 0 && !nq_is_one_of (cells->marks[0], NEVER_QUEENS)
      && !nq_is_queen_sign (cells->marks[0]))
    marks->frame = cells->marks[0];
  if (!is_framed (cells, marks->frame))
    marks->frame = 0;
  marks->styles |= 1U << cells->style;
  for (int i = 0; i < nq_cells_kept (cells); i++)
    if (count_mark (cells, cells->marks[i], i) == 0)
      tally (marks, cells->marks[i], count_mark (cells, cells->marks[i], nq_cells_kept (cells)));
}

void
nq_marks_survey_lone (NqMarks *marks, gunichar mark)
{
  if (!nq_is_one_of (mark, NEVER_QUEENS))
    tally (marks, mark, 1);
}

static guint
rate_as_queen (const NqMarkTally *entry)
{
  if (nq_is_queen_sign (entry->mark))
    return 8 * entry->rows;
  return nq_is_one_of (entry->mark, NEVER_QUEENS) ? 0 : entry->rows_alone;
}

/* Shading and attack marks come several to a row. What never does is a piece or a label. */
static gboolean
is_empty_square (const NqMarkTally *entry)
{
  return nq_is_one_of (entry->mark, NEVER_QUEENS) || entry->rows_alone < entry->rows;
}

void
nq_marks_decide (NqMarks *marks)
{
  guint best = 0;

  marks->queen = 'Q';
  for (NqMarkTally *entry = marks->tallies; entry < marks->tallies + marks->count; entry++)
    {
      entry->is_empty = is_empty_square (entry) && entry->mark != marks->frame;
      if (rate_as_queen (entry) > best)
        {
          best = rate_as_queen (entry);
          marks->queen = entry->mark;
        }
    }
}

static gboolean
is_empty (const NqMarks *marks, gunichar mark)
{
  if (mark == '.')
    return TRUE;
  for (int i = 0; i < marks->count; i++)
    if (marks->tallies[i].mark == mark)
      return marks->tallies[i].is_empty;
  return marks->mixed_rows == 0 && nq_is_one_of (mark, NEVER_QUEENS);
}

static gboolean
opens_with_label (const NqMarks *marks, const NqCells *cells)
{
  gunichar first = cells->marks[0];

  return cells->style != NQ_CELLS_COMPACT && cells->count > 1 && nq_is_latin (first)
         && !nq_marks_is_queen (marks, first) && !is_empty (marks, first);
}

gboolean
nq_marks_read_row (const NqMarks *marks, const NqCells *cells, NqRow *row)
{
  int frames = is_framed (cells, marks->frame);
  int first = frames || opens_with_label (marks, cells);
  int strays = 0;

  *row = (NqRow){ .width = MIN (cells->count - first - frames, G_MAXUINT16) };
  for (int i = first; i < nq_cells_kept (cells) - frames; i++)
    if (nq_marks_is_queen (marks, cells->marks[i]))
      {
        row->queens |= i - first < NQ_MAX_SIZE ? nq_mask_bit (i - first) : 0;
        row->has_queen = TRUE;
        row->has_sign |= nq_is_queen_sign (cells->marks[i]);
      }
    else
      strays += !is_empty (marks, cells->marks[i]);
  row->has_stray = strays > 0;

  if (row->has_sign || !is_uniform (cells))
    return row->has_sign || strays == 0 || (strays == 1 && row->width >= 4);
  /* A line of stars is a rule even where a star is the queen. */
  row->may_be_rule = nq_is_one_of (cells->marks[0], RULE_MARKS)
                     || (cells->marks[0] == ' ' && cells->style == NQ_CELLS_LISTED);
  if (row->has_queen)
    return !row->may_be_rule;
  return strays == 0 && (marks->mixed_rows == 0 || (marks->styles & 1U << cells->style) != 0);
}
