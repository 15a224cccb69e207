#include "core/solve/candidates.h"

NqCandidates
nq_candidates_from_problem (const NqProblem *problem)
{
  NqMask all = nq_mask_full (problem->size);
  NqCandidates candidates = { nq_board_empty (problem->size), all, all };

  memcpy (candidates.squares.rows, problem->allowed, problem->size * sizeof (NqMask));
  return candidates;
}

NqCandidates
nq_candidates_from_board (const NqBoard *queens)
{
  NqProblem empty = nq_problem_empty (queens->size);
  NqCandidates candidates = nq_candidates_from_problem (&empty);

  for (NqSquare queen = NQ_SQUARE_START; nq_board_next (queens, &queen);)
    nq_candidates_place (&candidates, queen);
  return candidates;
}

NqProblem
nq_candidates_to_problem (const NqCandidates *candidates)
{
  NqProblem problem = { .size = candidates->squares.size };

  memcpy (problem.allowed, candidates->squares.rows, sizeof problem.allowed);
  return problem;
}

void
nq_candidates_place (NqCandidates *candidates, NqSquare queen)
{
  NqMask bit = nq_mask_bit (queen.column);

  candidates->squares.rows[queen.row] = bit;
  candidates->open_rows &= ~nq_mask_bit (queen.row);
  candidates->open_columns &= ~bit;
  for (NqMask rows = candidates->open_rows; rows != 0; rows &= rows - 1)
    {
      int row = nq_mask_first (rows);
      int distance = ABS (row - queen.row);

      candidates->squares.rows[row] &= ~(bit | bit << distance | bit >> distance);
    }
}

static NqChoice
column_choice (const NqCandidates *candidates, int column)
{
  NqChoice choice = { TRUE, column, 0 };

  for (NqMask rows = candidates->open_rows; rows != 0; rows &= rows - 1)
    {
      int row = nq_mask_first (rows);

      choice.places |= (candidates->squares.rows[row] >> column & 1) << row;
    }
  return choice;
}

int
nq_candidates_list_choices (const NqCandidates *candidates, NqChoice choices[2 * NQ_MAX_SIZE])
{
  int count = 0;

  for (NqMask rows = candidates->open_rows; rows != 0; rows &= rows - 1)
    {
      int row = nq_mask_first (rows);

      choices[count++] = (NqChoice){ FALSE, row, candidates->squares.rows[row] };
    }
  for (NqMask columns = candidates->open_columns; columns != 0; columns &= columns - 1)
    choices[count++] = column_choice (candidates, nq_mask_first (columns));
  return count;
}

gboolean
nq_candidates_place_forced (NqCandidates *candidates)
{
  while (candidates->open_rows != 0)
    {
      NqChoice choice = nq_candidates_narrowest (candidates);

      if (nq_mask_count (choice.places) != 1)
        return choice.places != 0;
      nq_candidates_place (candidates, nq_choice_square (&choice, nq_mask_first (choice.places)));
    }
  return TRUE;
}

NqChoice
nq_candidates_narrowest (const NqCandidates *candidates)
{
  NqChoice choices[2 * NQ_MAX_SIZE];
  int count = nq_candidates_list_choices (candidates, choices);
  int best = 0;

  for (int i = 1; i < count; i++)
    if (nq_mask_count (choices[i].places) < nq_mask_count (choices[best].places))
      best = i;
  return choices[best];
}
