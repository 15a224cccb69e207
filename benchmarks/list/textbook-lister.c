/* The baseline: recursion on three bitmasks. It prints as nqueens-cli does, through a large buffer
 * and without printf. Usage: textbook-lister N */
#include <stdio.h>
#include <stdlib.h>

static int size;
static unsigned full;
static int queens[32];
static char buffer[1 << 16];
static size_t buffered;

static void
flush (void)
{
  if (fwrite (buffer, 1, buffered, stdout) != buffered)
    exit (EXIT_FAILURE);
  buffered = 0;
}

static void
print_solution (void)
{
  char *end;

  if (buffered + 3 * size > sizeof buffer)
    flush ();
  end = buffer + buffered;
  for (int row = 0; row < size; row++)
    {
      if (queens[row] >= 10)
        *end++ = (char)('0' + queens[row] / 10);
      *end++ = (char)('0' + queens[row] % 10);
      *end++ = ' ';
    }
  end[-1] = '\n';
  buffered = end - buffer;
}

static void
list (int row, unsigned columns, unsigned left, unsigned right)
{
  if (row == size)
    print_solution ();
  for (unsigned safe = full & ~(columns | left | right); safe != 0; safe &= safe - 1)
    {
      unsigned queen = safe & -safe;

      queens[row] = __builtin_ctz (queen) + 1;
      list (row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
}

int
main (int argc, char **argv)
{
  size = argc == 2 ? (int)strtol (argv[1], NULL, 10) : 0;
  if (size < 1 || size > 31)
    return EXIT_FAILURE;
  full = (1U << size) - 1;
  list (0, 0, 0, 0);
  flush ();
  return EXIT_SUCCESS;
}
