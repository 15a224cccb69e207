#include "text/read/cells.h"

#define NO_MARK 0
#define WIDEST_CELL 7
#define WIDEST_SPACED_CELL 3
#define WIDEST_LABEL 3

static void
add_mark (NqCells *cells, gunichar mark)
{
  if (cells->count < NQ_MAX_CELLS)
    cells->marks[cells->count] = mark;
  cells->count++;
}

static gboolean
can_be_mark (gunichar c)
{
  switch (c)
    {
    case '2' ... '9':
    case ',':
    case ';':
    case ':':
    case '=':
    case '|':
    case '"':
    case '`':
    case '<':
    case '>':
      return FALSE;
    default:
      return TRUE;
    }
}

/* A wide square is one mark repeated, or a mark set on shading, as in "/Q/". */
static gunichar
get_mark (NqSpan cell)
{
  int length = nq_span_length (cell = nq_span_trim (cell));
  gunichar middle = cell.start[length / 2];

  if (length <= 1)
    return length == 0 ? ' ' : can_be_mark (middle) ? middle : NO_MARK;
  if (length > WIDEST_CELL || nq_span_count (cell, nq_is_digit) > 0)
    return NO_MARK;
  for (const gunichar *at = cell.start; at < cell.end; at++)
    if (nq_is_queen_sign (*at))
      return nq_span_count (cell, nq_is_letter) <= nq_span_count (cell, nq_is_queen_sign) ? *at
                                                                                          : NO_MARK;
  if (nq_span_count (cell, nq_is_letter) > 1)
    return NO_MARK;
  return *cell.start == cell.end[-1] || nq_is_opener (*cell.start) ? middle : NO_MARK;
}

static gboolean
add_cell (NqCells *cells, NqSpan cell)
{
  gunichar mark = get_mark (cell);

  add_mark (cells, mark);
  return mark != NO_MARK;
}

static gboolean
is_usual_letter (gunichar c)
{
  return nq_is_queen_sign (c) || (c | 0x20) == 'x' || (c | 0x20) == 'o' || c == U'口' || c == U'十'
         || c == U'空';
}

/* Short words and figures such as "No.", "#1" and "0.01" are made of marks too. */
static gboolean
looks_drawn (const NqCells *cells)
{
  gboolean compact = cells->style == NQ_CELLS_COMPACT;
  gunichar letter = 0;
  int letter_changes = 0;
  int digits[2] = { 0, 0 };
  int blanks = 0;

  for (int i = 0; i < nq_cells_kept (cells); i++)
    {
      gunichar mark = cells->marks[i];

      blanks += mark == ' ';
      if (nq_is_digit (mark))
        digits[mark == '1']++;
      else if (mark != letter && nq_is_letter (mark) && !is_usual_letter (mark))
        {
          letter = mark;
          letter_changes++;
        }
    }
  if (digits[0] > 0 && digits[1] > 0)
    return FALSE;
  if (digits[0] + digits[1] + blanks == nq_cells_kept (cells))
    return digits[0] == 0 && blanks > 1;
  if (compact && cells->count < 4)
    return letter_changes + digits[0] + digits[1] == 0;
  return letter_changes <= (compact ? 1 : 2);
}

/* "Q3" is a queen in a row of other marks, and a name or a heading anywhere else. */
static gboolean
is_numbered_queen (NqSpan cell, NqSpan row)
{
  int digits = nq_span_length (cell) - 1;

  return digits > 0 && digits <= 2 && *cell.start == 'Q'
         && nq_span_count (cell, nq_is_digit) == digits
         && nq_span_length (row) > 2 * WIDEST_SPACED_CELL + digits
         && nq_span_count (row, nq_is_digit) == digits;
}

gboolean
nq_cells_from_marks (NqSpan row, NqCells *cells)
{
  NqSpan text = nq_span_trim (row);

  cells->count = 0;
  cells->style = nq_span_find (text, ' ') == text.end ? NQ_CELLS_COMPACT : NQ_CELLS_SPACED;

  for (const gunichar *at = text.start; at < text.end && cells->style == NQ_CELLS_COMPACT; at++)
    {
      if (!can_be_mark (*at) || nq_is_opener (*at) || nq_is_closer (*at))
        return FALSE;
      add_mark (cells, *at);
    }
  while (text.start < text.end && cells->style == NQ_CELLS_SPACED)
    {
      NqSpan cell = { text.start, nq_span_find (text, ' ') };

      if (is_numbered_queen (cell, row))
        add_mark (cells, 'Q');
      else if (nq_span_length (cell) > WIDEST_SPACED_CELL || !add_cell (cells, cell))
        return FALSE;
      text = nq_span_trim ((NqSpan){ cell.end, text.end });
    }
  return cells->count > 0 && looks_drawn (cells);
}

static gboolean
from_boxes (NqSpan text, NqCells *cells)
{
  while (text.start < text.end)
    {
      const gunichar *close = nq_span_find (text, *text.start == '[' ? ']' : ')');

      if (!nq_is_opener (*text.start) || close == text.end
          || !add_cell (cells, (NqSpan){ text.start + 1, close }))
        return FALSE;
      text = nq_span_trim ((NqSpan){ close + 1, text.end });
    }
  return cells->count > 1;
}

gboolean
nq_cells_from_bars (NqSpan text, NqCells *cells)
{
  text = nq_span_trim (text);
  cells->count = 0;
  cells->style = NQ_CELLS_BARRED;
  if (text.start < text.end && nq_is_opener (*text.start))
    return from_boxes (text, cells) && looks_drawn (cells);

  for (text.start += *text.start == '|'; text.start < text.end;)
    {
      const gunichar *bar = nq_span_find (text, '|');

      if (!add_cell (cells, (NqSpan){ text.start, bar }))
        return FALSE;
      text.start = bar + 1;
    }
  return cells->count > 1 && looks_drawn (cells);
}

static gboolean
is_comma (gunichar c)
{
  return c == ',' || c == ';';
}

/* Takes the next quoted or comma-separated item off `rest`, whose start is NULL after the last. */
static gboolean
take_item (NqSpan *rest, NqSpan *item)
{
  const gunichar *at = rest->start;

  if (at == NULL)
    return FALSE;
  while (at < rest->end && !is_comma (*at) && !nq_is_quote (*at))
    at++;
  *item = (NqSpan){ rest->start, at };
  if (at < rest->end && nq_is_quote (*at))
    {
      *item = (NqSpan){ at + 1, nq_span_find ((NqSpan){ at + 1, rest->end }, *at) };
      for (at = MIN (item->end + 1, rest->end); at < rest->end && *at == ' ';)
        at++;
    }
  rest->start = at == rest->end ? NULL : at + is_comma (*at);
  return TRUE;
}

gboolean
nq_cells_from_items (NqSpan text, NqCells *cells)
{
  int filled = 0;

  cells->count = 0;
  cells->style = NQ_CELLS_LISTED;
  for (NqSpan item; take_item (&text, &item);)
    {
      int length = nq_span_length (nq_span_trim (item));

      if (length > 1 || (nq_span_length (item) > WIDEST_SPACED_CELL && nq_is_quote (item.start[-1]))
          || !add_cell (cells, item))
        return FALSE;
      filled += length;
    }

  /* Where empty squares have a mark, a blank at the end is only a comma too many. */
  while (filled > 2 && cells->count > filled && cells->count <= NQ_MAX_CELLS
         && cells->marks[cells->count - 1] == ' ')
    cells->count--;
  return looks_drawn (cells);
}

/* The 0 in "0 Q 0 0" is a square, because the rest of the row has the same digit. */
static gboolean
is_label (NqSpan number, NqSpan inside)
{
  int length = nq_span_length (number);

  return length > 0 && length <= WIDEST_LABEL
         && (length > 1 || nq_span_find (inside, *number.start) == inside.end);
}

/* In a table, the label has a cell of its own: "| 4 | . | Q |". */
static NqSpan
skip_bar_before_label (NqSpan text)
{
  const gunichar *label = nq_span_trim ((NqSpan){ text.start + 1, text.end }).start;

  if (nq_span_length (text) > 1 && *text.start == '|' && nq_is_digit (*label) && *label != '0'
      && nq_span_count (text, nq_is_digit) <= 2)
    text.start = label;
  return text;
}

NqSpan
nq_cells_strip_labels (NqSpan text)
{
  NqSpan inside = text = skip_bar_before_label (nq_span_trim (text));

  while (inside.start < inside.end && nq_is_digit (*inside.start))
    inside.start++;
  while (inside.start < inside.end && nq_is_digit (inside.end[-1]))
    inside.end--;

  if (is_label ((NqSpan){ text.start, inside.start }, inside))
    {
      if (inside.start == inside.end || nq_is_one_of (*inside.start, " |["))
        text.start = inside.start;
      else if (nq_is_one_of (*inside.start, ",;)"))
        text.start = inside.start + 1;
    }
  if (is_label ((NqSpan){ inside.end, text.end }, inside) && nq_is_one_of (inside.end[-1], " |]"))
    text.end = inside.end;
  return text;
}
