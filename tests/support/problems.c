#include "problems.h"

#include "boards.h"
#include "core/symmetry.h"

NqProblem
nq_test_random_problem (GRand *random, int size, double chance)
{
  NqBoard blocked = nq_test_random_board (random, size, chance);
  NqProblem problem = nq_problem_empty (size);

  for (int row = 0; row < size; row++)
    problem.allowed[row] &= ~blocked.rows[row];
  return problem;
}

static NqBoard
random_image_of_first_solution (GRand *random, int size)
{
  g_autoptr (GPtrArray) rows = nq_test_read_table ("A141843_lex_first.tsv");
  GStrv cells = rows->pdata[size - 1];
  NqBoard first = nq_test_board (cells[1]);

  return nq_symmetry_map_board (g_rand_int_range (random, 0, NQ_SYMMETRY_COUNT), &first);
}

NqProblem
nq_test_solvable_problem (GRand *random, int size, int free_rows, double chance)
{
  NqBoard solution = random_image_of_first_solution (random, size);
  NqProblem problem = nq_test_random_problem (random, size, chance);

  for (int row = 0; row < size; row++)
    {
      problem.allowed[row] |= solution.rows[row];
      if (g_rand_int_range (random, 0, size - row) < free_rows)
        free_rows--;
      else
        nq_problem_place (&problem, (NqSquare){ row, nq_mask_first (solution.rows[row]) });
    }
  return problem;
}
