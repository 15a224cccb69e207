#include "core/solve/lift.h"

#include "core/attacks.h"
#include "core/solve/candidates.h"
#include "core/solve/complete.h"
#include "core/solve/random.h"

/* Efforts, in queens tried. */
#define STEPS_TO_IMPROVE 300000
#define STEPS_TO_PROVE 2000000
#define STEPS_PER_GUESS 300
#define IMPROVEMENT_ROUNDS_PER_QUEEN 40

/* To lift the fewest queens is to find the solution that keeps the most. */
typedef struct
{
  const NqBoard *queens;
  const NqStop *stop;
  NqCandidates locked;
  NqRandom random;
  guint64 steps;
  NqBoard best;
  int kept; /* by the best solution so far */
} Search;

static NqBoard
intersect (const NqBoard *a, const NqBoard *b)
{
  NqBoard both = *a;

  for (int row = 0; row < a->size; row++)
    both.rows[row] &= b->rows[row];
  return both;
}

/* The player's queens that are not placed yet and still can be. */
static NqBoard
undecided_queens (const Search *search, const NqCandidates *candidates)
{
  NqBoard undecided = intersect (search->queens, &candidates->squares);

  for (int row = 0; row < undecided.size; row++)
    if ((candidates->open_rows & nq_mask_bit (row)) == 0)
      undecided.rows[row] = 0;
  return undecided;
}

static int
count_kept (const Search *search, const NqBoard *squares)
{
  NqBoard kept = intersect (search->queens, squares);

  return nq_board_count (&kept);
}

static gboolean
take_step (Search *search)
{
  if (search->steps == 0 || nq_stop_is_raised (search->stop))
    return FALSE;
  search->steps--;
  return TRUE;
}

/* An equally good solution replaces the best, so that improve() can drift between them. */
static NqOutcome
try_to_complete (Search *search, const NqCandidates *candidates, guint64 most_steps)
{
  NqProblem problem = nq_candidates_to_problem (candidates);
  guint64 steps = MIN (most_steps, search->steps);
  NqBoard solution;
  NqOutcome outcome;

  search->steps -= steps;
  outcome = nq_complete_within (&problem, nq_random_next (&search->random), &steps, search->stop,
                                &solution);
  search->steps += steps;
  if (outcome == NQ_FOUND && count_kept (search, &solution) >= search->kept)
    {
      search->best = solution;
      search->kept = count_kept (search, &solution);
    }
  return outcome;
}

/* Places as many of `wanted` as leave a solution that is quick to find, in random order. */
static void
keep_greedily (Search *search, NqCandidates *candidates, NqBoard wanted)
{
  for (int left = nq_board_count (&wanted); left > 0; left--)
    {
      NqSquare queen = nq_random_take_square (&search->random, &wanted);
      NqCandidates next = *candidates;

      if (!nq_board_has (&next.squares, queen))
        continue;
      nq_candidates_place (&next, queen);
      if (try_to_complete (search, &next, STEPS_PER_GUESS) == NQ_FOUND)
        *candidates = next;
    }
}

/* Lets go of a few of the queens that the best solution keeps, and tries all others instead. */
static void
improve (Search *search)
{
  NqCandidates candidates = search->locked;
  NqBoard movable = undecided_queens (search, &candidates);
  NqBoard kept = intersect (&movable, &search->best);
  int released = 1 + (int)nq_random_below (&search->random, 5);

  for (int left = nq_board_count (&kept); left > released; left--)
    nq_candidates_place (&candidates, nq_random_take_square (&search->random, &kept));
  keep_greedily (search, &candidates, undecided_queens (search, &candidates));
}

/* Removes the queens on the fullest line through `queen`. */
static void
remove_fullest_line (NqBoard *queens, NqSquare queen)
{
  int on_line[NQ_LINE_ANTI_DIAGONAL + 1] = { 0 };
  NqLine fullest = NQ_LINE_ROW;

  nq_board_set (queens, queen, FALSE);
  for (NqSquare other = queen; nq_board_next (queens, &other);)
    on_line[nq_line_between (queen, other)]++;
  for (NqLine line = NQ_LINE_COLUMN; line <= NQ_LINE_ANTI_DIAGONAL; line++)
    if (on_line[line] > on_line[fullest])
      fullest = line;
  for (NqSquare other = queen; on_line[fullest] > 0 && nq_board_next (queens, &other);)
    if (nq_line_between (queen, other) == fullest)
      nq_board_set (queens, other, FALSE);
}

/* A solution keeps at most one queen of a line, so lines that cover them all are a bound. */
static int
most_that_can_stay (NqBoard queens)
{
  int lines = 0;

  for (NqSquare queen = NQ_SQUARE_START; nq_board_next (&queens, &queen); lines++)
    remove_fullest_line (&queens, queen);
  return lines;
}

/* Branch and bound: each queen stays or goes. FALSE if it had to give up. */
static gboolean
rule_out_better (Search *search, NqCandidates candidates)
{
  while (nq_candidates_place_forced (&candidates))
    {
      NqBoard undecided = undecided_queens (search, &candidates);
      int placed = count_kept (search, &candidates.squares) - nq_board_count (&undecided);
      NqSquare queen = NQ_SQUARE_START;
      NqCandidates with_queen = candidates;

      if (placed + most_that_can_stay (undecided) <= search->kept)
        return TRUE;
      if (!take_step (search))
        return FALSE;
      if (!nq_board_next (&undecided, &queen))
        return try_to_complete (search, &candidates, G_MAXUINT64) != NQ_STOPPED;

      nq_candidates_place (&with_queen, queen);
      if (!rule_out_better (search, with_queen))
        return FALSE;
      nq_board_set (&candidates.squares, queen, FALSE);
    }
  return TRUE;
}

NqOutcome
nq_lift_find (const NqBoard *queens, const NqBoard *locked, const NqStop *stop, NqLift *lift)
{
  NqBoard fixed = locked != NULL ? *locked : nq_board_empty (queens->size);
  Search search = { .queens = queens, .stop = stop, .steps = G_MAXUINT64 };
  NqOutcome outcome;

  if (!nq_board_is_legal (&fixed))
    return NQ_IMPOSSIBLE;
  search.locked = nq_candidates_from_board (&fixed);
  outcome = try_to_complete (&search, &search.locked, G_MAXUINT64);
  if (outcome != NQ_FOUND)
    return outcome;

  search.steps = STEPS_TO_IMPROVE;
  for (int rounds = IMPROVEMENT_ROUNDS_PER_QUEEN * nq_board_count (queens);
       rounds > 0 && search.kept < most_that_can_stay (*queens) && take_step (&search); rounds--)
    improve (&search);
  search.steps = STEPS_TO_PROVE;
  lift->is_least = rule_out_better (&search, search.locked);

  lift->solution = search.best;
  lift->queens = *queens;
  for (int row = 0; row < queens->size; row++)
    lift->queens.rows[row] &= ~search.best.rows[row];
  return nq_stop_is_raised (stop) ? NQ_STOPPED : NQ_FOUND;
}
