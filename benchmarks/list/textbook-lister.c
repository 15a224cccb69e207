/* The baseline: recursion on three bitmasks. `list N` prints as nqueens-cli does, through a large
 * buffer and without printf. `count N` searches half of the first row and doubles it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static unsigned long long
count (unsigned columns, unsigned left, unsigned right)
{
  unsigned long long total = columns == full;

  for (unsigned safe = full & ~(columns | left | right); safe != 0; safe &= safe - 1)
    {
      unsigned queen = safe & -safe;

      total += count (columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
  return total;
}

int
main (int argc, char **argv)
{
  unsigned long long total = 0;

  size = argc == 3 ? (int)strtol (argv[2], NULL, 10) : 0;
  if (size < 1 || size > 31)
    return EXIT_FAILURE;
  full = (1U << size) - 1;
  if (strcmp (argv[1], "list") == 0)
    {
      list (0, 0, 0, 0);
      flush ();
      return EXIT_SUCCESS;
    }
  for (int column = 0; 2 * column < size; column++)
    total +=
        (2 * column + 1 < size ? 2 : 1) * count (1U << column, 2U << column, 1U << column >> 1);
  printf ("%llu\n", total);
  return EXIT_SUCCESS;
}
