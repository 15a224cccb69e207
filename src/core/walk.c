/* A left-right mirror reverses lexicographic order, so walking backward is walking forward through
 * the mirrored problem. Each column of the top row is a branch with a problem of its own, because
 * that queen rules out most solutions that are not fundamental. */
#include "core/walk.h"

#include "core/symmetry.h"

gboolean
nq_solution_set_equal (const NqSolutionSet *a, const NqSolutionSet *b)
{
  return a->fundamental == b->fundamental && nq_problem_equal (&a->problem, &b->problem);
}

/* From the set's columns to the cursor's, or back. */
static int
orient_column (const NqWalk *walk, int column)
{
  return walk->direction == NQ_FORWARD ? column : walk->set.problem.size - 1 - column;
}

static NqPath
orient_path (const NqWalk *walk, const guint8 *columns)
{
  NqPath path = NQ_PATH_START;

  for (int row = 0; row < walk->set.problem.size; row++)
    path.columns[row] = (guint8)orient_column (walk, columns[row]);
  return path;
}

static void
mirror_problem (NqProblem *problem)
{
  NqBoard squares = { .size = problem->size };

  memcpy (squares.rows, problem->allowed, sizeof squares.rows);
  squares = nq_symmetry_map_board (NQ_SYMMETRY_MIRROR_LEFT_RIGHT, &squares);
  memcpy (problem->allowed, squares.rows, sizeof squares.rows);
}

static NqProblem
branch_problem (const NqSolutionSet *set, int top_column)
{
  NqSubtrees subtrees;
  NqSubtree subtree;

  nq_subtrees_init (&subtrees, &set->problem, set->fundamental, G_MAXDOUBLE,
                    (NqPath){ { top_column } }, (NqPath){ { top_column + 1 } });
  if (nq_subtrees_next (&subtrees, NULL, &subtree) == NQ_FOUND)
    return subtree.problem;
  return (NqProblem){ .size = set->problem.size };
}

static void
enter_branch (NqWalk *walk, int top_column)
{
  NqProblem branch = branch_problem (&walk->set, orient_column (walk, top_column));

  if (walk->direction == NQ_BACKWARD)
    mirror_problem (&branch);
  walk->top_column = top_column;
  nq_cursor_init (&walk->cursor, &branch);
}

void
nq_walk_init (NqWalk *walk, const NqSolutionSet *set, NqDirection direction, const NqPath *after)
{
  NqPath start;

  *walk = (NqWalk){ .set = *set, .direction = direction, .after = after ? *after : NQ_PATH_END };
  start = after != NULL ? orient_path (walk, after->columns) : NQ_PATH_START;
  enter_branch (walk, start.columns[0]);
  nq_cursor_seek (&walk->cursor, start.columns, set->problem.size);
}

static gboolean
is_wanted (const NqWalk *walk, const NqPath *solution)
{
  if (nq_path_compare (solution, &walk->after) == 0)
    return FALSE;
  return !walk->set.fundamental
         || nq_symmetry_is_fundamental (walk->set.problem.size, solution->columns);
}

NqOutcome
nq_walk_next (NqWalk *walk, const NqStop *stop, NqPath *solution)
{
  for (;;)
    {
      NqOutcome outcome = nq_cursor_next (&walk->cursor, stop);

      if (outcome == NQ_FOUND)
        {
          *solution = orient_path (walk, walk->cursor.columns);
          if (is_wanted (walk, solution))
            return NQ_FOUND;
        }
      else if (outcome == NQ_IMPOSSIBLE && walk->top_column + 1 < walk->set.problem.size)
        enter_branch (walk, walk->top_column + 1);
      else
        return outcome;
    }
}
