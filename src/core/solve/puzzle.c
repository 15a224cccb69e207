#include "core/solve/puzzle.h"

#include "core/cursor.h"
#include "core/solve/complete.h"
#include "core/solve/random.h"

/* After this many draws in a row bring nothing new, puzzles are scarce enough to go through all. */
#define PATIENCE 300

/* After this many in a row have an answer that was given already, answers may repeat. */
#define PATIENCE_FOR_NEW_ANSWER 100

struct NqPuzzleSeries
{
  NqProblem empty;
  guint64 seed;
  NqLevel level;
  NqRandom random;
  GHashTable *given; /* the queens of each puzzle so far and of its answer, as GBytes */
  int fruitless_draws;
  int repeated_answers;

  /* The sweep through every subset of every solution. */
  NqCursor solutions;
  NqBoard solution;
  NqMask next_rows; /* the next subset of `solution`; none are left at all rows */
};

static void
start_level (NqPuzzleSeries *series, NqLevel level)
{
  NqRandom mixer = { series->seed };

  series->level = level;
  /* With the level mixed in, the easy puzzle of a seed does not give away its hard one. */
  series->random = (NqRandom){ nq_random_next (&mixer) + level };
  series->fruitless_draws = 0;
  series->next_rows = nq_mask_full (series->empty.size);
  nq_cursor_init (&series->solutions, &series->empty);
}

NqPuzzleSeries *
nq_puzzle_series_new (int size, NqLevel level, guint64 seed)
{
  NqPuzzleSeries *series = g_new0 (NqPuzzleSeries, 1);

  series->empty = nq_problem_empty (size);
  series->seed = seed;
  series->given =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  start_level (series, level);
  return series;
}

void
nq_puzzle_series_free (NqPuzzleSeries *series)
{
  g_hash_table_unref (series->given);
  g_free (series);
}

static gboolean
is_too_easy (const NqPuzzle *puzzle)
{
  return puzzle->level > NQ_LEVEL_EASY
         && nq_reasoning_finishes (&puzzle->queens, puzzle->level - 1);
}

static GBytes *
create_key (const NqBoard *queens)
{
  guint8 columns[NQ_MAX_SIZE];

  for (int row = 0; row < queens->size; row++)
    columns[row] = queens->rows[row] != 0 ? nq_mask_first (queens->rows[row]) + 1 : 0;
  return g_bytes_new (columns, queens->size);
}

/* FALSE if the series has had this board before. */
static gboolean
remember (NqPuzzleSeries *series, const NqBoard *queens)
{
  return g_hash_table_add (series->given, create_key (queens));
}

/* Two puzzles of a worksheet should not share an answer while others are to be had. */
static NqOutcome
draw_answer (NqPuzzleSeries *series, const NqStop *stop, NqBoard *answer)
{
  for (;; series->repeated_answers++)
    {
      NqOutcome outcome =
          nq_complete (&series->empty, nq_random_next (&series->random), stop, answer);
      g_autoptr (GBytes) key = NULL;

      if (outcome != NQ_FOUND || series->repeated_answers == PATIENCE_FOR_NEW_ANSWER)
        return outcome;
      key = create_key (answer);
      if (!g_hash_table_contains (series->given, key))
        {
          series->repeated_answers = 0;
          return NQ_FOUND;
        }
    }
}

/* Lifts, in random order, each queen that the level's reasoning can do without. */
static NqBoard
thin_out (const NqBoard *solution, NqLevel level, NqRandom *random)
{
  NqBoard queens = *solution;
  NqBoard untried = *solution;

  for (int i = 0; i < solution->size; i++)
    {
      NqSquare queen = nq_random_take_square (random, &untried);

      nq_board_set (&queens, queen, FALSE);
      if (!nq_reasoning_finishes (&queens, level))
        nq_board_set (&queens, queen, TRUE);
    }
  return queens;
}

/* NQ_IMPOSSIBLE when it runs out of patience, which proves nothing. */
static NqOutcome
draw (NqPuzzleSeries *series, const NqStop *stop, NqPuzzle *puzzle)
{
  for (; series->fruitless_draws < PATIENCE; series->fruitless_draws++)
    {
      NqOutcome outcome = draw_answer (series, stop, &puzzle->solution);

      if (outcome != NQ_FOUND)
        return outcome;
      puzzle->queens = thin_out (&puzzle->solution, puzzle->level, &series->random);
      if (!is_too_easy (puzzle) && remember (series, &puzzle->queens))
        {
          remember (series, &puzzle->solution);
          series->fruitless_draws = 0;
          return NQ_FOUND;
        }
    }
  return NQ_IMPOSSIBLE;
}

static NqOutcome
next_subset (NqPuzzleSeries *series, const NqStop *stop, NqPuzzle *puzzle)
{
  int size = series->empty.size;

  if (nq_stop_is_raised (stop))
    return NQ_STOPPED;
  if (series->next_rows == nq_mask_full (size))
    {
      NqOutcome outcome = nq_cursor_next (&series->solutions, stop);

      if (outcome != NQ_FOUND)
        return outcome;
      series->solution = nq_board_from_columns (size, series->solutions.columns);
      series->next_rows = 0;
    }

  puzzle->queens = puzzle->solution = series->solution;
  for (int row = 0; row < size; row++)
    if ((series->next_rows & nq_mask_bit (row)) == 0)
      puzzle->queens.rows[row] = 0;
  series->next_rows++;
  return NQ_FOUND;
}

/* From size 9 up a few puzzles need trials within trials. They are never drawn, but they count as
 * hard, so that every board with one completion belongs to some level. */
static gboolean
is_solvable_at_level (const NqPuzzle *puzzle)
{
  NqProblem problem;

  if (puzzle->level < NQ_LEVEL_HARD)
    return nq_reasoning_finishes (&puzzle->queens, puzzle->level);
  problem = nq_problem_from_board (&puzzle->queens);
  return nq_complete_otherwise (&problem, &puzzle->solution, NULL) == NQ_IMPOSSIBLE;
}

static NqOutcome
sweep (NqPuzzleSeries *series, const NqStop *stop, NqPuzzle *puzzle)
{
  NqOutcome outcome;

  while ((outcome = next_subset (series, stop, puzzle)) == NQ_FOUND)
    if (!is_too_easy (puzzle) && is_solvable_at_level (puzzle)
        && remember (series, &puzzle->queens))
      break;
  return outcome;
}

NqOutcome
nq_puzzle_series_next (NqPuzzleSeries *series, const NqStop *stop, NqPuzzle *puzzle)
{
  for (;;)
    {
      NqOutcome outcome;

      puzzle->level = series->level;
      outcome = draw (series, stop, puzzle);
      if (outcome == NQ_IMPOSSIBLE)
        outcome = sweep (series, stop, puzzle);
      if (outcome != NQ_IMPOSSIBLE || g_hash_table_size (series->given) > 0
          || series->level == NQ_LEVEL_EASY)
        return outcome;
      /* The board is too small for this level. */
      start_level (series, series->level - 1);
    }
}

NqOutcome
nq_puzzle_generate (int size, NqLevel level, guint64 seed, const NqStop *stop, NqPuzzle *puzzle)
{
  g_autoptr (NqPuzzleSeries) series = nq_puzzle_series_new (size, level, seed);

  return nq_puzzle_series_next (series, stop, puzzle);
}
