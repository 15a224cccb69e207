#include "core/attacks.h"
#include "core/trace/trace.h"
#include "support/boards.h"
#include "support/naive.h"

static NqWalk *
new_walk (NqMethod method, const NqBoard *given, const NqBoard *blocked)
{
  NqWalk *walk = g_new (NqWalk, 1);

  nq_walk_init (walk, method, given, blocked);
  return walk;
}

static void
assert_same_step (const NqStep *a, const NqStep *b)
{
  g_assert_cmpuint (a->index, ==, b->index);
  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpmem (a->path.columns, a->path.length, b->path.columns, b->path.length);
  g_assert_cmpmem (a->fruitful, sizeof a->fruitful, b->fruitful, sizeof b->fruitful);
  g_assert_cmpmem (&a->counters, sizeof a->counters, &b->counters, sizeof b->counters);
}

static void
assert_same_walk (const NqWalk *a, const NqWalk *b)
{
  assert_same_step (&a->step, &b->step);
  g_assert_cmpmem (a->stack.entries, a->stack.height * sizeof (NqSquare), b->stack.entries,
                   b->stack.height * sizeof (NqSquare));
  g_assert_cmpmem (&a->map.matrix, sizeof (NqMatrix), &b->map.matrix, sizeof (NqMatrix));
  g_assert_cmpmem (a->map.copies, a->map.saved * sizeof (NqMatrix), b->map.copies,
                   b->map.saved * sizeof (NqMatrix));
}

static void
test_tries_to_first (gconstpointer method)
{
  for (int size = 1; size <= (g_test_slow () ? 29 : 19); size++)
    {
      NqBoard empty = nq_board_empty (size);
      g_autofree NqWalk *walk = new_walk (GPOINTER_TO_INT (method), &empty, NULL);

      while (walk->step.counters.solutions == 0 && nq_walk_advance (walk))
        ;
      g_assert_cmpuint (walk->step.counters.tries, ==,
                        nq_test_published ("A140450_tests_to_first.tsv", size));
    }
}

static void
assert_profile (int size, const guint64 *nodes)
{
  g_autoptr (GPtrArray) table = nq_test_read_table ("A319284_profiles.tsv");
  GStrv row = table->pdata[size - 1];
  g_autoptr (GString) profile = g_string_new ("1");

  for (int depth = 1; depth <= size; depth++)
    g_string_append_printf (profile, " %" G_GUINT64_FORMAT, nodes[depth]);
  g_assert_cmpstr (profile->str, ==, row[1]);
}

static void
test_whole_search (gconstpointer method)
{
  for (int size = 1; size <= (g_test_slow () ? 12 : 10); size++)
    {
      NqBoard empty = nq_board_empty (size);
      g_autofree NqWalk *walk = new_walk (GPOINTER_TO_INT (method), &empty, NULL);
      const NqCounters *counters = &walk->step.counters;
      guint64 nodes[NQ_MAX_SIZE + 1] = { 0 };

      while (nq_walk_advance (walk))
        nodes[walk->step.path.length] += walk->step.kind == NQ_STEP_PLACE;
      assert_profile (size, nodes);
      g_assert_cmpuint (counters->placements + 1, ==,
                        nq_test_published ("A319283_tree_nodes.tsv", size));
      g_assert_cmpuint (counters->backtracks, ==, counters->placements);
      g_assert_cmpuint (counters->solutions, ==, nq_test_published ("A000170_all.tsv", size));
      if (size == 8)
        g_assert_cmpuint (counters->tries, ==, nq_test_published ("tests_all_solutions.tsv", size));
    }
}

static void
assert_matrix_matches_board (const NqWalk *walk)
{
  NqBoard queens = nq_walk_get_queens (walk);
  NqBoard attacked = nq_attacked_squares (&queens);

  g_assert_cmpint (walk->map.saved, ==, nq_step_get_depth (&walk->step));
  for (int i = 0; i < queens.size * queens.size; i++)
    {
      NqSquare square = { i / queens.size, i % queens.size };
      int closed = nq_board_has (&attacked, square) || nq_board_has (&walk->blocked, square);

      g_assert_cmpint (walk->map.matrix.entries[square.row][square.column], ==,
                       nq_board_has (&queens, square) ? 9 : closed);
    }
}

/* Returns the number of solutions. */
static guint
compare_methods (const NqBoard *given, const NqBoard *blocked)
{
  g_autofree NqWalk *stack = new_walk (NQ_METHOD_STACK, given, blocked);
  g_autofree NqWalk *map = new_walk (NQ_METHOD_ATTACK_MAP, given, blocked);
  NqProblem problem = nq_problem_from_board (given);
  g_autoptr (GArray) expected = NULL;
  NqSquare attacker;
  guint found = 0;

  for (NqSquare square = NQ_SQUARE_START; nq_board_next (blocked, &square);)
    nq_problem_block (&problem, square);
  expected = nq_naive_solutions (&problem);

  while (nq_walk_advance (stack))
    {
      NqBoard queens = nq_walk_get_queens (stack);

      g_assert_true (nq_walk_advance (map));
      assert_same_step (&stack->step, &map->step);
      assert_matrix_matches_board (map);
      if (stack->step.kind == NQ_STEP_REJECT)
        g_assert_true (nq_walk_find_attacker (stack, &attacker)
                       || nq_board_has (blocked, nq_walk_get_subject (stack)));
      if (stack->step.kind != NQ_STEP_SOLUTION)
        continue;
      g_assert_cmpuint (found, <, expected->len);
      g_assert_true (nq_board_equal (&queens, &g_array_index (expected, NqBoard, found)));
      found++;
    }
  g_assert_cmpuint (found, ==, expected->len);
  return found;
}

static void
test_given_and_blocked (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  NqBoard solved = nq_test_board ("2 4 1 3");
  NqBoard none = nq_board_empty (4);
  NqBoard crowd = nq_test_random_board (random, NQ_MAX_SIZE, 0.9);
  NqBoard large = nq_board_empty (NQ_MAX_SIZE);
  int solvable = 0;

  g_assert_cmpuint (compare_methods (&solved, &none), ==, 1);
  g_assert_cmpuint (compare_methods (&solved, &solved), ==, 0);
  g_assert_cmpuint (compare_methods (&crowd, &large), ==, 0);
  for (int round = 0; round < 300; round++)
    {
      int size = g_rand_int_range (random, 1, 8);
      NqBoard given = nq_test_random_board (random, size, 0.04);
      NqBoard blocked = nq_test_random_board (random, size, 0.08);

      solvable += compare_methods (&given, &blocked) > 0;
    }
  g_assert_cmpint (solvable, >, 50);
}

/* Spoiling one method's data must change its verdict, or it is not what the method tests. */
static void
test_each_method_reads_its_own_data (void)
{
  NqBoard empty = nq_board_empty (4);
  g_autofree NqWalk *stack = new_walk (NQ_METHOD_STACK, &empty, NULL);
  g_autofree NqWalk *map = new_walk (NQ_METHOD_ATTACK_MAP, &empty, NULL);

  nq_stack_push (&stack->stack, (NqSquare){ 3, 3 });
  map->map.matrix.entries[0][0] = NQ_ENTRY_ATTACKED;
  for (int i = 0; i < 2; i++)
    g_assert_true (nq_walk_advance (stack) && nq_walk_advance (map));
  g_assert_cmpint (stack->step.kind, ==, NQ_STEP_REJECT);
  g_assert_cmpint (map->step.kind, ==, NQ_STEP_REJECT);
}

static void
assert_as_if_walked (const NqTrace *trace, guint64 steps)
{
  const NqWalk *walk = nq_trace_get_walk (trace);
  g_autofree NqWalk *fresh = new_walk (walk->method, &walk->given, &walk->blocked);

  for (guint64 i = 0; i < steps; i++)
    g_assert_true (nq_walk_advance (fresh));
  assert_same_walk (walk, fresh);
}

static void
test_forward_and_back (gconstpointer method)
{
  for (int round = 0; round < 300; round++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
      int size = g_rand_int_range (random, 1, NQ_MAX_SIZE + 1);
      NqBoard given = nq_test_random_board (random, size, round % 2 ? 0 : 1.0 / size / size);
      NqBoard blocked = nq_test_random_board (random, size, round % 3 ? 0 : 0.1);
      g_autoptr (NqTrace) trace = nq_trace_new (GPOINTER_TO_INT (method), &given, &blocked);
      const NqStep *step = &nq_trace_get_walk (trace)->step;
      int k;
      int j;

      nq_trace_seek (trace, g_rand_int_range (random, 0, 5000));
      k = (int)step->index;
      j = g_rand_int_range (random, 0, k + 1);
      for (int single = 0; single < MIN (j, 70); single++)
        nq_trace_seek (trace, step->index - 1);
      assert_as_if_walked (trace, k - MIN (j, 70));
      nq_trace_seek (trace, k - j);
      assert_as_if_walked (trace, k - j);
      g_assert_cmpuint (nq_trace_get_furthest (trace)->index, ==, k);
      nq_trace_set_method (trace, !GPOINTER_TO_INT (method));
      assert_as_if_walked (trace, k - j);
    }
}

static void
test_long_run (void)
{
  NqBoard empty = nq_board_empty (NQ_MAX_SIZE);
  g_autoptr (NqTrace) trace = nq_trace_new (NQ_METHOD_STACK, &empty, NULL);
  guint64 steps = g_test_slow () ? 100000000 : 5000000;

  nq_trace_seek (trace, steps);
  g_assert_cmpuint (nq_trace_get_memory (trace), <=, NQ_TRACE_MAX_BYTES);
  /* The budget is what shows that going back does not start again from the beginning. */
  for (guint64 index = steps - 1; index > 0; index /= 7)
    {
      g_assert_true (nq_trace_pursue (trace, &(NqGoal){ NQ_GOAL_STEP, index }, steps / 10000));
      assert_as_if_walked (trace, index);
    }
}

static NqGoal
goal_for (const NqStep *step)
{
  if (step->kind == NQ_STEP_PLACE)
    return (NqGoal){ NQ_GOAL_NODE, .path = step->path };
  if (step->kind == NQ_STEP_BACKTRACK)
    return (NqGoal){ NQ_GOAL_BACKTRACK, step->counters.backtracks };
  if (step->kind == NQ_STEP_SOLUTION)
    return (NqGoal){ NQ_GOAL_SOLUTION, step->counters.solutions };
  return (NqGoal){ NQ_GOAL_STEP, step->index };
}

static void
test_goals (void)
{
  NqBoard empty = nq_board_empty (7);
  g_autoptr (NqTrace) trace = nq_trace_new (NQ_METHOD_STACK, &empty, NULL);
  g_autofree NqWalk *walk = new_walk (NQ_METHOD_STACK, &empty, NULL);

  while (nq_walk_advance (walk))
    {
      NqGoal goal = goal_for (&walk->step);

      nq_trace_seek (trace, g_test_rand_int_range (0, 2 * (int)walk->step.index));
      while (!nq_trace_pursue (trace, &goal, 10))
        ;
      assert_same_walk (nq_trace_get_walk (trace), walk);
    }
}

static void
add_for_both_methods (const char *name, GTestDataFunc test)
{
  g_autofree char *stack = g_strconcat ("/trace/stack/", name, NULL);
  g_autofree char *map = g_strconcat ("/trace/attack-map/", name, NULL);

  g_test_add_data_func (stack, GINT_TO_POINTER (NQ_METHOD_STACK), test);
  g_test_add_data_func (map, GINT_TO_POINTER (NQ_METHOD_ATTACK_MAP), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both_methods ("tries-to-first", test_tries_to_first);
  add_for_both_methods ("whole-search", test_whole_search);
  add_for_both_methods ("forward-and-back", test_forward_and_back);
  g_test_add_func ("/trace/given-and-blocked", test_given_and_blocked);
  g_test_add_func ("/trace/own-data", test_each_method_reads_its_own_data);
  g_test_add_func ("/trace/long-run", test_long_run);
  g_test_add_func ("/trace/goals", test_goals);
  return g_test_run ();
}
