/* The baseline: recursion on three bitmasks, with half of the first row doubled.
 * Usage: textbook-counter N */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t all_columns;

static uint64_t
count (uint32_t columns, uint32_t left, uint32_t right)
{
  uint64_t total = 0;

  if (columns == all_columns)
    return 1;
  for (uint32_t safe = all_columns & ~(columns | left | right); safe != 0; safe &= safe - 1)
    {
      uint32_t queen = safe & -safe;

      total += count (columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
  return total;
}

int
main (int argc, char **argv)
{
  long size = argc == 2 ? strtol (argv[1], NULL, 10) : 0;
  uint64_t total = 0;

  if (size < 1 || size > 31)
    return 2;
  all_columns = (1U << size) - 1;
  for (long column = 0; 2 * column < size; column++)
    {
      uint32_t queen = 1U << column;

      total += (2 * column + 1 == size ? 1 : 2) * count (queen, queen << 1, queen >> 1);
    }
  printf ("%" PRIu64 "\n", total);
  return 0;
}
