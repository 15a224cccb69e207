#include "text/sentences.h"

static void
test_times (void)
{
  static const struct
  {
    double seconds;
    const char *left;
    const char *needed;
  } cases[] = {
    { 0, "About 1 second left", "Takes about 1 second" },
    { 89, "About 89 seconds left", "Takes about 89 seconds" },
    { 90, "About 2 minutes left", "Takes about 2 minutes" },
    { 47 * 3600, "About 47 hours left", "Takes about 47 hours" },
    { 48 * 3600, "About 2 days left", "Takes about 2 days" },
    { 1e30, "More than a year left", "Takes more than a year" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *left = nq_describe_time_left (cases[i].seconds);
      g_autofree char *needed = nq_describe_time_needed (cases[i].seconds);

      g_assert_cmpstr (left, ==, cases[i].left);
      g_assert_cmpstr (needed, ==, cases[i].needed);
    }
}

static void
test_digit_groups (void)
{
  g_autofree char *short_one = nq_group_digits (999);
  g_autofree char *longest = nq_group_digits (G_MAXUINT64);

  g_assert_cmpstr (short_one, ==, "999");
  g_assert_cmpstr (longest, ==, "18,446,744,073,709,551,615");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/times", test_times);
  g_test_add_func ("/sentences/digit-groups", test_digit_groups);
  return g_test_run ();
}
