#include "core/count/pairs.h"

/* A half with more ways than this is taken a load at a time. */
#define LOAD (1 << 19)
#define CAPACITY (LOAD + NQ_YIELD_ROOM)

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
  NqYield yield;
  guint64 *unsorted;
};

NqPairs *
nq_pairs_new (const NqSteps *steps)
{
  NqPairs *pairs = g_new0 (NqPairs, 1);

  pairs->steps = steps;
  pairs->upper.search = nq_search_new (steps);
  pairs->lower.search = nq_search_new (steps);
  pairs->upper.sorted.words = g_new (guint64, CAPACITY);
  pairs->lower.sorted.words = g_new (guint64, CAPACITY);
  pairs->unsorted = g_new (guint64, CAPACITY);
  pairs->yield.masks[0] = g_new (NqMask, CAPACITY);
  pairs->yield.masks[1] = g_new (NqMask, CAPACITY);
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
  g_free (pairs->yield.masks[0]);
  g_free (pairs->yield.masks[1]);
  g_free (pairs);
}

static NqWordShape
choose_shape (int size, gsize count)
{
  int key_bits = CLAMP ((int)g_bit_storage (count) - 7, 2, NQ_MAX_KEY_BITS);

  return (NqWordShape){ .width = size - 1, .key_bits = key_bits };
}

/* A counting sort. */
static void
sort_by_key (const guint64 *words, gsize count, int key_bits, NqWords *sorted)
{
  guint32 *starts = sorted->starts;
  guint last_key = nq_mask_full (key_bits);

  memset (starts, 0, (last_key + 2) * sizeof *starts);
  for (gsize i = 0; i < count; i++)
    starts[words[i] & last_key]++;
  for (guint key = 0; key <= last_key; key++)
    starts[key + 1] += starts[key];
  for (gsize i = 0; i < count; i++)
    sorted->words[--starts[words[i] & last_key]] = words[i];
}

static gboolean
find_load (NqPairs *pairs, Half *half, const NqStop *stop)
{
  pairs->yield.count = 0;
  if (!nq_search_run (half->search, stop, LOAD, &pairs->yield))
    return FALSE;
  half->count = pairs->yield.count;
  return TRUE;
}

static void
sort_load (NqPairs *pairs, Half *half)
{
  pairs->steps->make_words (pairs->shape, pairs->yield.masks[0], pairs->yield.masks[1],
                            half == &pairs->lower, half->count, pairs->unsorted);
  sort_by_key (pairs->unsorted, half->count, pairs->shape.key_bits, &half->sorted);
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
          pairs->steps->match_block (pairs->shape, longer->sorted.words + start,
                                     (int)MIN (block, longer->count - start), &shorter->sorted);
    }
  return TRUE;
}

static gboolean
match_lower_half (NqPairs *pairs, const NqStop *stop, guint64 *count)
{
  while (!nq_search_is_finished (pairs->lower.search))
    {
      if (!find_load (pairs, &pairs->lower, stop))
        return FALSE;
      sort_load (pairs, &pairs->lower);
      if (!match_loads (pairs, stop, count))
        return FALSE;
    }
  return TRUE;
}

gboolean
nq_pairs_count (NqPairs *pairs, const NqProblem *problem, const NqRoute *upper,
                const NqRoute *lower, const NqStop *stop, guint64 *count)
{
  *count = 0;
  nq_search_start (pairs->upper.search, problem, upper);
  while (!nq_search_is_finished (pairs->upper.search))
    {
      if (!find_load (pairs, &pairs->upper, stop))
        return FALSE;
      if (pairs->upper.count == 0)
        break;
      pairs->shape = choose_shape (problem->size, pairs->upper.count);
      sort_load (pairs, &pairs->upper);
      nq_search_start (pairs->lower.search, problem, lower);
      if (!match_lower_half (pairs, stop, count))
        return FALSE;
    }
  return TRUE;
}
