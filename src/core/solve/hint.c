#include "core/solve/hint.h"

#include "core/solve/candidates.h"
#include "core/solve/complete.h"

/* The effort spent on showing that one square is forced, in queens tried. */
#define STEPS_PER_SQUARE 100000

/* The solution's queen in that row or column. */
static NqSquare
queen_on (const NqChoice *choice, const NqBoard *solution)
{
  NqMask places = choice->places;

  while (!nq_board_has (solution, nq_choice_square (choice, nq_mask_first (places))))
    places &= places - 1;
  return nq_choice_square (choice, nq_mask_first (places));
}

static gboolean
is_forced (NqProblem problem, NqSquare square, const NqStop *stop)
{
  guint64 steps = STEPS_PER_SQUARE;
  NqBoard other;

  nq_problem_block (&problem, square);
  return nq_complete_within (&problem, 0, &steps, stop, &other) == NQ_IMPOSSIBLE;
}

static NqReason
reason_for_forced (const NqChoice *choice)
{
  if (nq_mask_count (choice->places) == 1)
    return choice->is_column ? NQ_REASON_ONLY_IN_COLUMN : NQ_REASON_ONLY_IN_ROW;
  return choice->is_column ? NQ_REASON_COLUMN_DEAD_ENDS : NQ_REASON_ROW_DEAD_ENDS;
}

/* The fewer squares a line has, the easier its reason is to follow. */
static int
compare_choices (const void *first, const void *second)
{
  const NqChoice *a = first;
  const NqChoice *b = second;

  if (nq_mask_count (a->places) != nq_mask_count (b->places))
    return nq_mask_count (a->places) - nq_mask_count (b->places);
  return a->is_column != b->is_column ? a->is_column - b->is_column : a->index - b->index;
}

NqOutcome
nq_hint_find (const NqBoard *queens, const NqStop *stop, NqHint *hint)
{
  NqProblem problem = nq_problem_from_board (queens);
  NqChoice choices[2 * NQ_MAX_SIZE];
  NqCandidates candidates;
  NqBoard solution;
  NqOutcome outcome = nq_complete (&problem, 0, stop, &solution);
  int count;

  if (outcome != NQ_FOUND)
    return outcome;
  candidates = nq_candidates_from_board (queens);
  count = nq_candidates_list_choices (&candidates, choices);
  if (count == 0)
    return NQ_IMPOSSIBLE;

  qsort (choices, count, sizeof choices[0], compare_choices);
  *hint = (NqHint){ queen_on (&choices[0], &solution), NQ_REASON_NONE };
  for (int i = 0; i < count && hint->reason == NQ_REASON_NONE; i++)
    {
      NqSquare square = queen_on (&choices[i], &solution);

      if (is_forced (problem, square, stop))
        *hint = (NqHint){ square, reason_for_forced (&choices[i]) };
    }
  return nq_stop_is_raised (stop) ? NQ_STOPPED : NQ_FOUND;
}
