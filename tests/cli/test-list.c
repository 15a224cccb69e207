#include "support/boards.h"
#include "support/run-cli.h"
#include "support/words.h"

static char *
output_of (const char *arguments)
{
  g_autoptr (NqCliRun) run = nq_test_run_cli (NULL, "%s", arguments);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  return g_steal_pointer (&run->out);
}

static void
assert_lists_nothing (const char *arguments, const char *out, const char *cause)
{
  g_autoptr (NqCliRun) run = nq_test_run_cli (NULL, "%s", arguments);

  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpstr (run->out, ==, out);
  nq_assert_has_text (run->err, cause);
}

static void
assert_lists_table (const char *arguments, const char *table, int cell)
{
  g_autoptr (GPtrArray) rows = nq_test_read_table (table);
  g_autoptr (GString) expected = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    g_string_append_printf (expected, "%s\n", ((GStrv)rows->pdata[i])[cell]);
  nq_assert_cli_prints (arguments, expected->str);
}

static void
test_published_lists (void)
{
  assert_lists_table ("list 8", "solutions_8.tsv", 1);
  assert_lists_table ("list 8 --fundamental", "fundamental_8.tsv", 0);
  nq_assert_cli_prints ("list 1", "1\n");
}

static void
test_first_solutions (void)
{
  g_autoptr (GPtrArray) rows = nq_test_read_table ("A141843_lex_first.tsv");

  for (guint size = 4; size <= rows->len; size++)
    if (size <= 27 || size == 32 || g_test_slow ())
      {
        GStrv row = rows->pdata[size - 1];
        g_autofree char *line = g_strdup_printf ("list %s --limit 1", row[0]);
        g_autofree char *expected = g_strconcat (row[1], "\n", NULL);

        nq_assert_cli_prints (line, expected);
      }
}

static void
test_textbook_listings (void)
{
  g_autofree char *english = nq_test_read_data ("textbook/textbook-en-8.txt");
  g_autofree char *chinese = nq_test_read_data ("textbook/textbook-zh-8.txt");

  nq_assert_cli_prints ("list 8 --format textbook-en", english);
  nq_assert_cli_prints ("list 8 --format textbook-zh", chinese);
}

static void
test_textbook_totals_are_what_is_printed (void)
{
  const struct
  {
    const char *options;
    int size;
    int printed;
  } cases[] = {
    { "--from 90", 8, 3 },           { "--limit 5", 8, 5 },
    { "--from 90 --limit 3", 8, 3 }, { "--from 91 --limit 9", 8, 2 },
    { "--fundamental", 8, 12 },      { "--fundamental --from 3", 8, 10 },
    { "--queens 1,1", 8, 4 },        { "--from 2 --limit 2", 25, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      int printed = cases[i].printed;
      g_autoptr (NqCliRun) zh = nq_test_run_cli (NULL, "list %d %s --format textbook-zh",
                                                 cases[i].size, cases[i].options);
      g_autoptr (NqCliRun) en = nq_test_run_cli (NULL, "list %d %s --format textbook-en",
                                                 cases[i].size, cases[i].options);
      g_autofree char *zh_shape = g_strdup_printf ("%d皇后问题一共有%d种情况\n*第1种\n*第%d种\n*",
                                                   cases[i].size, printed, printed);
      g_autofree char *en_shape = g_strdup_printf ("NO.1:\n*NO.%d:\n*is:%d\n", printed, printed);
      g_auto (GStrv) boards = g_strsplit (zh->out, "第", -1);

      g_assert_true (g_pattern_match_simple (zh_shape, zh->out));
      g_assert_cmpuint (g_strv_length (boards), ==, printed + 1);
      g_assert_true (g_pattern_match_simple (en_shape, en->out));
    }
}

static void
check_judge_sample (GStrv row)
{
  const char *task = row[1];
  g_autofree char *command = g_str_has_prefix (task, "kth:")
                                 ? g_strdup_printf ("list --limit 1 --from %s", task + 4)
                                 : g_strdup (task);
  g_autofree char *line =
      g_strdup_printf ("%s %s --queens '%s' --blocked '%s'", command, row[2],
                       g_strdelimit (row[3], "-", ' '), g_strdelimit (row[4], "-", ' '));
  g_autoptr (GString) expected = g_string_new (row[5]);

  g_string_replace (expected, "; ", "\n", 0);
  nq_assert_cli_prints (line, g_string_append_c (expected, '\n')->str);
}

static void
test_judge_samples (void)
{
  g_autoptr (GPtrArray) rows = nq_test_read_table ("judge_samples.tsv");
  int checked = 0;

  for (guint i = 0; i < rows->len; i++)
    if (g_regex_match_simple ("^(list|count|kth:.*)$", ((GStrv)rows->pdata[i])[1], 0, 0))
      {
        check_judge_sample (rows->pdata[i]);
        checked++;
      }
  g_assert_cmpint (checked, ==, 12);
}

static void
test_same_order_on_any_threads (void)
{
  g_autofree char *one = output_of ("list 13 --threads 1");
  g_autofree char *many = output_of ("list 13 --threads 7");

  g_assert_true (g_str_equal (one, many));
  g_assert_cmpuint (strlen (one), ==,
                    strlen ("1 2 3 4 5 6 7 8 9 10 11 12 13\n")
                        * nq_test_published ("A000170_all.tsv", 13));
}

static void
test_from_is_the_tail_of_the_list (void)
{
  const struct
  {
    const char *problem;
    int from;
  } cases[] = {
    { "11", 2 },
    { "11", 1340 },
    { "11", 1341 },
    { "11", 2680 },
    { "12 --fundamental", 1000 },
    { "12 --fundamental", 1787 },
    { "12 --queens 7,7 --blocked 1,2", 300 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqCliRun) whole = nq_test_run_cli (NULL, "list %s", cases[i].problem);
      g_autofree char *line =
          g_strdup_printf ("list %s --from %d", cases[i].problem, cases[i].from);
      gsize line_length = strcspn (whole->out, "\n") + 1;

      nq_assert_cli_prints (line, whole->out + (cases[i].from - 1) * line_length);
    }
}

static void
test_nothing_to_list (void)
{
  assert_lists_nothing ("list 3", "", "no solution");
  assert_lists_nothing ("list 2 --format json", "[]\n", "no solution");
  assert_lists_nothing ("list 32 --queens '31,1 32,2'", "", "no solution");
  assert_lists_nothing ("list 8 --queens 1,1 --blocked 1,1", "", "no solution");
  assert_lists_nothing ("list 8 --queens 1,8 --fundamental", "", "none is fundamental");
  assert_lists_nothing ("list 3 --fundamental", "", "no solution");
  assert_lists_nothing ("list 8 --from 93", "", "number 92");
  assert_lists_nothing ("list 8 --from 13 --fundamental", "", "number 12");
  assert_lists_nothing ("list 4 --from 9 --format textbook-zh",
                        "4皇后问题一共有0种情况\n结果如下：\n", "number 2");
}

static void
test_bad_options (void)
{
  nq_assert_cli_refuses ("list 8 --from 0", "--from must be a whole number from 1");
  nq_assert_cli_refuses ("list 8 --limit -1", "--limit must be");
  nq_assert_cli_refuses ("list 8 --threads 0", "--threads must be");
  nq_assert_cli_refuses ("list 8 --format csv", "Unknown format “csv”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list/published-lists", test_published_lists);
  g_test_add_func ("/list/first-solutions", test_first_solutions);
  g_test_add_func ("/list/textbook-listings", test_textbook_listings);
  g_test_add_func ("/list/textbook-totals-are-what-is-printed",
                   test_textbook_totals_are_what_is_printed);
  g_test_add_func ("/list/judge-samples", test_judge_samples);
  g_test_add_func ("/list/same-order-on-any-threads", test_same_order_on_any_threads);
  g_test_add_func ("/list/from-is-the-tail-of-the-list", test_from_is_the_tail_of_the_list);
  g_test_add_func ("/list/nothing-to-list", test_nothing_to_list);
  g_test_add_func ("/list/bad-options", test_bad_options);
  return g_test_run ();
}
