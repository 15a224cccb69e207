/* Time and peak memory of `solve N`, with its check and its printing. The argument is the program.
 */
#include <stdlib.h>

#include "../cost.h"
#include "core/solve/huge.h"

static void
measure (const char *program, int size)
{
  g_autofree char *argument = g_strdup_printf ("%d", size);
  Cost cost = cost_of_program ((const char *[]){ program, "solve", argument, NULL }, NULL, NULL);

  g_print ("%10d %12.3f %11.0f %9.1f %14.1f\n", size, cost.cpu, 1e9 * cost.cpu / size,
           cost.megabytes, 1e6 * cost.megabytes / size);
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
