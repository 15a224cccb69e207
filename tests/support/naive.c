#include "naive.h"

static gboolean
is_safe (const guint8 *columns, int row, int column)
{
  for (int above = 0; above < row; above++)
    if (columns[above] == column || ABS (columns[above] - column) == row - above)
      return FALSE;
  return TRUE;
}

static void
extend (const NqProblem *problem, guint8 *columns, int row, GArray *solutions)
{
  if (row == problem->size)
    {
      NqBoard board = nq_board_from_columns (problem->size, columns);

      g_array_append_val (solutions, board);
      return;
    }
  for (int column = 0; column < problem->size; column++)
    if ((problem->allowed[row] >> column & 1) != 0 && is_safe (columns, row, column))
      {
        columns[row] = (guint8)column;
        extend (problem, columns, row + 1, solutions);
      }
}

GArray *
nq_naive_solutions (const NqProblem *problem)
{
  GArray *solutions = g_array_new (FALSE, FALSE, sizeof (NqBoard));
  guint8 columns[NQ_MAX_SIZE] = { 0 };

  extend (problem, columns, 0, solutions);
  return solutions;
}

guint64
nq_naive_count (const NqProblem *problem)
{
  g_autoptr (GArray) solutions = nq_naive_solutions (problem);

  return solutions->len;
}
