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

/* NQ_IMPOSSIBLE once no solution is left. After NQ_STOPPED it can be called again. */
NqOutcome nq_cursor_next (NqCursor *cursor, const NqStop *stop);
