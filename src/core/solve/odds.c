#include "core/solve/odds.h"

#include "core/cursor.h"

NqOutcome
nq_odds_count (const NqProblem *problem, const NqStop *stop, NqOdds *odds)
{
  NqCursor cursor;
  NqOutcome outcome;

  memset (odds, 0, sizeof *odds);
  nq_cursor_init (&cursor, problem);
  while ((outcome = nq_cursor_next (&cursor, stop)) == NQ_FOUND)
    {
      odds->total++;
      for (int row = 0; row < problem->size; row++)
        odds->through[row][cursor.columns[row]]++;
    }
  return outcome == NQ_IMPOSSIBLE && odds->total > 0 ? NQ_FOUND : outcome;
}
