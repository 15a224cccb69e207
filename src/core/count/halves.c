#include "core/count/halves.h"

#define MIN_ROWS_WITH_SYMMETRY 13
#define MIN_ROWS 16

/* Pairing must visit every set of columns, so it needs each of them to have many ways. */
gboolean
nq_halves_are_faster (const NqRemainder *remainder)
{
  int rows = nq_mask_count (remainder->rows);

  if (nq_problem_is_empty (&remainder->problem))
    return rows >= MIN_ROWS_WITH_SYMMETRY;
  return rows >= MIN_ROWS && nq_remainder_count_squares (remainder, remainder->rows) >= 14 * rows;
}

NqHalves
nq_halves_divide (const NqRemainder *remainder)
{
  NqMask lower_rows = remainder->rows;

  for (int i = 0; i < nq_mask_count (remainder->rows) / 2; i++)
    lower_rows &= lower_rows - 1;
  return (NqHalves){ .whole = *remainder,
                     .middle = nq_mask_first (lower_rows),
                     .symmetric = nq_problem_is_empty (&remainder->problem) };
}

static guint64
choose (int count, int chosen)
{
  guint64 ways = 1;

  for (int i = 0; i < chosen; i++)
    ways = ways * (count - i) / (i + 1);
  return ways;
}

guint32
nq_halves_count_shares (const NqHalves *halves)
{
  int count = nq_mask_count (halves->whole.columns);

  return (guint32)choose (count, count / 2);
}

/* The sets that have the first column are numbered first, and so on for each column. */
static NqMask
find_upper_columns (NqMask columns, guint64 number)
{
  int count = nq_mask_count (columns);
  int wanted = count / 2;
  guint64 sets = choose (count, wanted);
  NqMask chosen = 0;

  for (; wanted > 0; columns &= columns - 1, count--)
    {
      guint64 sets_with_column = sets * wanted / count;

      if (number < sets_with_column)
        {
          chosen |= columns & -columns;
          sets = sets_with_column;
          wanted--;
        }
      else
        {
          number -= sets_with_column;
          sets -= sets_with_column;
        }
    }
  return chosen;
}

static NqMask
mirror (NqMask mask, int size)
{
  NqMask image = 0;

  for (; mask != 0; mask &= mask - 1)
    image |= nq_mask_bit (size - 1 - nq_mask_first (mask));
  return image;
}

/* How many different images there are, or 0 unless the first is the least. */
static int
weigh_images (const NqMask *images, int count)
{
  int unchanged = 1;

  for (int i = 1; i < count; i++)
    {
      if (images[i] < images[0])
        return 0;
      unchanged += images[i] == images[0];
    }
  return count / unchanged;
}

static void
place_centre_queen (NqShare *share)
{
  int centre = share->problem.size / 2;

  nq_problem_place (&share->problem, (NqSquare){ centre, centre });
  share->lower.rows &= ~nq_mask_bit (centre);
  share->lower.columns &= ~nq_mask_bit (centre);
}

/* One mirror reverses the columns, and the other swaps the halves. An odd board's halves differ,
 * so there the queen of the middle column decides: a solution that has it above the centre stands
 * for its image, which has it below, and with a queen on the centre the halves are alike again. */
static int
weigh_by_symmetry (NqShare *share)
{
  int size = share->problem.size;
  NqMask upper = share->upper.columns;

  if (size % 2 != 0 && (upper & nq_mask_bit (size / 2)) != 0)
    return 2 * weigh_images ((NqMask[]){ upper, mirror (upper, size) }, 2);
  if (size % 2 != 0)
    place_centre_queen (share);
  return weigh_images ((NqMask[]){ upper, mirror (upper, size), share->lower.columns,
                                   mirror (share->lower.columns, size) },
                       4);
}

static void
keep_to_route (NqProblem *problem, const NqRoute *route)
{
  for (NqMask rows = route->rows; rows != 0; rows &= rows - 1)
    problem->allowed[nq_mask_first (rows)] &= route->columns;
}

gboolean
nq_halves_get_share (const NqHalves *halves, guint32 number, NqShare *share)
{
  const NqRemainder *whole = &halves->whole;
  NqMask rows = whole->rows & nq_mask_full (halves->middle);
  NqMask columns = find_upper_columns (whole->columns, number);

  share->problem = whole->problem;
  share->upper = (NqRoute){
    .goal = NQ_GOAL_DIAGONALS, .rows = rows, .columns = columns, .finishing_row = halves->middle - 1
  };
  share->lower = (NqRoute){ .goal = NQ_GOAL_DIAGONALS,
                            .rows = whole->rows & ~rows,
                            .columns = whole->columns & ~columns,
                            .upward = TRUE,
                            .finishing_row = halves->middle };
  share->weight = halves->symmetric ? weigh_by_symmetry (share) : 1;
  keep_to_route (&share->problem, &share->upper);
  keep_to_route (&share->problem, &share->lower);
  return share->weight > 0;
}

gboolean
nq_share_count (const NqShare *share, NqPairs *pairs, const NqStop *stop, guint64 *count)
{
  if (!nq_pairs_count (pairs, &share->problem, &share->upper, &share->lower, stop, count))
    return FALSE;
  *count *= share->weight;
  return TRUE;
}
