/* `nqueens-cli list` into a pipe, against the textbook programs.
 * Usage: bench-list CLI LISTER COUNTER */
#include "../cost.h"

#define ROUNDS 3

static void
add_to_checksum (const char *bytes, gssize length, gpointer checksum)
{
  if (checksum != NULL)
    g_checksum_update (checksum, (const guchar *)bytes, length);
}

/* Reads all that it prints, into the checksum if one is given. */
static Cost
run (const char *program, const char *arguments, GChecksum *checksum)
{
  g_autofree char *quoted = g_shell_quote (program);
  g_autofree char *line = g_strjoin (" ", quoted, arguments, NULL);
  g_auto (GStrv) argv = NULL;

  g_shell_parse_argv (line, NULL, &argv, NULL);
  return cost_of_program ((const char *const *)argv, add_to_checksum, checksum);
}

static Cost
best_of (const char *program, const char *arguments)
{
  Cost best = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int round = 0; round < ROUNDS; round++)
    best = cost_best (best, run (program, arguments, NULL));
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
