#include "text/read/grids.h"

#define NARROWEST_PANEL 4

/* More rows than this, in an input that is not too large, are more boards than are allowed. */
#define MOST_ROWS (16 * 1024 * 1024)

static void
flush_lanes (NqGrids *grids)
{
  for (int lane = 0; lane < grids->lanes_used; lane++)
    nq_pile_flush (&grids->lanes[lane], grids->finds);
  grids->lanes_used = grids->rows_held = 0;
}

static void
push (NqGrids *grids, const NqTextLine *line, int lane, NqRow row)
{
  /* Digits and symbols are never rows of one board. */
  if (row.in_digits != grids->in_digits)
    flush_lanes (grids);
  grids->in_digits = row.in_digits;

  row.line = line->number;
  row.unterminated = line->unterminated;
  row.gap = MIN (grids->gaps[lane], G_MAXUINT8);
  grids->gaps[lane] = 0;
  grids->lanes_used = MAX (grids->lanes_used, lane + 1);
  if (grids->surveying)
    return;
  if (grids->rows_held++ < MOST_ROWS)
    nq_pile_push (&grids->lanes[lane], row);
  else
    grids->finds->overflowed = TRUE;
}

void
nq_grids_add_row (NqGrids *grids, const NqTextLine *line, NqRow row)
{
  push (grids, line, 0, row);
}

void
nq_grids_add_gap (NqGrids *grids)
{
  for (int lane = 0; lane < grids->lanes_used; lane++)
    grids->gaps[lane]++;
}

/* FALSE if the cells turn out to be an ornament, which parts boards as a blank line does. */
static gboolean
add_cells (NqGrids *grids, const NqTextLine *line, int lane, const NqCells *cells)
{
  NqRow row;

  if (grids->surveying)
    nq_marks_survey_row (grids->marks, cells);
  else if (nq_marks_read_row (grids->marks, cells, &row))
    push (grids, line, lane, row);
  else
    {
      nq_grids_add_gap (grids);
      return FALSE;
    }
  return TRUE;
}

static gboolean
is_box_drawing (gunichar c)
{
  return (c >= U'─' && c <= U'╿') || c == U'▁' || c == U'▔';
}

/* A line of dashes alone may be an empty row, so the marks decide about that. */
static gboolean
is_frame_rule (NqSpan text)
{
  gboolean has_joint = FALSE;

  for (const gunichar *at = text.start; at < text.end; at++)
    if (is_box_drawing (*at) || *at == '=' || (*at == '+' && (at[1] == '-' || at[-1] == '-'))
        || (*at == '|' && at[1] == '-' && at[2] == '-'))
      has_joint = TRUE;
    else if (*at != ' ' && *at != '-' && *at != '+' && *at != '|')
      return FALSE;
  return has_joint;
}

/* Frames side by side have a stretch of rule each, with a corner at its start. */
static void
note_frames (NqGrids *grids, NqSpan text)
{
  int count = 0;

  if (grids->frame_count > 1)
    return;
  for (const gunichar *at = text.start; at < text.end && count < NQ_MAX_LANES; at++)
    if ((at == text.start || at[-1] == ' ') && *at != ' ' && at[1] != *at && at[1] != ' '
        && at[1] != 0)
      grids->frame_starts[count++] = (int)(at - text.start);
  grids->frame_count = count;
}

static NqSpan
strip_frame (NqSpan text)
{
  text = nq_span_trim (text);
  while (text.start < text.end && *text.start == '|')
    text.start++;
  while (text.start < text.end && text.end[-1] == '|')
    text.end--;
  return text;
}

static gboolean
split_row (const NqGrids *grids, const NqTextLine *line, NqSpan text, NqCells *cells)
{
  if ((line->contents & NQ_HAS_DIGIT) != 0 && grids->marks->queen != '1')
    text = nq_cells_strip_labels (text);
  if ((line->contents & (NQ_HAS_BAR | NQ_HAS_BRACKET)) != 0 && nq_cells_from_bars (text, cells))
    return TRUE;
  if ((line->contents & NQ_HAS_BRACKET) != 0
      && nq_span_count (text, nq_is_opener) + nq_span_count (text, nq_is_closer) > 0)
    return FALSE;
  if ((line->contents & (NQ_HAS_COMMA | NQ_HAS_QUOTE)) != 0)
    return nq_cells_from_items (text, cells);
  return nq_cells_from_marks (strip_frame (text), cells);
}

static gboolean
read_frames (NqGrids *grids, const NqTextLine *line)
{
  int length = nq_span_length (line->text);
  gboolean found = FALSE;
  NqCells cells;

  for (int lane = 0; lane < grids->frame_count; lane++)
    {
      int end = lane + 1 < grids->frame_count ? grids->frame_starts[lane + 1] : length;
      NqSpan frame = { line->text.start + MIN (grids->frame_starts[lane], length),
                       line->text.start + MIN (end, length) };

      if (split_row (grids, line, frame, &cells))
        found |= add_cells (grids, line, lane, &cells);
    }
  return found;
}

static gboolean
take_panel (NqSpan *rest, int gap, NqSpan *panel)
{
  const gunichar *at = rest->start;
  int blanks = 0;

  for (; at < rest->end && blanks < gap; at++)
    blanks = *at == ' ' ? blanks + 1 : 0;
  *panel = nq_span_trim ((NqSpan){ rest->start, at });
  *rest = nq_span_trim ((NqSpan){ at, rest->end });
  return panel->start < panel->end;
}

/* The number of equally wide rows that the text falls into at `gap` blanks; 0 if it does not. */
static int
count_panels (const NqGrids *grids, const NqTextLine *line, NqSpan text, int gap, int *width)
{
  int count = 0;
  NqCells cells;

  for (NqSpan panel; take_panel (&text, gap, &panel); count++)
    {
      if ((count == 0 && text.start == text.end) || count == NQ_MAX_LANES
          || nq_span_length (panel) < NARROWEST_PANEL || !split_row (grids, line, panel, &cells)
          || cells.count < NARROWEST_PANEL || (count > 0 && cells.count != *width))
        return 0;
      *width = cells.count;
    }
  return count;
}

/* Rows on one line are boards side by side, or one board if they are close and make a square. */
static gboolean
read_panels (NqGrids *grids, const NqTextLine *line, NqSpan text, int gap)
{
  int width = 0;
  int count = count_panels (grids, line, text, gap, &width);
  gboolean one_board = gap == 1 && count == width;
  NqCells cells;

  if (count < 2)
    return FALSE;
  for (int lane = 0; lane < count; lane++)
    {
      NqSpan panel;

      if (take_panel (&text, gap, &panel) && split_row (grids, line, panel, &cells))
        add_cells (grids, line, one_board ? 0 : lane, &cells);
    }
  return TRUE;
}

static gboolean
has_number_after_comma (NqSpan text)
{
  for (const gunichar *at = text.start; at < text.end; at++)
    if (nq_is_one_of (*at, ",;") && nq_is_digit (at[at[1] == ' ' ? 2 : 1]))
      return TRUE;
  return FALSE;
}

/* The inside of one pair of brackets: a row of squares, or a board of rows. */
static gboolean
read_list (NqGrids *grids, const NqTextLine *line, NqSpan text)
{
  gboolean found = FALSE;
  NqCells cells;

  if (nq_cells_from_items (text, &cells))
    return (cells.count > 1 || nq_span_count (text, nq_is_quote) > 0)
           && add_cells (grids, line, 0, &cells);

  /* Among numbers, "..." and "0E+00" are no rows. */
  if (has_number_after_comma (text) && nq_span_count (text, nq_is_queen_sign) == 0)
    return FALSE;
  if (read_panels (grids, line, nq_span_trim (text), 1))
    return TRUE;

  /* Quotes part the rows as commas do, so that a lost one spoils no more than its own row. */
  for (const gunichar *at = text.start; at <= text.end; at++)
    if (at == text.end || nq_is_one_of (*at, ",;\"'"))
      {
        if (nq_cells_from_marks (strip_frame ((NqSpan){ text.start, at }), &cells)
            && cells.count > 1)
          found |= add_cells (grids, line, 0, &cells);
        text.start = at + 1;
      }
  return found;
}

static gboolean
read_lists (NqGrids *grids, const NqTextLine *line, NqSpan text)
{
  gboolean found = FALSE;

  for (const gunichar *at = text.start; at <= text.end; at++)
    {
      gboolean closes = at < text.end && nq_is_closer (*at);

      if (at < text.end && !closes && !nq_is_opener (*at))
        continue;
      if (at > text.start
          && (nq_is_opener (text.start[-1])
              || nq_span_count ((NqSpan){ text.start, at }, nq_is_quote) > 0
              || (line->contents & NQ_HAS_BRACKET) == 0))
        found |= read_list (grids, line, (NqSpan){ text.start, at });
      if (closes && found)
        nq_grids_add_gap (grids);
      text.start = at + 1;
    }
  return found;
}

/* A prompt, a caption or a quotation mark may share its line with a row: "Enter n: . Q . ." */
static NqSpan
strip_caption (const NqTextLine *line)
{
  NqSpan text = line->text;

  text.start += text.start[0] == '>' && text.start[1] == ' ';
  if ((line->contents & NQ_HAS_COLON) != 0)
    for (const gunichar *at = text.start; at < text.end; at++)
      if (*at == ':' && at[-1] != ':' && at[1] != ':')
        text.start = at + 1;
  return nq_span_trim (text);
}

gboolean
nq_grids_read (NqGrids *grids, const NqTextLine *line)
{
  NqSpan text = strip_caption (line);
  NqCells cells;

  if (is_frame_rule (line->text))
    {
      note_frames (grids, line->text);
      nq_grids_add_gap (grids);
      return TRUE;
    }
  if (grids->frame_count > 1 && read_frames (grids, line))
    return TRUE;
  if (read_panels (grids, line, text, 2) || read_panels (grids, line, text, 1))
    return TRUE;
  if (split_row (grids, line, text, &cells)
      && (cells.count > 1 || (line->contents & (NQ_HAS_COLON | NQ_HAS_DIGIT)) == 0))
    return add_cells (grids, line, 0, &cells)
           || (line->contents & (NQ_HAS_DIGIT | NQ_HAS_LATIN)) == 0;
  return (line->contents & (NQ_HAS_BRACKET | NQ_HAS_QUOTE | NQ_HAS_COMMA)) != 0
         && read_lists (grids, line, line->text);
}

void
nq_grids_flush (NqGrids *grids)
{
  flush_lanes (grids);
  grids->frame_count = 0;
}

void
nq_grids_clear (NqGrids *grids)
{
  for (int lane = 0; lane < NQ_MAX_LANES; lane++)
    nq_pile_clear (&grids->lanes[lane]);
}
