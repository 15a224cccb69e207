#include "core/solve/matching.h"

#define MOST_LINES (2 * NQ_MAX_SIZE)

/* Rows against the lines of one direction. */
typedef struct
{
  guint64 usable[NQ_MAX_SIZE]; /* a bit for each line on which the row has an allowed square */
  guint64 taken;
  guint64 visited;
  int owners[MOST_LINES];
} Matching;

/* Finds the row a line, moving other rows on to different lines if it must. */
static gboolean
assign_line (Matching *matching, int row)
{
  guint64 untried;

  while ((untried = matching->usable[row] & ~matching->visited) != 0)
    {
      guint64 untaken = untried & ~matching->taken;
      int line = __builtin_ctzll (untaken != 0 ? untaken : untried);

      matching->visited |= (guint64)1 << line;
      if (untaken != 0 || assign_line (matching, matching->owners[line]))
        {
          matching->taken |= (guint64)1 << line;
          matching->owners[line] = row;
          return TRUE;
        }
    }
  return FALSE;
}

/* The lines move `slope` columns to the right with each row. */
static gboolean
can_match (const NqProblem *problem, int slope)
{
  Matching matching = { 0 };

  for (int row = 0; row < problem->size; row++)
    {
      int shift = (slope > 0 ? NQ_MAX_SIZE : 0) - slope * row;

      matching.usable[row] = (guint64)problem->allowed[row] << shift;
      matching.visited = 0;
      if (!assign_line (&matching, row))
        return FALSE;
    }
  return TRUE;
}

gboolean
nq_problem_has_enough_lines (const NqProblem *problem)
{
  return can_match (problem, 0) && can_match (problem, 1) && can_match (problem, -1);
}
