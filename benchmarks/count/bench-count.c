/* `nqueens-cli count` against the textbook counter, a peer, and itself on two threads. Every figure
 * is for a whole process, start-up included, and every program must print the same total. */
#include "core/count/kernel.h"

#include <stdlib.h>

#include "../cost.h"

/* Past this size the textbook counter takes half an hour, so only the best kernel is run. */
#define LARGEST_BASELINE 18

/* A short run is repeated, and its best time kept. */
#define MOST_RUNS 7
#define SECONDS_FOR_REPEATS 5.0

typedef struct
{
  const char *cli;
  const char *textbook;
  const char *peer; /* may be NULL */
} Programs;

/* The programs for one size. */
typedef struct
{
  const char *size;
  char *total; /* as the first of them printed it */
} Trial;

G_GNUC_NORETURN static void
fail (const char *program, const char *reason)
{
  g_printerr ("%s: %s\n", program, reason);
  exit (EXIT_FAILURE);
}

static void
keep_output (const char *bytes, gssize length, gpointer output)
{
  g_string_append_len (output, bytes, length);
}

static Cost
run_once (Trial *trial, const char *const *argv)
{
  g_autoptr (GString) output = g_string_new (NULL);
  Cost cost = cost_of_program (argv, keep_output, output);

  if (trial->total == NULL)
    trial->total = g_strstrip (g_strdup (output->str));
  if (strstr (output->str, trial->total) == NULL)
    fail (argv[0], "printed another total");
  return cost;
}

static Cost
measure (Trial *trial, const char *const *argv)
{
  Cost best = run_once (trial, argv);

  for (int runs = 1; runs < MOST_RUNS && runs * best.cpu < SECONDS_FOR_REPEATS; runs++)
    best = cost_best (best, run_once (trial, argv));
  return best;
}

static Cost
measure_kernel (Trial *trial, const char *cli, NqKernel kernel, const char *threads)
{
  return measure (trial,
                  (const char *[]){ cli, "count", trial->size, "--kernel",
                                    nq_kernel_get_name (kernel), "--threads", threads, NULL });
}

static void
report (const char *name, Cost cost, double ratio, const char *against)
{
  g_print ("  %-12s %9.3f %9.3f %7.1f", name, cost.cpu, cost.wall, cost.megabytes);
  if (against != NULL)
    g_print (" %8.2fx %s", ratio, against);
  g_print ("\n");
}

static void
compare_with_textbook (Trial *trial, const Programs *programs, Cost best)
{
  Cost textbook = measure (trial, (const char *[]){ programs->textbook, trial->size, NULL });

  report ("textbook", textbook, 0, NULL);
  for (NqKernel kernel = 0; kernel < NQ_KERNEL_COUNT; kernel++)
    if (nq_kernel_is_available (kernel))
      {
        Cost cost =
            kernel == nq_kernel_best () ? best : measure_kernel (trial, programs->cli, kernel, "1");

        report (nq_kernel_get_name (kernel), cost, textbook.cpu / cost.cpu,
                "as fast as the textbook");
      }
    else
      g_print ("  %-12s skipped: this processor cannot run it\n", nq_kernel_get_name (kernel));
}

static void
compare_with_peer (Trial *trial, const char *pattern, Cost best)
{
  g_autoptr (GString) command = g_string_new (pattern);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  Cost peer;

  g_string_replace (command, "{}", trial->size, 0);
  if (!g_shell_parse_argv (command->str, NULL, &argv, &error))
    fail (pattern, error->message);
  peer = measure (trial, (const char *const *)argv);
  report ("peer", peer, peer.cpu / best.cpu, "the time of the best kernel");
}

static void
compare (const Programs *programs, const char *size)
{
  Trial trial = { size, NULL };
  Cost one = measure_kernel (&trial, programs->cli, nq_kernel_best (), "1");
  Cost two = measure_kernel (&trial, programs->cli, nq_kernel_best (), "2");

  g_print ("n=%s: %s solutions\n  %-12s %9s %9s %7s\n", size, trial.total, "", "CPU s", "wall s",
           "peak MB");
  if (g_ascii_strtoll (size, NULL, 10) <= LARGEST_BASELINE)
    compare_with_textbook (&trial, programs, one);
  else
    report (nq_kernel_get_name (nq_kernel_best ()), one, 0, NULL);
  report ("two threads", two, one.wall / two.wall, "as fast as one, by wall time");
  if (programs->peer != NULL)
    compare_with_peer (&trial, programs->peer, one);
  g_free (trial.total);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("CLI TEXTBOOK");
  g_autoptr (GError) error = NULL;
  g_autofree char *size_list = NULL;
  g_autofree char *peer = NULL;
  g_auto (GStrv) sizes = NULL;
  const GOptionEntry entries[] = {
    { "sizes", 0, 0, G_OPTION_ARG_STRING, &size_list, "The sizes, 16,17,18 by default", "N,..." },
    { "peer", 0, 0, G_OPTION_ARG_STRING, &peer, "Another counter, with {} for the size",
      "COMMAND" },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    fail (argv[0], error->message);
  if (argc != 3)
    fail (argv[0], "needs the paths of nqueens-cli and textbook-counter");
  sizes = g_strsplit (size_list != NULL ? size_list : "16,17,18", ",", -1);
  for (char **size = sizes; *size != NULL; size++)
    compare (&(Programs){ argv[1], argv[2], peer }, *size);
  return EXIT_SUCCESS;
}
