#include "core/cursor.h"
#include "support/boards.h"
#include "support/naive.h"
#include "support/problems.h"

static void
assert_yields_from (NqCursor *cursor, GArray *expected, guint first)
{
  for (guint i = first; i < expected->len; i++)
    {
      NqBoard board;

      g_assert_cmpint (nq_cursor_next (cursor, NULL), ==, NQ_FOUND);
      board = nq_board_from_columns (cursor->problem.size, cursor->columns);
      g_assert_true (nq_board_equal (&board, &g_array_index (expected, NqBoard, i)));
    }
  g_assert_cmpint (nq_cursor_next (cursor, NULL), ==, NQ_IMPOSSIBLE);
}

static guint
count_before (GArray *solutions, const guint8 *prefix, int length)
{
  guint before = 0;

  for (guint i = 0; i < solutions->len; i++)
    {
      guint8 columns[NQ_MAX_SIZE];

      nq_board_to_columns (&g_array_index (solutions, NqBoard, i), columns);
      before += memcmp (columns, prefix, length) < 0;
    }
  return before;
}

static void
test_seek (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 90; round++)
    {
      int size = 1 + round % 9;
      NqProblem problem = nq_test_random_problem (random, size, 0.08);
      g_autoptr (GArray) expected = nq_naive_solutions (&problem);
      guint8 prefix[NQ_MAX_SIZE];
      NqCursor cursor;

      nq_cursor_init (&cursor, &problem);
      for (int length = 0; length <= size; length++)
        {
          for (int row = 0; row < length; row++)
            prefix[row] = (guint8)g_rand_int_range (random, 0, size);
          nq_cursor_seek (&cursor, prefix, length);
          assert_yields_from (&cursor, expected, count_before (expected, prefix, length));
        }
      for (guint i = 0; i < expected->len; i += 7)
        {
          nq_board_to_columns (&g_array_index (expected, NqBoard, i), prefix);
          nq_cursor_seek (&cursor, prefix, size);
          assert_yields_from (&cursor, expected, i);
        }
    }
}

static void
test_first_solutions (void)
{
  g_autoptr (GPtrArray) table = nq_test_read_table ("A141843_lex_first.tsv");

  for (int size = 4; size <= (g_test_slow () ? NQ_MAX_SIZE : 29); size++)
    {
      GStrv cells = g_ptr_array_index (table, size - 1);
      NqBoard expected = nq_test_board (cells[1]);
      NqProblem problem = nq_problem_empty (size);
      NqCursor cursor;

      nq_cursor_init (&cursor, &problem);
      g_assert_cmpint (nq_cursor_next (&cursor, NULL), ==, NQ_FOUND);
      for (int row = 0; row < size; row++)
        g_assert_cmphex (nq_mask_bit (cursor.columns[row]), ==, expected.rows[row]);
    }
}

/* Row by row, this would try every placement of the 31 rows above. */
static void
test_dead_last_row (void)
{
  NqProblem problem = nq_problem_empty (NQ_MAX_SIZE);
  NqCursor cursor;

  problem.allowed[NQ_MAX_SIZE - 1] = 0;
  nq_cursor_init (&cursor, &problem);
  g_assert_cmpint (nq_cursor_next (&cursor, NULL), ==, NQ_IMPOSSIBLE);
}

static void
test_resumes_after_stop (void)
{
  NqProblem problem = nq_problem_empty (6);
  g_autoptr (GArray) expected = nq_naive_solutions (&problem);
  NqStop stop = { TRUE };
  NqCursor cursor;

  nq_cursor_init (&cursor, &problem);
  g_assert_cmpint (nq_cursor_next (&cursor, NULL), ==, NQ_FOUND);
  g_assert_cmpint (nq_cursor_next (&cursor, &stop), ==, NQ_STOPPED);
  assert_yields_from (&cursor, expected, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cursor/seek", test_seek);
  g_test_add_func ("/cursor/first-solutions", test_first_solutions);
  g_test_add_func ("/cursor/dead-last-row", test_dead_last_row);
  g_test_add_func ("/cursor/resumes-after-stop", test_resumes_after_stop);
  return g_test_run ();
}
