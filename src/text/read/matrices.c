#include "text/read/matrices.h"

#include "core/attacks.h"

#define SMALLEST_SOLVABLE 4

static int
count_value (const int *values, int count, int value)
{
  int found = 0;

  for (int i = 0; i < count; i++)
    found += values[i] == value;
  return found;
}

static void
survey_row (NqMatrixSurvey *survey, const int *values, int count)
{
  survey->rows++;
  survey->rows_with_one_queen += count_value (values, count, 0) == count - 1;
  survey->has_nine |= count_value (values, count, 9) > 0;
  survey->run = count == survey->width ? survey->run + 1 : 1;
  survey->width = count;
  survey->has_square |= survey->run == count;
  survey->has_most_of_square |= survey->run > MAX (2, count / 2);
}

/* The queen may be any one number, or the number of its row. */
static void
survey_other_queen (NqMatrixSurvey *survey, const int *values, int count)
{
  int column = 0;

  if (count < SMALLEST_SOLVABLE || count > NQ_MAX_SIZE
      || count_value (values, count, 0) != count - 1)
    {
      survey->sparse_rows = 0;
      return;
    }
  while (values[column] == 0)
    column++;
  if (survey->sparse_rows == 0 || count != survey->sparse.size
      || (values[column] != survey->sparse_queen && values[column] != survey->sparse_rows + 1))
    {
      survey->sparse = nq_board_empty (count);
      survey->sparse_rows = 0;
      survey->sparse_queen = values[column];
    }
  survey->sparse.rows[survey->sparse_rows++] = nq_mask_bit (column);
  if (survey->sparse_rows == count && values[column] > 1 && nq_board_is_solved (&survey->sparse))
    survey->has_other_queen = TRUE;
  survey->sparse_rows %= count;
}

static gboolean
holds_matrices (const NqMatrixSurvey *survey)
{
  return survey->rows >= 2 * survey->lists
         && (survey->has_square
             || (survey->lists == 0 && survey->width > 4 && (int)survey->rows + 1 >= survey->width)
             || (survey->has_most_of_square && survey->rows_with_one_queen + 1 >= survey->rows));
}

static void
add_row (NqGrids *grids, const NqTextLine *line, const int *values, int count, int least_queen)
{
  NqRow row = { .width = MIN (count, G_MAXUINT16), .in_digits = TRUE };

  for (int column = 0; column < count; column++)
    if (values[column] >= least_queen)
      {
        row.queens |= column < NQ_MAX_SIZE ? nq_mask_bit (column) : 0;
        row.has_queen = TRUE;
      }
  nq_grids_add_row (grids, line, row);
}

/* The size of a board that is written row after row on one line; 0 if this is none. */
static int
find_flat_size (const int *values, int count)
{
  int size = SMALLEST_SOLVABLE;

  while (size * size < count)
    size++;
  if (size * size != count)
    return 0;
  if (count > NQ_MAX_SIZE)
    return 2 * count_value (values, count, 1) >= size ? size : 0;
  for (const int *row = values; row < values + count; row += size)
    if (count_value (row, size, 0) != size - 1)
      return 0;
  return size;
}

gboolean
nq_matrix_read (NqMatrixSurvey *survey, NqGrids *grids, const NqTextLine *line, const int *values,
                int count)
{
  gboolean in_digits = count_value (values, count, 0) + count_value (values, count, 1)
                           + count_value (values, count, 9)
                       == count;
  int flat_size = in_digits ? find_flat_size (values, count) : 0;

  if (grids->surveying)
    {
      if (!survey->has_other_queen)
        survey_other_queen (survey, values, count);
      if (!in_digits)
        survey->lists += values[count - 1] != values[0] + count - 1 || count < 3;
      else if (flat_size == 0 || count <= NQ_MAX_SIZE)
        survey_row (survey, values, count);
      return in_digits;
    }

  if (survey->has_other_queen && count > 2 && count_value (values, count, 0) >= count - 2
      && count_value (values, count, 0) > 1)
    add_row (grids, line, values, count, 1);
  else if (flat_size > 0 && (count > NQ_MAX_SIZE || !holds_matrices (survey)))
    for (const int *row = values; row < values + count; row += flat_size)
      add_row (grids, line, row, flat_size, 1);
  else if (in_digits && holds_matrices (survey) && (count > 2 || survey->width == 2))
    add_row (grids, line, values, count, survey->has_nine ? 9 : 1);
  else
    return FALSE;
  return TRUE;
}
