/* Puzzles: unfinished boards with exactly one completion. Size, level and seed give the same ones
 * on every machine. Any thread. */
#pragma once

#include "core/search.h"
#include "core/solve/reasoning.h"

typedef struct
{
  NqBoard queens;
  NqBoard solution;
  NqLevel level; /* the one asked for, or on a board too small for it the nearest that exists */
} NqPuzzle;

/* The first puzzle of the series with these arguments. NQ_IMPOSSIBLE for sizes 2 and 3, which have
 * no solution. The one puzzle of size 1 is the empty board. */
NqOutcome nq_puzzle_generate (int size, NqLevel level, guint64 seed, const NqStop *stop,
                              NqPuzzle *puzzle);

/* Every puzzle of one size and level, once each. Those with no spare queen tend to come first. */
typedef struct NqPuzzleSeries NqPuzzleSeries;

NqPuzzleSeries *nq_puzzle_series_new (int size, NqLevel level, guint64 seed);

/* NQ_IMPOSSIBLE proves that no other puzzle of the size and level exists. */
NqOutcome nq_puzzle_series_next (NqPuzzleSeries *series, const NqStop *stop, NqPuzzle *puzzle);

void nq_puzzle_series_free (NqPuzzleSeries *series);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqPuzzleSeries, nq_puzzle_series_free)
