#include "core/scan.h"
#include "core/symmetry.h"
#include "support/naive.h"
#include "support/problems.h"

/* The set's solutions as paths, in the order of that direction. */
static GArray *
expected_paths (const NqSolutionSet *set, NqDirection direction)
{
  g_autoptr (GArray) boards = nq_naive_solutions (&set->problem);
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (NqPath));

  for (guint i = 0; i < boards->len; i++)
    {
      const NqBoard *board = &g_array_index (boards, NqBoard, i);
      NqBoard least = nq_symmetry_least_image (board);
      NqPath path = NQ_PATH_START;

      nq_board_to_columns (board, path.columns);
      if (!set->fundamental || nq_board_equal (board, &least))
        g_array_insert_val (paths, direction == NQ_FORWARD ? paths->len : 0, path);
    }
  return paths;
}

static void
check_scans (const NqSolutionSet *set, NqDirection direction)
{
  g_autoptr (GArray) expected = expected_paths (set, direction);

  for (guint start = 0; start <= expected->len; start += 1 + expected->len / 12)
    {
      NqScan scan;
      NqPath path;

      nq_scan_init (&scan, set, direction,
                    start > 0 ? &g_array_index (expected, NqPath, start - 1) : NULL);
      for (guint i = start; i < expected->len; i++)
        {
          g_assert_cmpint (nq_scan_next (&scan, NULL, &path), ==, NQ_FOUND);
          g_assert_cmpint (nq_path_compare (&path, &g_array_index (expected, NqPath, i)), ==, 0);
        }
      g_assert_cmpint (nq_scan_next (&scan, NULL, &path), ==, NQ_IMPOSSIBLE);
    }
}

static void
test_both_ways (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int size = 1; size <= 9; size++)
    for (NqDirection direction = NQ_FORWARD; direction <= NQ_BACKWARD; direction++)
      {
        check_scans (&(NqSolutionSet){ nq_problem_empty (size) }, direction);
        check_scans (&(NqSolutionSet){ nq_problem_empty (size), TRUE }, direction);
        check_scans (&(NqSolutionSet){ nq_test_random_problem (random, size, 0.1) }, direction);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scan/both-ways", test_both_ways);
  return g_test_run ();
}
