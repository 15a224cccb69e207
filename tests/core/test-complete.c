#include "core/attacks.h"
#include "core/count/count.h"
#include "core/solve/complete.h"
#include "core/solve/huge.h"
#include "support/boards.h"
#include "support/naive.h"
#include "support/problems.h"

static void
assert_solves (const NqProblem *problem, const NqBoard *solution)
{
  g_assert_cmpint (solution->size, ==, problem->size);
  g_assert_true (nq_board_is_solved (solution));
  for (int row = 0; row < problem->size; row++)
    g_assert_cmphex (solution->rows[row] & ~problem->allowed[row], ==, 0);
}

static void
test_agrees_with_naive_search (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int solvable = 0;

  for (int i = 0; i < 1100; i++)
    {
      NqProblem problem =
          nq_test_random_problem (random, 1 + i % 11, g_rand_double_range (random, 0.3, 0.6));
      NqBoard solution;
      NqOutcome outcome = nq_complete (&problem, i, NULL, &solution);

      g_assert_cmpint (outcome, ==, nq_naive_count (&problem) > 0 ? NQ_FOUND : NQ_IMPOSSIBLE);
      if (outcome == NQ_FOUND)
        assert_solves (&problem, &solution);
      solvable += outcome == NQ_FOUND;
    }
  g_assert_cmpint (solvable, >, 200);
  g_assert_cmpint (solvable, <, 900);
}

static void
test_every_size (void)
{
  for (int size = 4; size <= NQ_MAX_SIZE; size++)
    {
      NqProblem problem = nq_problem_empty (size);
      NqBoard solution;

      g_assert_cmpint (nq_complete (&problem, size, NULL, &solution), ==, NQ_FOUND);
      assert_solves (&problem, &solution);
    }
}

static void
test_seeds_reach_every_solution (void)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  NqProblem problem = nq_problem_empty (8);
  NqBoard solution;

  for (guint64 seed = 0; seed < 3000; seed++)
    {
      g_assert_cmpint (nq_complete (&problem, seed, NULL, &solution), ==, NQ_FOUND);
      g_hash_table_add (seen, g_bytes_new (&solution, sizeof solution));
    }
  g_assert_cmpuint (g_hash_table_size (seen), ==, 92);
}

/* Whole diagonals blocked at random make hard problems. */
static NqProblem
block_diagonals (GRand *random, int size, double chance)
{
  NqProblem problem = nq_problem_empty (size);

  for (int slope = -1; slope <= 1; slope += 2)
    for (int start = -size; start < 2 * size; start++)
      if (g_rand_double (random) < chance)
        for (NqSquare at = { 0, start }; at.row < size; at.row++, at.column += slope)
          if (at.column >= 0 && at.column < size)
            nq_problem_block (&problem, at);
  return problem;
}

static void
test_verdict_outlasts_restarts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int long_searches[NQ_STOPPED] = { 0 };

  for (int i = 0; i < 100; i++)
    {
      NqProblem problem = block_diagonals (random, 19, 0.26);
      guint64 steps = G_MAXUINT64;
      NqBoard solution;
      NqOutcome outcome = nq_complete_within (&problem, 0, &steps, NULL, &solution);
      guint64 count;

      if (outcome == NQ_FOUND)
        assert_solves (&problem, &solution);
      else
        g_assert_cmpint (outcome, ==, nq_count_solutions (&problem, NULL, &count));
      long_searches[outcome] += G_MAXUINT64 - steps > 5000;
    }
  g_assert_cmpint (long_searches[NQ_FOUND], >, 0);
  g_assert_cmpint (long_searches[NQ_IMPOSSIBLE], >, 0);
}

static void
assert_impossible_at_once (const NqProblem *problem)
{
  guint64 steps = 1;
  NqBoard solution;

  g_assert_cmpint (nq_complete_within (problem, 0, &steps, NULL, &solution), ==, NQ_IMPOSSIBLE);
}

static void
test_too_few_lines (void)
{
  NqProblem few_columns = nq_problem_empty (32);
  NqProblem few_diagonals = few_columns;
  NqProblem few_anti_diagonals = few_columns;

  for (NqSquare at = { 0 }; at.row < 32; at.row++)
    for (at.column = 0; at.column < 32; at.column++)
      {
        if (at.row < 17 && at.column < 16)
          nq_problem_block (&few_columns, at);
        nq_problem_block ((at.row + at.column) % 2 != 0 ? &few_diagonals : &few_anti_diagonals, at);
      }
  assert_impossible_at_once (&few_columns);
  assert_impossible_at_once (&few_diagonals);
  assert_impossible_at_once (&few_anti_diagonals);
}

static void
test_stopped_is_not_impossible (void)
{
  NqProblem problem = nq_problem_empty (NQ_MAX_SIZE);
  guint64 steps = 5;
  NqStop stop = { 0 };
  NqBoard solution;

  g_assert_cmpint (nq_complete_within (&problem, 0, &steps, NULL, &solution), ==, NQ_STOPPED);
  g_assert_cmpuint (steps, ==, 0);
  nq_stop_raise (&stop);
  g_assert_cmpint (nq_complete (&problem, 0, &stop, &solution), ==, NQ_STOPPED);
}

static void
test_huge_boards (void)
{
  for (guint32 size = NQ_MAX_SIZE + 1; size < 200; size++)
    {
      g_autoptr (NqHugeBoard) board = nq_huge_board_new (size);

      nq_huge_board_solve (board, size);
      g_assert_true (nq_huge_board_verify (board));
      for (NqSquare a = { 0 }; a.row < (int)size; a.row++)
        {
          a.column = (int)board->columns[a.row];
          g_assert_cmpuint (board->columns[a.row], <, size);
          for (int row = 0; row < a.row; row++)
            g_assert_cmpint (nq_line_between (a, (NqSquare){ row, (int)board->columns[row] }), ==,
                             NQ_LINE_NONE);
        }
    }
}

static gboolean
verify_with_step (NqHugeBoard *board, guint32 step)
{
  for (guint32 row = 0; row < board->size; row++)
    board->columns[row] = (board->size - 1 + row * step) % board->size;
  return nq_huge_board_verify (board);
}

/* On a board of prime size, every step gives a solution but those along a line. */
static void
test_verification_sees_each_fault (void)
{
  g_autoptr (NqHugeBoard) board = nq_huge_board_new (37);

  g_assert_false (verify_with_step (board, 0));
  g_assert_false (verify_with_step (board, 1));
  g_assert_false (verify_with_step (board, 36));
  g_assert_true (verify_with_step (board, 2));
  board->columns[36] = 37;
  g_assert_false (nq_huge_board_verify (board));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/complete/agrees-with-naive-search", test_agrees_with_naive_search);
  g_test_add_func ("/complete/every-size", test_every_size);
  g_test_add_func ("/complete/seeds-reach-every-solution", test_seeds_reach_every_solution);
  g_test_add_func ("/complete/verdict-outlasts-restarts", test_verdict_outlasts_restarts);
  g_test_add_func ("/complete/too-few-lines", test_too_few_lines);
  g_test_add_func ("/complete/stopped-is-not-impossible", test_stopped_is_not_impossible);
  g_test_add_func ("/huge/boards", test_huge_boards);
  g_test_add_func ("/huge/verification-sees-each-fault", test_verification_sees_each_fault);
  return g_test_run ();
}
