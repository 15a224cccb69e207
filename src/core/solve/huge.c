/* The columns stay a permutation, so only diagonals can clash. Each row in turn takes an unused
 * column that is free, which needs about three tries on average (Sosič and Gu, 1994). Only the last
 * few rows can find none, and each of those trades columns with a row above. */
#include "core/solve/huge.h"

#include "core/solve/random.h"

/* A row that is still stuck after this many tries makes the search start again. */
#define MOST_TRADES 2000

/* How many tries ahead a diagonal's word is fetched from memory. */
#define LOOK_AHEAD 24

static gsize
count_words (guint32 size)
{
  return 5 * (gsize)size / 64 + 1;
}

gsize
nq_huge_board_memory (guint32 size)
{
  return size * sizeof (guint32) + count_words (size) * sizeof (guint64);
}

NqHugeBoard *
nq_huge_board_new (guint32 size)
{
  g_autoptr (NqHugeBoard) board = g_new (NqHugeBoard, 1);

  g_assert (size > NQ_MAX_SIZE && size <= NQ_HUGE_MAX_SIZE);
  board->size = size;
  board->columns = g_try_new (guint32, size);
  board->taken = g_try_new (guint64, count_words (size));
  return board->columns != NULL && board->taken != NULL ? g_steal_pointer (&board) : NULL;
}

void
nq_huge_board_free (NqHugeBoard *board)
{
  g_free (board->columns);
  g_free (board->taken);
  g_free (board);
}

static inline guint32
diagonal_bit (const NqHugeBoard *board, guint32 row, guint32 column)
{
  return board->size + column - row;
}

static inline guint32
anti_diagonal_bit (const NqHugeBoard *board, guint32 row, guint32 column)
{
  return 2 * board->size + column + row;
}

static inline guint32
column_bit (const NqHugeBoard *board, guint32 column)
{
  return 4 * board->size + column;
}

static inline guint64
get_bit (const NqHugeBoard *board, guint32 bit)
{
  return board->taken[bit / 64] >> bit % 64 & 1;
}

static inline void
flip_bit (NqHugeBoard *board, guint32 bit)
{
  board->taken[bit / 64] ^= (guint64)1 << bit % 64;
}

static void
clear_bits (NqHugeBoard *board)
{
  memset (board->taken, 0, count_words (board->size) * sizeof (guint64));
}

static inline gboolean
is_free (const NqHugeBoard *board, guint32 row, guint32 column)
{
  return (get_bit (board, diagonal_bit (board, row, column))
          | get_bit (board, anti_diagonal_bit (board, row, column)))
         == 0;
}

/* Places a queen on a free square, or lifts the one that is there. */
static inline void
toggle_queen (NqHugeBoard *board, guint32 row, guint32 column)
{
  flip_bit (board, diagonal_bit (board, row, column));
  flip_bit (board, anti_diagonal_bit (board, row, column));
}

/* Always on the board, even if the columns are not. */
static inline guint32
column_ahead (const NqHugeBoard *board, guint32 row)
{
  guint32 last = board->size - 1;
  guint32 column = board->columns[MIN (row + LOOK_AHEAD, last)];

  return MIN (column, last);
}

/* A few rows more or less hardly ever change the cache line. Unless it is inlined early, GCC
 * takes this for a function without effect and drops it. */
G_ALWAYS_INLINE static inline void
prefetch_diagonals (const NqHugeBoard *board, guint32 row, guint32 column)
{
  __builtin_prefetch (&board->taken[diagonal_bit (board, row, column) / 64]);
  __builtin_prefetch (&board->taken[anti_diagonal_bit (board, row, column) / 64]);
}

static inline void
swap_columns (NqHugeBoard *board, guint32 a, guint32 b)
{
  guint32 column = board->columns[a];

  board->columns[a] = board->columns[b];
  board->columns[b] = column;
}

static void
shuffle_columns (NqHugeBoard *board, NqRandom *random)
{
  for (guint32 row = 0; row < board->size; row++)
    {
      board->columns[row] = row;
      swap_columns (board, row, nq_random_below (random, row + 1));
    }
}

/* The unused columns are those from columns[row] on. As they are shuffled, *next can go round
 * them in order, which is as good as at random and lets the memory keep up. */
static gboolean
take_free_column (NqHugeBoard *board, guint32 row, guint32 *next)
{
  for (guint32 tries = board->size - row; tries > 0; tries--)
    {
      guint32 at = *next >= row && *next < board->size ? *next : row;

      prefetch_diagonals (board, row, column_ahead (board, at));
      *next = at + 1;
      if (is_free (board, row, board->columns[at]))
        {
          swap_columns (board, row, at);
          toggle_queen (board, row, board->columns[row]);
          return TRUE;
        }
    }
  return FALSE;
}

/* Gives `row` the column of a row above, and that row the unused columns[row], if both are free. */
static gboolean
trade_with (NqHugeBoard *board, guint32 row, guint32 above)
{
  guint32 unused = board->columns[row];
  guint32 wanted = board->columns[above];

  if (!is_free (board, row, wanted) || !is_free (board, above, unused)
      || row - above == MAX (wanted, unused) - MIN (wanted, unused))
    return FALSE;
  toggle_queen (board, above, wanted);
  toggle_queen (board, above, unused);
  toggle_queen (board, row, wanted);
  swap_columns (board, row, above);
  return TRUE;
}

static gboolean
trade_for_column (NqHugeBoard *board, guint32 row, NqRandom *random)
{
  for (int tries = 0; tries < MOST_TRADES; tries++)
    {
      swap_columns (board, row, row + nq_random_below (random, board->size - row));
      if (trade_with (board, row, nq_random_below (random, row)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
attempt (NqHugeBoard *board, NqRandom *random)
{
  guint32 next = 0;

  clear_bits (board);
  shuffle_columns (board, random);
  for (guint32 row = 0; row < board->size; row++)
    if (!take_free_column (board, row, &next) && !trade_for_column (board, row, random))
      return FALSE;
  return TRUE;
}

void
nq_huge_board_solve (NqHugeBoard *board, guint64 seed)
{
  NqRandom random = { seed };

  while (!attempt (board, &random))
    continue;
}

gboolean
nq_huge_board_verify (NqHugeBoard *board)
{
  clear_bits (board);
  for (guint32 row = 0; row < board->size; row++)
    {
      guint32 column = board->columns[row];
      guint32 ahead = column_ahead (board, row);

      prefetch_diagonals (board, row, ahead);
      __builtin_prefetch (&board->taken[column_bit (board, ahead) / 64]);
      if (column >= board->size || get_bit (board, column_bit (board, column)) != 0
          || !is_free (board, row, column))
        return FALSE;
      flip_bit (board, column_bit (board, column));
      toggle_queen (board, row, column);
    }
  return TRUE;
}
