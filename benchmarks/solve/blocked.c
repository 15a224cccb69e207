/* Completion against a plain search and a SAT solver, on boards with published verdicts. The table
 * has a header, then a name, a size, yes or no, and the blocked squares, separated by tabs. */
#include <gio/gio.h>

#include "../cost.h"
#include "core/attacks.h"
#include "core/solve/complete.h"
#include "text/square-list.h"

#define CUT_OFF_SECONDS 20
#define EXIT_SKIPPED 77
#define CADICAL_SATISFIABLE 10
#define CADICAL_UNSATISFIABLE 20

typedef struct
{
  NqProblem problem;
  NqOutcome published;
} Instance;

typedef NqOutcome (*Solver) (const NqProblem *problem);

static NqOutcome
solve_by_completion (const NqProblem *problem)
{
  NqBoard solution;
  NqOutcome outcome = nq_complete (problem, 0, NULL, &solution);

  for (int row = 0; outcome == NQ_FOUND && row < problem->size; row++)
    if ((solution.rows[row] & problem->allowed[row]) == 0)
      g_error ("A queen stands on a blocked square");
  if (outcome == NQ_FOUND && !nq_board_is_solved (&solution))
    g_error ("The board found is not a solution");
  return outcome;
}

/* Only the top rows look at the clock, so that the cut-off costs the search nothing. */
static NqOutcome
search_rows (const NqProblem *problem, int row, NqMask columns, NqMask left, NqMask right,
             double deadline)
{
  if (row == problem->size)
    return NQ_FOUND;
  if (row == 3 && cpu_seconds (RUSAGE_SELF) > deadline)
    return NQ_STOPPED;
  for (NqMask open = problem->allowed[row] & ~(columns | left | right); open != 0; open &= open - 1)
    {
      NqMask bit = open & -open;
      NqOutcome outcome = search_rows (problem, row + 1, columns | bit, (left | bit) << 1,
                                       (right | bit) >> 1, deadline);

      if (outcome != NQ_IMPOSSIBLE)
        return outcome;
    }
  return NQ_IMPOSSIBLE;
}

static NqOutcome
solve_row_by_row (const NqProblem *problem)
{
  return search_rows (problem, 0, 0, 0, 0, cpu_seconds (RUSAGE_SELF) + CUT_OFF_SECONDS);
}

/* The pairwise encoding: a variable for each square, counted from 1 in reading order. */
static GString *
encode (const NqProblem *problem)
{
  GString *text = g_string_new (NULL);
  g_autofree char *header = NULL;
  int size = problem->size;
  int clauses = 2 * size;

  for (int line = 0; line < size; line++)
    {
      for (int column = 0; column < size; column++)
        g_string_append_printf (text, "%d ", line * size + column + 1);
      g_string_append (text, "0\n");
      for (int row = 0; row < size; row++)
        g_string_append_printf (text, "%d ", row * size + line + 1);
      g_string_append (text, "0\n");
    }
  for (int a = 0; a < size * size; a++)
    {
      NqSquare square = { a / size, a % size };

      if ((problem->allowed[square.row] & nq_mask_bit (square.column)) == 0)
        {
          g_string_append_printf (text, "-%d 0\n", a + 1);
          clauses++;
        }
      for (int b = a + 1; b < size * size; b++)
        if (nq_line_between (square, (NqSquare){ b / size, b % size }) != NQ_LINE_NONE)
          {
            g_string_append_printf (text, "-%d -%d 0\n", a + 1, b + 1);
            clauses++;
          }
    }
  header = g_strdup_printf ("p cnf %d %d\n", size * size, clauses);
  return g_string_prepend (text, header);
}

static void
limit_cpu_time (gpointer unused)
{
  setrlimit (RLIMIT_CPU, &(struct rlimit){ CUT_OFF_SECONDS, CUT_OFF_SECONDS });
}

static NqOutcome
solve_by_cadical (const NqProblem *problem)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GString) formula = encode (problem);
  g_autoptr (GSubprocess) cadical = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  g_subprocess_launcher_set_child_setup (launcher, limit_cpu_time, NULL, NULL);
  cadical = g_subprocess_launcher_spawn (launcher, &error, "cadical", "-q", NULL);
  if (cadical == NULL
      || !g_subprocess_communicate_utf8 (cadical, formula->str, NULL, NULL, NULL, &error))
    g_error ("%s", error->message);
  if (!g_subprocess_get_if_exited (cadical))
    return NQ_STOPPED;
  status = g_subprocess_get_exit_status (cadical);
  if (status != CADICAL_SATISFIABLE && status != CADICAL_UNSATISFIABLE)
    g_error ("CaDiCaL ended with status %d", status);
  return status == CADICAL_SATISFIABLE ? NQ_FOUND : NQ_IMPOSSIBLE;
}

static gboolean
read_instance (const char *line, Instance *instance, GError **error)
{
  g_auto (GStrv) cells = g_strsplit (line, "\t", -1);
  NqBoard blocked;
  guint64 size;

  if (g_strv_length (cells) != 4)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "A line does not have four cells");
      return FALSE;
    }
  if (!g_ascii_string_to_unsigned (cells[1], 10, 1, NQ_MAX_SIZE, &size, error))
    return FALSE;
  blocked = nq_board_empty ((int)size);
  if (!nq_square_list_parse (cells[3], &blocked, error))
    return FALSE;
  instance->published = g_str_equal (cells[2], "yes") ? NQ_FOUND : NQ_IMPOSSIBLE;
  instance->problem = nq_problem_empty ((int)size);
  for (NqSquare square = NQ_SQUARE_START; nq_board_next (&blocked, &square);)
    nq_problem_block (&instance->problem, square);
  return TRUE;
}

static gboolean
read_instances (const char *path, GArray *instances, GError **error)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (guint i = 1; i < g_strv_length (lines); i++)
    {
      Instance instance;

      if (!read_instance (lines[i], &instance, error))
        return FALSE;
      g_array_append_val (instances, instance);
    }
  return TRUE;
}

/* Prints a line of the table and returns the total time. `who` is the process that does the work.
 */
static double
measure (const char *name, Solver solve, int who, GArray *instances, double ours)
{
  double total = 0;
  double worst = 0;
  int right = 0;

  for (guint i = 0; i < instances->len; i++)
    {
      const Instance *instance = &g_array_index (instances, Instance, i);
      double start = cpu_seconds (who);
      NqOutcome outcome = solve (&instance->problem);
      double seconds = cpu_seconds (who) - start;

      if (outcome != NQ_STOPPED && outcome != instance->published)
        g_error ("%s contradicts the published verdict on line %u", name, i + 2);
      right += outcome == instance->published;
      total += seconds;
      worst = MAX (worst, seconds);
    }
  g_print ("%-12s %6d %8u %9.3f %9.3f %8.1fx\n", name, right, instances->len - right, total, worst,
           ours > 0 ? total / ours : 1);
  return total;
}

int
main (int argc, char **argv)
{
  const char *path = argc > 1 ? argv[1] : g_getenv ("NQUEENS_BLOCKED_BOARDS");
  g_autoptr (GArray) instances = g_array_new (FALSE, FALSE, sizeof (Instance));
  g_autofree char *cadical = g_find_program_in_path ("cadical");
  g_autoptr (GError) error = NULL;
  double ours;

  if (path == NULL)
    {
      g_print ("Name the table of boards as the argument, or in NQUEENS_BLOCKED_BOARDS.\n");
      return EXIT_SKIPPED;
    }
  if (!read_instances (path, instances, &error))
    {
      g_printerr ("%s: %s\n", path, error->message);
      return EXIT_FAILURE;
    }

  g_print ("%u boards, CPU seconds, cut off at %d s a board\n", instances->len, CUT_OFF_SECONDS);
  g_print ("%-12s %6s %8s %9s %9s %9s\n", "solver", "right", "cut off", "total", "worst", "ratio");
  ours = measure ("completion", solve_by_completion, RUSAGE_SELF, instances, 0);
  measure ("row by row", solve_row_by_row, RUSAGE_SELF, instances, ours);
  if (cadical != NULL)
    measure ("CaDiCaL", solve_by_cadical, RUSAGE_CHILDREN, instances, ours);
  else
    g_print ("CaDiCaL is not on the PATH.\n");
  return EXIT_SUCCESS;
}
