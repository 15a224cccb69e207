#include "core/attacks.h"
#include "core/notation.h"
#include "core/symmetry.h"
#include "support/boards.h"
#include "support/naive.h"

static void
test_one_diagonal (void)
{
  NqBoard board = nq_test_board ("1 2 3 4");
  NqConflicts conflicts;

  nq_conflicts_find (&board, &conflicts);
  g_assert_cmpint (conflicts.count, ==, 1);
  g_assert_cmpint (conflicts.pairs, ==, 6);
  g_assert_cmpint (conflicts.lines[0].line, ==, NQ_LINE_DIAGONAL);
  g_assert_true (nq_square_equal (conflicts.lines[0].last, (NqSquare){ 3, 3 }));
}

static int
count_pairs (const NqBoard *board)
{
  int pairs = 0;

  for (NqSquare a = NQ_SQUARE_START; nq_board_next (board, &a);)
    for (NqSquare b = a; nq_board_next (board, &b);)
      pairs += a.row == b.row || a.column == b.column
               || ABS (a.row - b.row) == ABS (a.column - b.column);
  return pairs;
}

static void
test_conflicts_match_pairs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 640; round++)
    {
      int size = 1 + round % NQ_MAX_SIZE;
      NqBoard board = nq_test_random_board (random, size, round < 32 ? 1 : 3.0 / (size * size));
      NqBoard attacked = nq_queens_in_conflict (&board);
      int pairs = count_pairs (&board);
      NqConflicts conflicts;

      nq_conflicts_find (&board, &conflicts);
      g_assert_cmpint (conflicts.pairs, ==, pairs);
      g_assert_cmpint (nq_board_is_legal (&board), ==, pairs == 0);
      g_assert_cmpint (nq_board_count (&attacked) == 0, ==, pairs == 0);
    }
}

static void
test_fundamental_classes (void)
{
  for (int size = 1; size <= 9; size++)
    {
      NqProblem problem = nq_problem_empty (size);
      g_autoptr (GArray) solutions = nq_naive_solutions (&problem);
      guint classes = 0;
      guint members = 0;

      for (guint i = 0; i < solutions->len; i++)
        {
          const NqBoard *board = &g_array_index (solutions, NqBoard, i);
          NqBoard least = nq_symmetry_least_image (board);
          gboolean is_least = nq_board_equal (&least, board);
          guint8 columns[NQ_MAX_SIZE];

          g_assert_true (nq_board_to_columns (board, columns));
          g_assert_cmpint (nq_symmetry_is_fundamental (size, columns), ==, is_least);
          classes += is_least;
          members += is_least ? nq_symmetry_class_size (board) : 0;
        }
      g_assert_cmpuint (classes, ==, nq_test_published ("A002562_fundamental.tsv", size));
      g_assert_cmpuint (members, ==, nq_test_published ("A000170_all.tsv", size));
    }
}

static void
test_rotation_is_clockwise (void)
{
  NqSquare image = nq_symmetry_map_square (NQ_SYMMETRY_ROTATE_90, (NqSquare){ 0, 1 }, 8);

  g_assert_true (nq_square_equal (image, (NqSquare){ 1, 7 }));
}

static void
test_chess_names (void)
{
  NqLabel corner = nq_chess_name ((NqSquare){ 0, 31 }, 32);

  g_assert_cmpstr (corner.text, ==, "af32");
  for (int column = 0; column < NQ_MAX_SIZE; column++)
    {
      NqLabel file = nq_column_label (NQ_NOTATION_CHESS, column);

      g_assert_cmpint (nq_column_from_letters (file.text, strlen (file.text)), ==, column);
    }
  g_assert_cmpint (nq_column_from_letters ("ag", 2), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/one-diagonal", test_one_diagonal);
  g_test_add_func ("/rules/conflicts-match-pairs", test_conflicts_match_pairs);
  g_test_add_func ("/rules/fundamental-classes", test_fundamental_classes);
  g_test_add_func ("/rules/rotation-is-clockwise", test_rotation_is_clockwise);
  g_test_add_func ("/rules/chess-names", test_chess_names);
  return g_test_run ();
}
