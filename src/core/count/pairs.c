#include "core/count/pairs.h"

/* A half with more ways than this is taken a load at a time. */
#define LOAD (1 << 19)

/* Ways become words in handfuls that stay in the first-level cache. */
#define HANDFUL 512
#define HANDFUL_ROOM (HANDFUL + NQ_YIELD_ROOM + NQ_WORDS_ROOM)

typedef struct
{
  NqSearch *search;
  NqWords sorted;
  gsize count;
} Half;

struct NqPairs
{
  const NqSteps *steps;
  NqWordShape shape;
  Half upper;
  Half lower;
  guint64 *unsorted;
  NqMask rising[HANDFUL_ROOM];
  NqMask falling[HANDFUL_ROOM];
};

NqPairs *
nq_pairs_new (const NqSteps *steps)
{
  NqPairs *pairs = g_new0 (NqPairs, 1);

  pairs->steps = steps;
  pairs->upper.search = nq_search_new (steps);
  pairs->lower.search = nq_search_new (steps);
  pairs->upper.sorted.words = g_new (guint64, LOAD + HANDFUL_ROOM);
  pairs->lower.sorted.words = g_new (guint64, LOAD + HANDFUL_ROOM);
  pairs->unsorted = g_new (guint64, LOAD + HANDFUL_ROOM);
  return pairs;
}

void
nq_pairs_free (NqPairs *pairs)
{
  nq_search_free (pairs->upper.search);
  nq_search_free (pairs->lower.search);
  g_free (pairs->upper.sorted.words);
  g_free (pairs->lower.sorted.words);
  g_free (pairs->unsorted);
  g_free (pairs);
}

/* How many of the columns lie within `reach` to the left or to the right of a crossing. */
static int
count_left (NqMask columns, int crossing, int reach)
{
  return nq_mask_count (columns & nq_mask_full (crossing + 1)
                        & ~nq_mask_full (MAX (0, crossing + 1 - reach)));
}

static int
count_right (NqMask columns, int crossing, int reach)
{
  return nq_mask_count (columns >> (crossing + 1) & nq_mask_full (reach));
}

/* For each bit of a word, a measure of how often both halves have it. A half takes a diagonal about
 * as often as the diagonal passes through that half's columns. */
static void
estimate_clashes (int size, const NqRoute *upper, const NqRoute *lower, int *clashes)
{
  int above = lower->finishing_row;
  int below = size - above;

  for (int crossing = 0; crossing < size - 1; crossing++)
    {
      clashes[crossing] = count_left (upper->columns, crossing, above)
                          * count_right (lower->columns, crossing, below);
      clashes[size - 1 + crossing] = count_right (upper->columns, crossing, above)
                                     * count_left (lower->columns, crossing, below);
    }
}

/* A key leaves some dozens of words to each of its values. With only a block or two of words,
 * sorting would cost more than it saves. The figures come from the halves of empty boards. */
static int
choose_key_bits (const NqSteps *steps, int rows)
{
  if (rows < 8 + nq_mask_first (steps->block_words))
    return 0;
  return MIN (rows - 12, NQ_MAX_KEY_BITS);
}

/* The key gets the diagonals that clash most. */
static NqWordShape
choose_shape (int size, int key_bits, const NqRoute *upper, const NqRoute *lower)
{
  NqWordShape shape = { .width = size - 1,
                        .key_bits = key_bits,
                        .rest_bits = 2 * (size - 1) - key_bits };
  int clashes[2 * NQ_MAX_SIZE] = { 0 };

  estimate_clashes (size, upper, lower, clashes);
  for (int i = 0; i < key_bits; i++)
    {
      int place = 2 * shape.width - 1 - i;
      int best = 0;

      for (int bit = 1; bit <= place; bit++)
        if (clashes[bit] > clashes[best])
          best = bit;
      shape.swaps[i] = (guint8)best;
      clashes[best] = clashes[place];
    }
  return shape;
}

/* Appends a handful to the unsorted words, and tallies their keys in the half's starts. */
static void
add_words (NqPairs *pairs, Half *half, gsize count)
{
  guint64 *words = pairs->unsorted + half->count;
  int rest_bits = pairs->shape.rest_bits;

  pairs->steps->make_words (&pairs->shape, pairs->rising, pairs->falling, half == &pairs->lower,
                            count, words);
  if (pairs->shape.key_bits > 0)
#pragma GCC unroll 4
    for (gsize i = 0; i < count; i++)
      half->sorted.starts[words[i] >> rest_bits]++;
  half->count += count;
}

/* The rest of a counting sort. */
static void
sort_words (const NqPairs *pairs, Half *half)
{
  const guint64 *end = pairs->unsorted + half->count;
  guint32 *starts = half->sorted.starts;
  guint64 *sorted = half->sorted.words;
  int rest_bits = pairs->shape.rest_bits;

  for (int key = 0; key < 1 << pairs->shape.key_bits; key++)
    starts[key + 1] += starts[key];
#pragma GCC unroll 4
  for (const guint64 *word = pairs->unsorted; word < end; word++)
    sorted[--starts[*word >> rest_bits]] = *word;
}

static void
leave_unsorted (const NqPairs *pairs, Half *half)
{
  memcpy (half->sorted.words, pairs->unsorted, half->count * sizeof (guint64));
  half->sorted.starts[1] = half->count;
}

static gboolean
find_load (NqPairs *pairs, Half *half, const NqStop *stop)
{
  half->count = 0;
  memset (half->sorted.starts, 0, sizeof half->sorted.starts);
  while (!nq_search_is_finished (half->search) && half->count < LOAD)
    {
      NqYield yield = { .masks = { pairs->rising, pairs->falling } };

      if (!nq_search_run (half->search, stop, HANDFUL, &yield))
        return FALSE;
      add_words (pairs, half, yield.count);
    }
  if (pairs->shape.key_bits > 0)
    sort_words (pairs, half);
  else
    leave_unsorted (pairs, half);
  return TRUE;
}

/* The longer list makes the blocks: the more there are, the fewer keys each of them mixes. */
static gboolean
match_loads (const NqPairs *pairs, const NqStop *stop, guint64 *count)
{
  const Half *longer = pairs->upper.count > pairs->lower.count ? &pairs->upper : &pairs->lower;
  const Half *shorter = longer == &pairs->upper ? &pairs->lower : &pairs->upper;
  gsize block = pairs->steps->block_words;

  for (gsize start = 0; start < longer->count; start += block)
    {
      if (nq_stop_is_raised (stop))
        return FALSE;
      *count +=
          pairs->steps->match_block (&pairs->shape, longer->sorted.words + start,
                                     (int)MIN (block, longer->count - start), &shorter->sorted);
    }
  return TRUE;
}

gboolean
nq_pairs_count (NqPairs *pairs, const NqProblem *problem, const NqRoute *upper,
                const NqRoute *lower, const NqStop *stop, guint64 *count)
{
  int key_bits = choose_key_bits (pairs->steps, nq_mask_count (upper->rows | lower->rows));

  *count = 0;
  pairs->shape = choose_shape (problem->size, key_bits, upper, lower);
  nq_search_start (pairs->upper.search, problem, upper);
  pairs->shape.narrow = nq_search_is_narrow (pairs->upper.search);
  while (!nq_search_is_finished (pairs->upper.search))
    {
      if (!find_load (pairs, &pairs->upper, stop))
        return FALSE;
      nq_search_start (pairs->lower.search, problem, lower);
      while (pairs->upper.count > 0 && !nq_search_is_finished (pairs->lower.search))
        if (!find_load (pairs, &pairs->lower, stop) || !match_loads (pairs, stop, count))
          return FALSE;
    }
  return TRUE;
}
