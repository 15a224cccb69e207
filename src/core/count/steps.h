/* What each kernel provides: the inner loops of search.h and pairs.h, built for one instruction
 * set. Private to this folder. */
#pragma once

#include "core/board.h"
#include "core/count/kernel.h"

/* A part of an inner loop. It must be inlined for its constant arguments to fold away. */
#define NQ_STEP static inline __attribute__ ((always_inline))

/* The widest vector of any kernel, in bytes. Arrays are aligned to it and end in spare room,
 * because vectors are always loaded and stored whole. */
#define NQ_VECTOR_ROOM 64

/* A pass takes this many bytes of each field, so that a few levels fit the first-level cache. */
#define NQ_BATCH_BYTES 1024

/* The last two rows are settled in registers, by the pass that fills the row before them. */
#define NQ_SETTLED_ROWS 2

/* Enough bits to number the rows. */
#define NQ_PLANES 5

/* The masks that make up a partial solution, as seen from the row that it fills next. */
enum
{
  NQ_FIELD_RISING,  /* squares attacked along lines that move to higher columns */
  NQ_FIELD_FALLING, /* and to lower ones */
  NQ_FIELD_OPEN,    /* columns without a queen */
  NQ_FIELD_UNTRIED, /* safe squares that have not had their turn */
  NQ_FIELD_PLANES,  /* for listing: plane p has the columns of the rows whose index has bit p */
  NQ_FIELD_COUNT = NQ_FIELD_PLANES + NQ_PLANES,
};

/* A row to fill, with the partial solutions that are waiting for it: always under two batches. */
typedef struct
{
  _Alignas(NQ_VECTOR_ROOM) guint8 fields[NQ_FIELD_COUNT][2 * NQ_BATCH_BYTES + NQ_VECTOR_ROOM];
  int count;
  int index;
  NqMask allowed;
  int gap; /* rows from this one to the next level's, or to the finishing row */
} NqSearchLevel;

/* Where solutions go. The arrays are the caller's, and only the goal's own are used. A narrow
 * goal fills them with masks of 16 bits. */
typedef struct
{
  guint64 count;
  NqMask *masks[NQ_PLANES];
} NqYield;

/* The narrow goals use lanes of 16 bits, for problems no wider than that. */
typedef enum
{
  NQ_GOAL_COUNT,
  NQ_GOAL_COUNT_NARROW,
  NQ_GOAL_DIAGONALS, /* yields the rising and the falling mask at the finishing row */
  NQ_GOAL_DIAGONALS_NARROW,
  NQ_GOAL_PLANES, /* yields the planes */
} NqSearchGoal;

#define NQ_NARROW_WIDTH 16

NQ_STEP gboolean
nq_goal_is_narrow (NqSearchGoal goal)
{
  return goal == NQ_GOAL_COUNT_NARROW || goal == NQ_GOAL_DIAGONALS_NARROW;
}

/* Words are sorted by a key in their highest bits. */
#define NQ_MAX_KEY_BITS 9

/* Words are made up to this many at a time, so their arrays and the masks need as much room. */
#define NQ_WORDS_ROOM 64

/* Sorted words. Those with key k lie from starts[k] up to starts[k + 1]. */
typedef struct
{
  guint64 *words;
  guint32 starts[(1 << NQ_MAX_KEY_BITS) + 1];
} NqWords;

/* How two masks of `width` bits become one word. They are put side by side, and then each bit of
 * the key, from the highest down, trades places with the bit that `swaps` names. */
typedef struct
{
  int width;
  gboolean narrow; /* the masks come from narrow lanes */
  int key_bits;
  int rest_bits;
  guint8 swaps[NQ_MAX_KEY_BITS];
} NqWordShape;

typedef struct
{
  gboolean has_narrow_lanes;
  int block_words;

  /* Gives one more queen to each of the last `taken` partial solutions of a level. The results go
   * to the next level, or to `yield` if that is not NULL. */
  void (*pass) (NqSearchGoal goal, NqSearchLevel *level, int taken, NqYield *yield);

  /* Makes a word of each pair of masks, leaving out the top bit of one and the lowest bit of the
   * other: bit c then stands for a diagonal that crosses between columns c and c + 1. */
  void (*make_words) (const NqWordShape *shape, const NqMask *rising, const NqMask *falling,
                      gboolean from_below, gsize count, guint64 *words);

  /* How many pairs of one of `others` and one of at most block_words words share no bit. */
  guint64 (*match_block) (const NqWordShape *shape, const guint64 *block, int count,
                          const NqWords *others);
} NqSteps;

const NqSteps *nq_portable_get_steps (void);
const NqSteps *nq_avx2_get_steps (void);
const NqSteps *nq_avx512_get_steps (void);

/* The kernel must be available. */
const NqSteps *nq_kernel_get_steps (NqKernel kernel);
