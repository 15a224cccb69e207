/* A square that works, and why. Any thread. */
#pragma once

#include "core/board.h"
#include "core/search.h"

/* The row or column meant is that of the hint's square. */
typedef enum
{
  NQ_REASON_NONE,             /* it works, but is not known to be forced */
  NQ_REASON_ONLY_IN_ROW,      /* the only free square of its row */
  NQ_REASON_ONLY_IN_COLUMN,   /* the only free square of its column */
  NQ_REASON_ROW_DEAD_ENDS,    /* every other free square of its row leads to a dead end */
  NQ_REASON_COLUMN_DEAD_ENDS, /* every other free square of its column does */
} NqReason;

typedef struct
{
  NqSquare square;
  NqReason reason;
} NqHint;

/* An empty square that a solution with these queens uses, with the simplest reason that any such
 * square has. NQ_IMPOSSIBLE for a position in conflict, a dead end or a solved board. */
NqOutcome nq_hint_find (const NqBoard *queens, const NqStop *stop, NqHint *hint);
