#include "support/boards.h"
#include "support/words.h"
#include "text/square-list.h"

static void
test_ways_to_write_squares (void)
{
  const char *const lists[] = {
    "1,2 2,4", "b4 d3",      "B4,D3",          "(1, 2), (2, 4)",
    "1,2;2,4", " 1,2\n d3 ", "１，２　２，４", "1,2 2,4 b4",
  };
  NqBoard expected = nq_test_board ("2 4 0 0");

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      NqBoard squares = nq_board_empty (4);

      g_assert_true (nq_square_list_parse (lists[i], &squares, NULL));
      g_assert_true (nq_board_equal (&squares, &expected));
    }
}

static void
test_adds_to_the_board (void)
{
  NqBoard squares = nq_board_empty (32);

  g_assert_true (nq_square_list_parse ("", &squares, NULL));
  g_assert_true (nq_square_list_parse ("af1", &squares, NULL));
  g_assert_true (nq_square_list_parse ("1,32", &squares, NULL));
  g_assert_cmpint (nq_board_count (&squares), ==, 2);
  g_assert_true (nq_board_has (&squares, (NqSquare){ 31, 31 }));
  g_assert_true (nq_board_has (&squares, (NqSquare){ 0, 31 }));
}

static void
assert_refused (const char *word, const char *reason)
{
  g_autofree char *list = g_strconcat ("1,1 ", word, NULL);
  g_autofree char *shown = g_utf8_make_valid (word, -1);
  g_autofree char *expected = g_strdup_printf ("“%s” %s", shown, reason);
  g_autoptr (GError) error = NULL;
  NqBoard squares = nq_board_empty (8);

  g_assert_false (nq_square_list_parse (list, &squares, &error));
  nq_assert_has_text (error->message, expected);
}

static void
test_off_the_board (void)
{
  const char *const words[] = { "0,1", "1,0", "9,1",        "1,9",         "i1",
                                "a9",  "a0",  "zzzzzzzzz1", "4294967297,1" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    assert_refused (words[i], "is not on a board of size 8");
}

static void
test_not_a_square (void)
{
  const char *const words[] = {
    "3", "3,", "b", "-1,2", "1,2x", "1.2", "b4c", "%s", "皇后", "\xff"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    assert_refused (words[i], "is not a square");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/square-list/ways-to-write-squares", test_ways_to_write_squares);
  g_test_add_func ("/square-list/adds-to-the-board", test_adds_to_the_board);
  g_test_add_func ("/square-list/off-the-board", test_off_the_board);
  g_test_add_func ("/square-list/not-a-square", test_not_a_square);
  return g_test_run ();
}
