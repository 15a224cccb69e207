#include "core/count/count.h"

#include "core/cursor.h"
#include "core/symmetry.h"

struct NqCounter
{
  NqCursor cursor;
};

NqCounter *
nq_counter_new (NqKernel kernel)
{
  g_assert (nq_kernel_is_available (kernel));
  return g_new (NqCounter, 1);
}

void
nq_counter_free (NqCounter *counter)
{
  g_free (counter);
}

static NqOutcome
walk (NqCursor *cursor, const NqProblem *problem, gboolean fundamental, const NqStop *stop,
      guint64 *count, GByteArray *solutions)
{
  NqOutcome outcome;

  *count = 0;
  nq_cursor_init (cursor, problem);
  while ((outcome = nq_cursor_next (cursor, stop)) == NQ_FOUND)
    {
      *count += !fundamental || nq_symmetry_is_fundamental (problem->size, cursor->columns);
      if (solutions != NULL)
        g_byte_array_append (solutions, cursor->columns, problem->size);
    }
  return outcome == NQ_IMPOSSIBLE && *count > 0 ? NQ_FOUND : outcome;
}

NqOutcome
nq_counter_count (NqCounter *counter, const NqProblem *problem, const NqStop *stop, guint64 *count)
{
  return walk (&counter->cursor, problem, FALSE, stop, count, NULL);
}

NqOutcome
nq_counter_count_fundamental (NqCounter *counter, const NqProblem *problem, const NqStop *stop,
                              guint64 *count)
{
  return walk (&counter->cursor, problem, TRUE, stop, count, NULL);
}

NqOutcome
nq_counter_list (NqCounter *counter, const NqProblem *problem, const NqStop *stop,
                 GByteArray *solutions)
{
  guint64 count;

  return walk (&counter->cursor, problem, FALSE, stop, &count, solutions);
}

NqOutcome
nq_count_solutions (const NqProblem *problem, const NqStop *stop, guint64 *count)
{
  g_autoptr (NqCounter) counter = nq_counter_new (nq_kernel_best ());

  return nq_counter_count (counter, problem, stop, count);
}
