#include "core/count/count.h"

#include "core/cursor.h"

NqOutcome
nq_count_solutions (const NqProblem *problem, const NqStop *stop, guint64 *count)
{
  NqCursor cursor;
  NqOutcome outcome;

  *count = 0;
  nq_cursor_init (&cursor, problem);
  while ((outcome = nq_cursor_next (&cursor, stop)) == NQ_FOUND)
    (*count)++;
  return outcome == NQ_IMPOSSIBLE && *count > 0 ? NQ_FOUND : outcome;
}
