#include "text/read/squares.h"

#include "core/attacks.h"
#include "text/read/headings.h"
#include "text/read/lists.h"

#define FEWEST_SURE 4
#define MOST_PENDING (NQ_MAX_FOUND_VALUES / 4)

typedef struct
{
  const NqListedSquare *at;
  int count;
} Run;

static void
add_find (NqSquares *squares, Run run, NqCertainty certainty)
{
  g_autofree int *values = g_new (int, 2 * (gsize)run.count);
  NqFind find = squares->list;

  for (gsize i = 0; i < (gsize)run.count; i++)
    {
      values[2 * i] = run.at[i].first;
      values[2 * i + 1] = run.at[i].second;
    }
  find.line = run.at[0].line;
  find.count = 2 * run.count;
  find.certainty = certainty;
  nq_finds_add (squares->finds, find, values);
}

static int
find_extent (Run run)
{
  int extent = 0;

  for (int i = 0; i < run.count; i++)
    extent = MAX (extent, MAX (run.at[i].first, run.at[i].second));
  return extent;
}

/* As many squares as the board is wide, and spread over it. */
static gboolean
looks_complete (Run run)
{
  guint64 firsts = 0;
  guint64 seconds = 0;

  if (run.count < FEWEST_SURE || find_extent (run) > run.count)
    return FALSE;
  for (int i = 0; i < run.count; i++)
    {
      firsts |= (guint64)1 << ((guint)run.at[i].first % 64);
      seconds |= (guint64)1 << ((guint)run.at[i].second % 64);
    }
  return MIN (__builtin_popcountll (firsts), __builtin_popcountll (seconds))
         >= MIN (run.count, 64) - (run.count > FEWEST_SURE);
}

/* Boards that follow one another without a break start again on the same row. */
static int
find_period (Run run)
{
  for (int size = FEWEST_SURE; size <= NQ_MAX_SIZE && 2 * size <= run.count; size++)
    if (run.at[size].first == run.at[0].first && run.at[size + 1].first == run.at[1].first
        && looks_complete ((Run){ run.at, size }))
      return size;
  return run.count;
}

static void
add_boards (NqSquares *squares, Run run, NqCertainty otherwise)
{
  int period = find_period (run);

  for (int i = 0; i < run.count; i += period)
    {
      Run board = { run.at + i, MIN (period, run.count - i) };

      add_find (squares, board, looks_complete (board) ? NQ_FIRM : otherwise);
    }
}

/* Two bare numbers may be a list of columns instead: one of size 2, or one that was cut short. */
static void
add_as_lists (NqSquares *squares, Run run)
{
  squares->list = (NqFind){ .form = NQ_FORM_LIST, .shape = NQ_BARE_SHAPE };
  for (int i = 0; i < run.count && find_extent ((Run){ run.at + i, 1 }) <= NQ_MAX_SIZE; i++)
    add_find (squares, (Run){ run.at + i, 1 }, NQ_LIKELY);
}

/* Bare chess names, one to a line, are also how puzzles with one queen each are written. */
static gboolean
names_one_board (const NqSquares *squares, Run run)
{
  NqBoard board;

  if (!looks_complete (run) || !squares->is_plain)
    return looks_complete (run);
  if (run.count == FEWEST_SURE || run.count > NQ_MAX_SIZE)
    return FALSE;
  board = nq_board_empty (run.count);
  for (int i = 0; i < run.count && run.at[i].first > 0; i++)
    nq_board_set (&board, (NqSquare){ run.at[i].first - 1, run.at[i].second - 1 }, TRUE);
  return nq_board_is_solved (&board);
}

static Run
get_pending (const NqSquares *squares)
{
  return (Run){ (const NqListedSquare *)squares->pending->data, (int)squares->pending->len };
}

void
nq_squares_flush (NqSquares *squares)
{
  Run run = get_pending (squares);

  if (run.count == 0)
    return;
  if (squares->list.form == NQ_FORM_CHESS
      && !names_one_board (squares, (Run){ run.at, find_period (run) }))
    for (int i = 0; i < run.count; i++)
      add_find (squares, (Run){ run.at + i, 1 }, squares->is_plain ? NQ_LIKELY : NQ_DISCARDED);
  else if (squares->is_bare && (run.count == 1 || find_extent (run) <= 2))
    add_as_lists (squares, run);
  else if ((squares->is_plain || squares->list.names_axis)
           && (run.count > 1 || find_extent (run) <= NQ_MAX_SIZE))
    add_boards (squares, run, NQ_LIKELY);
  else if (run.count > 2)
    add_boards (squares, run, NQ_DOUBTFUL);
  g_array_set_size (squares->pending, 0);
}

void
nq_squares_add (NqSquares *squares, NqListedSquare square)
{
  if (squares->pending->len < MOST_PENDING)
    g_array_append_val (squares->pending, square);
  else
    squares->finds->overflowed = TRUE;
}

static void
note_axes (NqSquares *squares, const NqTextLine *line)
{
  NqAxes axes = nq_heading_find_axes (line->text);

  squares->list.names_axis = axes == NQ_AXES_ROW_FIRST || axes == NQ_AXES_COLUMN_FIRST;
  squares->list.column_first = axes == NQ_AXES_COLUMN_FIRST;
}

void
nq_squares_add_line (NqSquares *squares, const NqTextLine *line, NqFind list, NqListedSquare square)
{
  Run run = get_pending (squares);

  if (run.count > 0
      && (list.form != squares->list.form || list.shape != squares->list.shape
          || (run.count > 1
              && square.line - run.at[run.count - 1].line > run.at[1].line - run.at[0].line)))
    nq_squares_flush (squares);
  if (squares->pending->len == 0)
    {
      squares->list = list;
      squares->is_plain = squares->is_bare = FALSE;
      note_axes (squares, line);
    }
  nq_squares_add (squares, square);
}

void
nq_squares_begin_list (NqSquares *squares, const NqTextLine *line, NqFind list)
{
  nq_squares_flush (squares);
  squares->list = list;
  if (list.form == NQ_FORM_PAIRS)
    note_axes (squares, line);
}

void
nq_squares_end_list (NqSquares *squares, gboolean damaged, NqFlaw flaw)
{
  Run run = get_pending (squares);
  NqFind find = squares->list;

  if (run.count == 0)
    return;
  find.line = run.at[0].line;
  if (run.count < 3 || find_extent ((Run){ run.at, 2 }) > 2 * NQ_MAX_SIZE)
    find.certainty = find_extent (run) <= NQ_MAX_SIZE ? NQ_LIKELY : NQ_DOUBTFUL;
  if (damaged)
    nq_finds_add_flawed (squares->finds, find, flaw, 0, 0);
  else if (find.form == NQ_FORM_CHESS)
    add_find (squares, run, find.certainty);
  else
    add_boards (squares, run, find.certainty);
  g_array_set_size (squares->pending, 0);
}
