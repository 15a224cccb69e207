#include "core/cursor.h"
#include "support/boards.h"
#include "support/naive.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cursor/seek", test_seek);
  return g_test_run ();
}
