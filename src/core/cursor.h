/* A resumable search that yields a problem's solutions in lexicographic order. */
#pragma once

#include "core/problem.h"
#include "core/search.h"

/* A plain value: a copy goes on from the same place. Only `columns` is public. */
typedef struct
{
  guint8 columns[NQ_MAX_SIZE]; /* the solution, after NQ_FOUND */
  NqProblem problem;
  int row;
  struct
  {
    NqMask untried;
    NqMask columns;
    NqMask diagonals;
    NqMask anti_diagonals;
  } stack[NQ_MAX_SIZE];
} NqCursor;

void nq_cursor_init (NqCursor *cursor, const NqProblem *problem);

/* Moves, forward or back, to just before the first solution that is not less than the prefix
 * columns[0..length). The prefix may be a whole solution, and need not be legal. */
void nq_cursor_seek (NqCursor *cursor, const guint8 *columns, int length);

/* NQ_IMPOSSIBLE once no solution is left. After NQ_STOPPED it can be called again. */
NqOutcome nq_cursor_next (NqCursor *cursor, const NqStop *stop);
