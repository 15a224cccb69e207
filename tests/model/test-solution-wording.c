#include "model/solutions/wording.h"
#include "support/boards.h"

static void
test_typed_numbers (void)
{
  static const char *const good[] = { "14772512", " 14,772,512 ", "14 772 512",
                                      "１４，７７２，５１２" };
  static const char *const bad[] = { "", "0", "-1", "8x", "1.5", "18446744073709551616" };
  guint64 number;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (nq_read_solution_number (good[i], &number));
      g_assert_cmpuint (number, ==, 14772512);
    }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (nq_read_solution_number (bad[i], &number));
}

static void
test_row_text (void)
{
  NqBoard four = nq_test_board ("2 4 1 3");
  NqBoard thirteen = nq_test_board ("1 3 5 2 9 12 10 13 4 6 8 11 7");
  g_autofree char *names = nq_describe_queens (&four, NQ_NOTATION_CHESS);
  g_autofree char *numbers = nq_describe_queens (&thirteen, NQ_NOTATION_NUMBERS);

  g_assert_cmpstr (names, ==, "b4 d3 a2 c1");
  g_assert_cmpstr (numbers, ==, "1 3 5 2 9 12 10\n13 4 6 8 11 7");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solution-wording/typed-numbers", test_typed_numbers);
  g_test_add_func ("/solution-wording/row-text", test_row_text);
  return g_test_run ();
}
