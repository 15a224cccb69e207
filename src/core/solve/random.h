/* Seeded random numbers (SplitMix64). Unlike GRand this is a plain value that costs nothing to
 * seed, and no environment variable changes its sequence. */
#pragma once

#include "core/board.h"

/* Any state is a good seed. */
typedef struct
{
  guint64 state;
} NqRandom;

static inline guint64
nq_random_next (NqRandom *random)
{
  guint64 mixed = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ mixed >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ mixed >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return mixed ^ mixed >> 31;
}

/* From 0 to limit - 1. */
static inline guint32
nq_random_below (NqRandom *random, guint32 limit)
{
  return (guint32)((nq_random_next (random) >> 32) * limit >> 32);
}

/* The position of one of the bits of a mask, which must not be empty. */
static inline int
nq_random_bit (NqRandom *random, NqMask mask)
{
  for (guint32 skip = nq_random_below (random, nq_mask_count (mask)); skip > 0; skip--)
    mask &= mask - 1;
  return nq_mask_first (mask);
}

/* Removes one of the board's squares and returns it. The board must not be empty. */
static inline NqSquare
nq_random_take_square (NqRandom *random, NqBoard *board)
{
  NqSquare square = NQ_SQUARE_START;

  for (guint32 steps = nq_random_below (random, nq_board_count (board)) + 1; steps > 0; steps--)
    nq_board_next (board, &square);
  nq_board_set (board, square, FALSE);
  return square;
}
