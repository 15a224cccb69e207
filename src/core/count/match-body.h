/* Counting the pairs of words that share no bit, written once for every kernel.
 *
 * A block of words is turned on its side, so that one vector says which of them have a given bit.
 * From those come tables that say, for every value of a few bits, which words of the block have
 * none of them. Another word then meets the whole block in one look-up for each chunk of its bits.
 * Both sides are sorted by their keys, so for most keys nothing in the block fits, and all the
 * words with that key are passed over.
 *
 * The including file defines Bits, a vector of 64-bit words, and the bits_ functions. */
#pragma once

#define WORD_BITS 64
#define BITS_WORDS ((int)(sizeof (Bits) / sizeof (guint64)))
#define BLOCK_WORDS (WORD_BITS * BITS_WORDS)
#define CHUNK_BITS 6
#define CHUNK_VALUES (1 << CHUNK_BITS)

/* The chunks of the longest words reach a little past their end. */
#define MAX_CHUNKS (WORD_BITS / CHUNK_BITS + 1)
#define SLICES (MAX_CHUNKS * CHUNK_BITS)

/* Vectors of words that are made side by side. */
#define GROUP 8
#define GROUP_WORDS ((gsize)GROUP * BITS_WORDS)
G_STATIC_ASSERT (GROUP_WORDS <= NQ_WORDS_ROOM);

/* No word has this bit, so it can mark the unused places of a block. */
#define PADDING_BIT (WORD_BITS - 1)

typedef NqMask Masks __attribute__ ((vector_size (sizeof (Bits) / 2)));
typedef guint16 NarrowMasks __attribute__ ((vector_size (sizeof (Bits) / 4)));

typedef struct
{
  Bits by_key[1 << NQ_MAX_KEY_BITS];
  Bits by_chunk[MAX_CHUNKS][CHUNK_VALUES];
} Tables;

NQ_STEP Bits
load_masks (const NqMask *masks, gboolean narrow, gsize first)
{
  NarrowMasks narrow_masks;
  Masks wide_masks;

  if (narrow)
    {
      memcpy (&narrow_masks, (const guint16 *)masks + first, sizeof narrow_masks);
      wide_masks = __builtin_convertvector(narrow_masks, Masks);
    }
  else
    memcpy (&wide_masks, masks + first, sizeof wide_masks);
  return __builtin_convertvector(wide_masks, Bits);
}

/* Several vectors at a time, because each swap has to wait for the one before. */
NQ_STEP void
gather_keys (const NqWordShape *shape, Bits *group)
{
  for (int i = 0; i < shape->key_bits; i++)
    {
      int distance = 2 * shape->width - 1 - i - shape->swaps[i];
      guint64 bit = (guint64)1 << shape->swaps[i];

#pragma GCC unroll 16
      for (int j = 0; j < GROUP; j++)
        {
          Bits differ = (group[j] >> distance ^ group[j]) & bit;

          group[j] ^= differ ^ differ << distance;
        }
    }
}

static void
make_words (const NqWordShape *shape, const NqMask *rising, const NqMask *falling,
            gboolean from_below, gsize count, guint64 *words)
{
  /* A line that rises when followed from above falls when followed from below. */
  int rising_place = from_below ? shape->width : 0;
  int falling_place = shape->width - rising_place;
  guint64 crossing = nq_mask_full (shape->width);

  for (gsize i = 0; i < count; i += GROUP_WORDS)
    {
      Bits group[GROUP];

#pragma GCC unroll 16
      for (gsize j = 0; j < GROUP; j++)
        group[j] = (load_masks (rising, shape->narrow, i + j * BITS_WORDS) & crossing)
                       << rising_place
                   | load_masks (falling, shape->narrow, i + j * BITS_WORDS) >> 1 << falling_place;
      gather_keys (shape, group);
#pragma GCC unroll 16
      for (gsize j = 0; j < GROUP; j++)
        memcpy (words + i + j * BITS_WORDS, &group[j], sizeof (Bits));
    }
}

/* Transposes a 64 by 64 matrix of bits in each lane, by swapping ever smaller corners. */
NQ_STEP void
transpose (Bits *matrix)
{
  guint64 corner = G_MAXUINT32;

#pragma GCC unroll 16
  for (int side = WORD_BITS / 2; side > 0; side /= 2)
    {
      for (int start = 0; start < WORD_BITS; start += 2 * side)
        for (int i = start; i < start + side; i++)
          {
            Bits change = (matrix[i] >> side ^ matrix[i + side]) & corner;

            matrix[i] ^= change << side;
            matrix[i + side] ^= change;
          }
      corner ^= corner << side / 2;
    }
}

/* Afterwards slices[b] has a bit for each word of the block that has bit b. */
NQ_STEP void
slice_block (const guint64 *block, int count, Bits *slices)
{
  for (int i = count / BITS_WORDS; i < WORD_BITS; i++)
    slices[i] = (Bits){ 0 } | (guint64)1 << PADDING_BIT;
  memcpy (slices, block, count * sizeof *block);
  transpose (slices);
  for (int i = WORD_BITS; i < SLICES; i++)
    slices[i] = (Bits){ 0 };
}

NQ_STEP void
fill_table (Bits *table, Bits candidates, const Bits *slices, int bits)
{
  table[0] = candidates;
  for (int bit = 0; bit < bits; bit++)
    {
      Bits without = ~slices[bit];

      for (int value = 0; value < 1 << bit; value++)
        table[(1 << bit) + value] = table[value] & without;
    }
}

/* The entry for a value is that for its low bits and that for its high bits together, and those few
 * stay in registers. */
NQ_STEP void
fill_chunk_table (Bits *table, const Bits *slices)
{
  enum
  {
    BITS = CHUNK_BITS / 2,
    VALUES = 1 << BITS
  };
  Bits low[VALUES];
  Bits high[VALUES];

  fill_table (low, ~(Bits){ 0 }, slices, BITS);
  fill_table (high, ~(Bits){ 0 }, slices + BITS, BITS);
  for (int i = 0; i < VALUES; i++)
#pragma GCC unroll 16
    for (int j = 0; j < VALUES; j++)
      table[i * VALUES + j] = high[i] & low[j];
}

NQ_STEP void
fill_tables (Tables *tables, const NqWordShape *shape, int chunks, const Bits *slices)
{
  fill_table (tables->by_key, ~slices[PADDING_BIT], slices + shape->rest_bits, shape->key_bits);
  for (gsize chunk = 0; chunk < (gsize)chunks; chunk++)
    fill_chunk_table (tables->by_chunk[chunk], slices + chunk * CHUNK_BITS);
}

/* A rotation and a mask give the entry's offset in bytes, which is one instruction fewer than
 * compilers need for an index. */
NQ_STEP Bits
read_entry (const Bits *table, guint64 word, int first_bit)
{
  guint turn = (first_bit - __builtin_ctz (sizeof (Bits))) & (WORD_BITS - 1);
  guint64 offset =
      (word >> turn | word << (-turn & (WORD_BITS - 1))) & (CHUNK_VALUES - 1) * sizeof (Bits);

  return *(const Bits *)((const char *)table + offset);
}

NQ_STEP Bits
look_up (const Tables *tables, int chunks, guint64 word, Bits fitting)
{
#pragma GCC unroll 16
  for (int chunk = 0; chunk < chunks; chunk++)
    fitting &= read_entry (tables->by_chunk[chunk], word, chunk * CHUNK_BITS);
  return fitting;
}

NQ_STEP guint64
match_in_chunks (const NqWordShape *shape, int chunks, const Bits *slices, const NqWords *others)
{
  Tables tables;
  Bits counts = { 0 };
  guint64 total = 0;

  fill_tables (&tables, shape, chunks, slices);
  for (int key = 0; key < 1 << shape->key_bits; key++)
    if (bits_any (tables.by_key[key]))
      for (guint32 i = others->starts[key]; i < others->starts[key + 1]; i++)
        counts += bits_count (look_up (&tables, chunks, others->words[i], tables.by_key[key]));
  for (int i = 0; i < BITS_WORDS; i++)
    total += counts[i];
  return total;
}

/* The number of chunks is made a constant, so that the look-ups are unrolled. */
static guint64
match_block (const NqWordShape *shape, const guint64 *block, int count, const NqWords *others)
{
  int rest_bits = shape->rest_bits;
  Bits slices[SLICES];

  slice_block (block, count, slices);
  if (rest_bits <= 4 * CHUNK_BITS)
    return match_in_chunks (shape, 4, slices, others);
  if (rest_bits <= 5 * CHUNK_BITS)
    return match_in_chunks (shape, 5, slices, others);
  if (rest_bits <= 6 * CHUNK_BITS)
    return match_in_chunks (shape, 6, slices, others);
  if (rest_bits <= 8 * CHUNK_BITS)
    return match_in_chunks (shape, 8, slices, others);
  return match_in_chunks (shape, MAX_CHUNKS, slices, others);
}
