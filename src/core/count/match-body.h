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
#define CHUNK_VALUES (1 << NQ_CHUNK_BITS)

/* No word has this bit, so it can mark the unused places of a block. */
#define PADDING_BIT (WORD_BITS - 1)

typedef NqMask Masks __attribute__ ((vector_size (sizeof (Bits) / 2)));

typedef struct
{
  Bits by_key[1 << NQ_MAX_KEY_BITS];
  Bits by_chunk[NQ_MAX_CHUNKS][CHUNK_VALUES];
} Tables;

NQ_STEP Bits
load_masks (const NqMask *masks)
{
  Masks loaded;

  memcpy (&loaded, masks, sizeof loaded);
  return __builtin_convertvector(loaded, Bits);
}

NQ_STEP guint64
low_bits (int count)
{
  return ((guint64)1 << count) - 1;
}

/* The longest diagonals cross in the middle. They clash most often, so they make the best key. */
NQ_STEP void
split_middle (Bits mask, int width, int middle_bits, Bits *middle, Bits *rest)
{
  int start = (width - middle_bits) / 2;

  *middle = mask >> start & low_bits (middle_bits);
  *rest = (mask & low_bits (start)) | (mask >> middle_bits & ~low_bits (start));
}

NQ_STEP Bits
join_masks (NqWordShape shape, Bits first, Bits second)
{
  int first_key_bits = shape.key_bits / 2;
  Bits keys[2];
  Bits rests[2];

  split_middle (first, shape.width, first_key_bits, &keys[0], &rests[0]);
  split_middle (second, shape.width, shape.key_bits - first_key_bits, &keys[1], &rests[1]);
  return keys[0] | keys[1] << first_key_bits
         | (rests[0] | rests[1] << (shape.width - first_key_bits)) << shape.key_bits;
}

static void
make_words (NqWordShape shape, const NqMask *rising, const NqMask *falling, gboolean from_below,
            gsize count, guint64 *words)
{
  for (gsize i = 0; i < count; i += BITS_WORDS)
    {
      Bits up = load_masks (rising + i) & low_bits (shape.width);
      Bits down = load_masks (falling + i) >> 1;
      /* A line that rises when followed from above falls when followed from below. */
      Bits joined = from_below ? join_masks (shape, down, up) : join_masks (shape, up, down);

      memcpy (words + i, &joined, sizeof joined);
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

NQ_STEP void
fill_tables (Tables *tables, NqWordShape shape, int chunks, const Bits *slices)
{
  fill_table (tables->by_key, ~slices[PADDING_BIT], slices, shape.key_bits);
  for (int chunk = 0; chunk < chunks; chunk++)
    {
      int first = shape.key_bits + chunk * NQ_CHUNK_BITS;

      fill_table (tables->by_chunk[chunk], ~(Bits){ 0 }, slices + first,
                  CLAMP (2 * shape.width - first, 0, NQ_CHUNK_BITS));
    }
}

NQ_STEP Bits
look_up (const Tables *tables, int chunks, guint64 rest, Bits fitting)
{
#pragma GCC unroll 16
  for (int chunk = 0; chunk < chunks; chunk++)
    fitting &= tables->by_chunk[chunk][rest >> chunk * NQ_CHUNK_BITS & (CHUNK_VALUES - 1)];
  return fitting;
}

NQ_STEP guint64
match_in_chunks (NqWordShape shape, int chunks, const Bits *slices, const NqWords *others)
{
  Tables tables;
  Bits counts = { 0 };
  guint64 total = 0;

  fill_tables (&tables, shape, chunks, slices);
  for (int key = 0; key < 1 << shape.key_bits; key++)
    if (bits_any (tables.by_key[key]))
      for (guint32 i = others->starts[key]; i < others->starts[key + 1]; i++)
        counts += bits_count (
            look_up (&tables, chunks, others->words[i] >> shape.key_bits, tables.by_key[key]));
  for (int i = 0; i < BITS_WORDS; i++)
    total += counts[i];
  return total;
}

/* The number of chunks is made a constant, so that the look-ups are unrolled. */
static guint64
match_block (NqWordShape shape, const guint64 *block, int count, const NqWords *others)
{
  int rest_bits = 2 * shape.width - shape.key_bits;
  Bits slices[WORD_BITS];

  slice_block (block, count, slices);
#pragma GCC unroll 16
  for (int chunks = 4; chunks < NQ_MAX_CHUNKS; chunks++)
    if (rest_bits <= chunks * NQ_CHUNK_BITS)
      return match_in_chunks (shape, chunks, slices, others);
  return match_in_chunks (shape, NQ_MAX_CHUNKS, slices, others);
}
