/* Time and peak memory of `solve N`, with its check and its printing. The argument is the program.
 */
#include <gio/gio.h>

#include "core/solve/huge.h"
#include "cpu-time.h"

/* The system reports the peak of the largest child so far, so sizes must come in rising order. */
static void
measure (const char *program, int size)
{
  g_autofree char *argument = g_strdup_printf ("%d", size);
  g_autoptr (GError) error = NULL;
  double start = cpu_seconds (RUSAGE_CHILDREN);
  g_autoptr (GSubprocess) child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error,
                                                    program, "solve", argument, NULL);
  struct rusage usage;
  double seconds;
  double bytes;

  if (child == NULL || !g_subprocess_wait_check (child, NULL, &error))
    g_error ("%s", error->message);
  seconds = cpu_seconds (RUSAGE_CHILDREN) - start;
  getrusage (RUSAGE_CHILDREN, &usage);
  bytes = 1024.0 * (double)usage.ru_maxrss;
  g_print ("%10d %12.3f %11.0f %9.1f %14.1f\n", size, seconds, 1e9 * seconds / size, bytes / 1e6,
           bytes / size);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: %s PATH-OF-NQUEENS-CLI\n", argv[0]);
      return EXIT_FAILURE;
    }
  g_print ("%10s %12s %11s %9s %14s\n", "queens", "CPU seconds", "ns a queen", "peak MB",
           "bytes a queen");
  for (int size = NQ_HUGE_MAX_SIZE / 100; size <= NQ_HUGE_MAX_SIZE; size *= 10)
    measure (argv[1], size);
  return EXIT_SUCCESS;
}
