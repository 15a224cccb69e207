/* A problem part of the way to a solution: the squares where the missing queens may still go. */
#pragma once

#include "core/problem.h"

/* A plain value. A row that has its queen keeps that one square in `squares`. */
typedef struct
{
  NqBoard squares;
  NqMask open_rows; /* those without a queen */
  NqMask open_columns;
} NqCandidates;

/* An open row or column, and the places along it that are free. */
typedef struct
{
  gboolean is_column;
  int index;
  NqMask places;
} NqChoice;

static inline NqSquare
nq_choice_square (const NqChoice *choice, int place)
{
  return choice->is_column ? (NqSquare){ place, choice->index }
                           : (NqSquare){ choice->index, place };
}

NqCandidates nq_candidates_from_problem (const NqProblem *problem);

/* The queens must not be in conflict. */
NqCandidates nq_candidates_from_board (const NqBoard *queens);

NqProblem nq_candidates_to_problem (const NqCandidates *candidates);

/* The queen's square must be free. */
void nq_candidates_place (NqCandidates *candidates, NqSquare queen);

/* Lists the open rows, then the open columns, and returns how many there are. */
int nq_candidates_list_choices (const NqCandidates *candidates, NqChoice choices[2 * NQ_MAX_SIZE]);

/* Places every queen that has the only free square of its row or column, until none is left.
 * FALSE at a dead end: an open row or column with no free square. */
gboolean nq_candidates_place_forced (NqCandidates *candidates);

/* The open row or column with the fewest free squares. There must be one. */
NqChoice nq_candidates_narrowest (const NqCandidates *candidates);
