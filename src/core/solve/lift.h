/* The way out of a conflict or a dead end: the fewest queens to lift. Any thread. */
#pragma once

#include "core/board.h"
#include "core/search.h"

typedef struct
{
  NqBoard queens;    /* those to lift; none if a solution was found that holds them all */
  gboolean is_least; /* proven: no fewer will do */
  NqBoard solution;  /* one that holds every queen that stays */
} NqLift;

/* `queens` is any position, with its locked queens. Those, in `locked` (which may be NULL), are
 * never lifted: NQ_IMPOSSIBLE means that no solution holds them. The effort is bounded, and the
 * answer the same on every machine. */
NqOutcome nq_lift_find (const NqBoard *queens, const NqBoard *locked, const NqStop *stop,
                        NqLift *lift);
