#include <string.h>

#include "support/run-cli.h"
#include "support/words.h"

static void
test_events (void)
{
  g_autoptr (NqCliRun) stack = nq_test_run_cli (NULL, "trace 4");
  g_autoptr (NqCliRun) map = nq_test_run_cli (NULL, "trace 4 --method attack-map");

  g_assert_cmpint (stack->status, ==, 0);
  g_assert_true (g_str_has_prefix (stack->out, "try 1 1\nplace 1 1\ntry 2 1\nreject 2 1\n"));
  nq_assert_has_text (stack->out, "reject 3 4\nbacktrack 2 3\ntry 2 4\n");
  g_assert_true (g_str_has_suffix (stack->out, "place 4 3\nsolution 2 4 1 3\n"));
  g_assert_cmpstr (map->out, ==, stack->out);
  nq_assert_cli_prints ("trace 1 --all", "try 1 1\nplace 1 1\nsolution 1\nbacktrack 1 1\n");
}

static void
test_summary (void)
{
  nq_assert_cli_prints ("trace 4 --summary", "tries=26 placements=8 backtracks=4 solutions=1\n");
  nq_assert_cli_prints ("trace 8 --summary",
                        "tries=876 placements=113 backtracks=105 solutions=1\n");
  nq_assert_cli_prints ("trace 8 --summary --all --method attack-map",
                        "tries=15720 placements=2056 backtracks=2056 solutions=92\n");
}

static void
test_problem (void)
{
  nq_assert_cli_prints ("trace 4 --queens '1,2 2,4 4,3'", "try 3 1\nplace 3 1\nsolution 2 4 1 3\n");
  nq_assert_cli_prints (
      "trace 4 --queens '2,1 3,4 4,2' --blocked 1,1",
      "try 1 1\nreject 1 1\ntry 1 2\nreject 1 2\ntry 1 3\nplace 1 3\nsolution 3 1 4 2\n");
}

static void
test_no_solution (void)
{
  g_autoptr (NqCliRun) small = nq_test_run_cli (NULL, "trace 3 --summary");
  g_autoptr (NqCliRun) conflict = nq_test_run_cli (NULL, "trace 8 --queens '1,1 2,2'");

  g_assert_cmpint (small->status, ==, 1);
  g_assert_cmpstr (small->out, ==, "tries=18 placements=5 backtracks=5 solutions=0\n");
  g_assert_cmpint (conflict->status, ==, 1);
  g_assert_cmpstr (conflict->out, ==, "");
  g_assert_nonnull (
      strstr (conflict->err, "row 1, column 1 and at row 2, column 2 share a diagonal"));
}

static void
test_bad_usage (void)
{
  nq_assert_cli_refuses ("trace 4 --method queue", "stack and attack-map");
  nq_assert_cli_refuses ("trace 33", "33");
  nq_assert_cli_refuses ("trace 4 --queens 5,1", "5,1");
}

static void
test_closed_pipe (void)
{
  g_autoptr (GSubprocess) process = nq_test_start_cli (
      "trace 32 --all", G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  char byte;

  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stdout_pipe (process), &byte, 1, NULL, NULL), ==, 1);
  g_input_stream_close (g_subprocess_get_stdout_pipe (process), NULL, NULL);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stderr_pipe (process), &byte, 1, NULL, NULL), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/trace/events", test_events);
  g_test_add_func ("/cli/trace/summary", test_summary);
  g_test_add_func ("/cli/trace/problem", test_problem);
  g_test_add_func ("/cli/trace/no-solution", test_no_solution);
  g_test_add_func ("/cli/trace/bad-usage", test_bad_usage);
  g_test_add_func ("/cli/trace/closed-pipe", test_closed_pipe);
  return g_test_run ();
}
