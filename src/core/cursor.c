#include "core/cursor.h"

#include "core/solve/complete.h"

/* With this few rows left, looking ahead costs more than it saves. */
#define PLAIN_ROWS 3

/* With more rows left than this, a dead subtree is so large that it pays to prove it dead by the
 * completion search, which is free to take the rows in any order. */
#define PROOF_ROWS 16

void
nq_cursor_init (NqCursor *cursor, const NqProblem *problem)
{
  *cursor = (NqCursor){ .problem = *problem };
  cursor->stack[0].untried = problem->allowed[0];
}

static void
descend (NqCursor *cursor, NqMask queen)
{
  int row = cursor->row++;
  NqMask columns = cursor->stack[row].columns | queen;
  NqMask diagonals = (cursor->stack[row].diagonals | queen) << 1;
  NqMask anti_diagonals = (cursor->stack[row].anti_diagonals | queen) >> 1;

  cursor->stack[row + 1].columns = columns;
  cursor->stack[row + 1].diagonals = diagonals;
  cursor->stack[row + 1].anti_diagonals = anti_diagonals;
  cursor->stack[row + 1].untried =
      cursor->problem.allowed[row + 1] & ~(columns | diagonals | anti_diagonals);
}

/* Whether a row or a column that still needs its queen has no free square. */
static gboolean
has_full_line (const NqCursor *cursor)
{
  NqMask columns = cursor->stack[cursor->row].columns;
  NqMask diagonals = cursor->stack[cursor->row].diagonals;
  NqMask anti_diagonals = cursor->stack[cursor->row].anti_diagonals;
  NqMask covered = columns;

  for (int row = cursor->row; row < cursor->problem.size; row++)
    {
      NqMask safe = cursor->problem.allowed[row] & ~(columns | diagonals | anti_diagonals);

      if (safe == 0)
        return TRUE;
      covered |= safe;
      diagonals <<= 1;
      anti_diagonals >>= 1;
    }
  return covered != nq_mask_full (cursor->problem.size);
}

static gboolean
has_no_completion (const NqCursor *cursor, const NqStop *stop)
{
  NqProblem rest = cursor->problem;
  NqBoard solution;

  for (int row = 0; row < cursor->row; row++)
    nq_problem_place (&rest, (NqSquare){ row, cursor->columns[row] });
  return nq_complete (&rest, 0, stop, &solution) == NQ_IMPOSSIBLE;
}

static gboolean
is_dead_end (const NqCursor *cursor, const NqStop *stop)
{
  int rows_left = cursor->problem.size - cursor->row;

  return (rows_left > PLAIN_ROWS && has_full_line (cursor))
         || (rows_left > PROOF_ROWS && has_no_completion (cursor, stop));
}

void
nq_cursor_seek (NqCursor *cursor, const guint8 *columns, int length)
{
  cursor->row = 0;
  cursor->stack[0].untried = cursor->problem.allowed[0];
  for (int row = 0; row < length; row++)
    {
      NqMask queen = nq_mask_bit (columns[row]);
      NqMask *untried = &cursor->stack[row].untried;

      *untried &= ~(queen - 1);
      if (row == length - 1 || (*untried & queen) == 0)
        return;
      *untried &= ~queen;
      cursor->columns[row] = columns[row];
      descend (cursor, queen);
    }
}

NqOutcome
nq_cursor_next (NqCursor *cursor, const NqStop *stop)
{
  while (cursor->row >= 0)
    {
      NqMask untried = cursor->stack[cursor->row].untried;

      if (nq_stop_is_raised (stop))
        return NQ_STOPPED;
      if (untried == 0)
        {
          cursor->row--;
          continue;
        }
      cursor->stack[cursor->row].untried = untried & (untried - 1);
      cursor->columns[cursor->row] = (guint8)nq_mask_first (untried);
      if (cursor->row == cursor->problem.size - 1)
        return NQ_FOUND;
      descend (cursor, untried & -untried);
      if (is_dead_end (cursor, stop))
        cursor->row--;
    }
  return NQ_IMPOSSIBLE;
}
