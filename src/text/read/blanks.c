#include "text/read/blanks.h"

#define FEWEST_ROWS 4

gboolean
nq_blanks_note_labels (NqBlanks *blanks, const NqTextLine *line)
{
  int places[NQ_MAX_SIZE];
  int count = 0;
  int next = 0;

  for (const gunichar *at = line->text.start; at < line->text.end;)
    if (nq_is_digit (*at) || nq_is_latin (*at))
      {
        int label = nq_is_digit (*at) ? nq_take_number (&at) : (int)(*at++ | 0x20);

        if (count == NQ_MAX_SIZE || (count == 0 ? label > 1 && label != 'a' : label != next))
          return FALSE;
        places[count++] = (int)(at - 1 - line->text.start);
        next = label + 1;
      }
    else if (!nq_is_one_of (*at++, " |,;"))
      return FALSE;

  if (count < FEWEST_ROWS)
    return FALSE;
  blanks->label_count = blanks->rows_left = count;
  memcpy (blanks->label_places, places, count * sizeof *places);
  return TRUE;
}

static int
find_nearest_label (const NqBlanks *blanks, int place)
{
  int column = 0;

  while (column + 1 < blanks->label_count
         && blanks->label_places[column + 1] - place < place - blanks->label_places[column])
    column++;
  return column;
}

static void
add_labelled_row (NqBlanks *blanks, const NqTextLine *line, const gunichar *queen)
{
  NqRow row = { .width = blanks->label_count, .has_queen = queen != NULL };

  if (queen != NULL)
    row.queens = nq_mask_bit (find_nearest_label (blanks, (int)(queen - line->text.start)));
  blanks->rows_left--;
  nq_grids_add_row (blanks->grids, line, row);
}

/* The row inside its labels and its frame. */
static NqSpan
get_inside (const NqTextLine *line)
{
  NqSpan text = nq_span_trim (line->text);

  if ((line->contents & NQ_HAS_DIGIT) != 0)
    text = nq_span_trim (nq_cells_strip_labels (text));
  if (nq_span_length (text) > 2 && *text.start == '|' && text.end[-1] == '|')
    text = nq_span_trim ((NqSpan){ text.start + 1, text.end - 1 });
  return text;
}

static gboolean
is_label_alone (const NqTextLine *line)
{
  NqSpan text = nq_span_trim (line->text);

  return (line->contents & NQ_HAS_BAR) != 0 || nq_span_find (text, ' ') == text.end;
}

gboolean
nq_blanks_read (NqBlanks *blanks, const NqTextLine *line)
{
  NqGrids *grids = blanks->grids;
  NqSpan text = get_inside (line);
  const gunichar *mark = text.start < text.end ? text.start : NULL;

  if (nq_span_length (text) > 1
      || (mark == NULL && (blanks->rows_left == 0 || !is_label_alone (line)))
      || (mark != NULL && nq_is_digit (*mark)))
    return FALSE;
  if (mark != NULL && grids->surveying)
    nq_marks_survey_lone (grids->marks, *mark);
  if (mark != NULL && !nq_marks_is_queen (grids->marks, *mark))
    return FALSE;

  if (blanks->rows_left > 0)
    add_labelled_row (blanks, line, mark);
  else if (nq_pile_is_open_at (&grids->lanes[0], line->number)
           || (line->unterminated && blanks->count == 0))
    return FALSE;
  else
    {
      int place = (int)(mark - line->text.start);

      /* More space than the rows so far have between them starts the next board. */
      if (blanks->count > NQ_MAX_SIZE
          || (blanks->count >= FEWEST_ROWS
              && line->number - blanks->lines[blanks->count - 1]
                     > blanks->lines[1] - blanks->lines[0]))
        nq_blanks_flush (blanks);
      blanks->places[blanks->count] = place;
      blanks->lines[blanks->count++] = line->number;
    }
  return TRUE;
}

static void
add_single_squares (const NqBlanks *blanks)
{
  NqFind find = { .form = NQ_FORM_GRID, .shape = 1, .count = 1 };

  find.certainty = blanks->grids->marks->queen == 'Q' ? NQ_FIRM : NQ_DISCARDED;
  for (int i = 0; i < blanks->count; i++)
    {
      find.line = blanks->lines[i];
      nq_finds_add (blanks->grids->finds, find, (const int[]){ 1 });
    }
}

/* Without labels, the queens must reach both edges in equal steps, as those of a solution do. */
static void
add_board (const NqBlanks *blanks, int left, int right)
{
  NqFinds *finds = blanks->grids->finds;
  NqFind find = { .line = blanks->lines[0],
                  .last_line = blanks->lines[blanks->count - 1],
                  .form = NQ_FORM_GRID,
                  .count = blanks->count };
  int step = (right - left) / (blanks->count - 1);
  gboolean aligned = step > 0 && (right - left) % (blanks->count - 1) == 0;
  int masks[NQ_MAX_SIZE + 1];

  find.certainty = blanks->count >= FEWEST_ROWS ? NQ_FIRM : NQ_LIKELY;
  for (int i = 0; i < blanks->count && aligned; i++)
    {
      aligned = (blanks->places[i] - left) % step == 0;
      masks[i] = (int)nq_mask_bit ((blanks->places[i] - left) / step % NQ_MAX_SIZE);
    }
  if (aligned && blanks->count <= NQ_MAX_SIZE)
    nq_finds_add (finds, find, masks);
  else
    nq_finds_add_flawed (finds, find, NQ_FLAW_UNALIGNED, 0, 0);
}

void
nq_blanks_flush (NqBlanks *blanks)
{
  int left = G_MAXINT;
  int right = 0;

  for (int i = 0; i < blanks->count; i++)
    {
      left = MIN (left, blanks->places[i]);
      right = MAX (right, blanks->places[i]);
    }
  if (left == right)
    add_single_squares (blanks);
  else if (blanks->count > 1)
    add_board (blanks, left, right);
  blanks->count = blanks->rows_left = 0;
}
