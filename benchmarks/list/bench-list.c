/* `nqueens-cli list` into a pipe, against the textbook programs.
 * Usage: bench-list CLI LISTER COUNTER */
#include <gio/gio.h>

#include "../solve/cpu-time.h"

#define ROUNDS 3

typedef struct
{
  double wall;
  double cpu;
} Cost;

static GSubprocess *
start (const char *program, const char *arguments)
{
  g_autofree char *quoted = g_shell_quote (program);
  g_autofree char *line = g_strjoin (" ", quoted, arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  g_shell_parse_argv (line, NULL, &argv, NULL);
  process = g_subprocess_newv ((const char *const *)argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  g_assert_no_error (error);
  return process;
}

/* Reads all that it prints, into the checksum if one is given. */
static Cost
run (const char *program, const char *arguments, GChecksum *checksum)
{
  static guchar buffer[1 << 16];
  gint64 started = g_get_monotonic_time ();
  double cpu = cpu_seconds (RUSAGE_CHILDREN);
  g_autoptr (GSubprocess) process = start (program, arguments);
  GInputStream *out = g_subprocess_get_stdout_pipe (process);
  gssize length;

  while ((length = g_input_stream_read (out, buffer, sizeof buffer, NULL, NULL)) > 0)
    if (checksum != NULL)
      g_checksum_update (checksum, buffer, length);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  return (Cost){ (double)(g_get_monotonic_time () - started) / G_USEC_PER_SEC,
                 cpu_seconds (RUSAGE_CHILDREN) - cpu };
}

static Cost
best_of (const char *program, const char *arguments)
{
  Cost best = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int round = 0; round < ROUNDS; round++)
    {
      Cost cost = run (program, arguments, NULL);

      best = (Cost){ MIN (best.wall, cost.wall), MIN (best.cpu, cost.cpu) };
    }
  return best;
}

static void
assert_same_output (const char *cli, const char *lister)
{
  g_autoptr (GChecksum) ours = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (GChecksum) theirs = g_checksum_new (G_CHECKSUM_MD5);

  run (cli, "list 15", ours);
  run (lister, "15", theirs);
  g_assert_cmpstr (g_checksum_get_string (ours), ==, g_checksum_get_string (theirs));
}

static Cost
report_baseline (const char *title, const char *textbook, const char *size)
{
  Cost cost = best_of (textbook, size);

  g_print ("%-53s %7.3f %7.3f\n", title, cost.wall, cost.cpu);
  return cost;
}

static void
report (const char *cli, const char *arguments, const Cost *baseline)
{
  Cost cost = best_of (cli, arguments);

  g_print ("%-53s %7.3f %7.3f", arguments, cost.wall, cost.cpu);
  if (baseline != NULL)
    g_print (" %7.1fx %6.1fx", baseline->wall / cost.wall, baseline->cpu / cost.cpu);
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  const char *cli = argv[1];
  Cost baseline;

  g_assert_cmpint (argc, ==, 4);
  assert_same_output (cli, argv[2]);
  g_print ("%-53s %7s %7s %8s %7s\n", "Best of " G_STRINGIFY (ROUNDS), "wall s", "CPU s", "by wall",
           "by CPU");
  baseline = report_baseline ("Textbook lister, n=15", argv[2], "15");
  report (cli, "list 15 --threads 2", &baseline);
  report (cli, "list 15 --threads 1", &baseline);

  /* The middle solutions cost the most, since the second half mirrors the first. */
  baseline = report_baseline ("Textbook counter, n=16", argv[3], "16");
  report (cli, "list 16 --limit 1 --from 1000000", &baseline);
  report (cli, "list 16 --limit 1 --from 7386257", &baseline);
  report (cli, "list 16 --limit 1 --from 14772512", &baseline);
  report (cli, "list 16 --limit 1 --from 1846955 --fundamental", &baseline);

  report (cli, "list 32 --limit 1", NULL);
  report (cli, "list 32 --limit 1 --from 100", NULL);
  return 0;
}
