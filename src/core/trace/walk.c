#include "core/trace/walk.h"

#include "core/attacks.h"

gboolean
nq_method_parse (const char *name, NqMethod *method)
{
  if (g_str_equal (name, "stack"))
    *method = NQ_METHOD_STACK;
  else if (g_str_equal (name, "attack-map"))
    *method = NQ_METHOD_ATTACK_MAP;
  else
    return FALSE;
  return TRUE;
}

int
nq_step_get_depth (const NqStep *step)
{
  gboolean subject_is_empty =
      step->kind == NQ_STEP_TRY || step->kind == NQ_STEP_REJECT || step->kind == NQ_STEP_BACKTRACK;

  return step->path.length - subject_is_empty;
}

static NqSquare
square_of_level (const NqWalk *walk, int level)
{
  return (NqSquare){ walk->rows[level], walk->step.path.columns[level] };
}

NqSquare
nq_walk_get_subject (const NqWalk *walk)
{
  return square_of_level (walk, walk->step.path.length - 1);
}

/* What each method does to its own data. */

static void
begin_test (NqWalk *walk, NqSquare square)
{
  if (walk->method == NQ_METHOD_STACK)
    nq_stack_push (&walk->stack, square);
}

static gboolean
passes_test (const NqWalk *walk, NqSquare square)
{
  if (walk->method == NQ_METHOD_STACK)
    return nq_stack_top_is_safe (&walk->stack) && !nq_board_has (&walk->blocked, square);
  return nq_attack_map_is_free (&walk->map, square);
}

static void
drop_square (NqWalk *walk)
{
  if (walk->method == NQ_METHOD_STACK)
    nq_stack_pop (&walk->stack);
}

static void
place_queen (NqWalk *walk, NqSquare square)
{
  if (walk->method == NQ_METHOD_STACK)
    return;
  nq_attack_map_save (&walk->map);
  nq_attack_map_place (&walk->map, square);
}

static void
lift_queen (NqWalk *walk)
{
  if (walk->method == NQ_METHOD_STACK)
    nq_stack_pop (&walk->stack);
  else
    nq_attack_map_restore (&walk->map);
}

static void
enter_given_queens (NqWalk *walk)
{
  walk->stack.height = 0;
  nq_attack_map_init (&walk->map, &walk->blocked);
  for (NqSquare queen = NQ_SQUARE_START; nq_board_next (&walk->given, &queen);)
    if (walk->method == NQ_METHOD_ATTACK_MAP)
      nq_attack_map_place (&walk->map, queen);
    else if (!walk->hopeless) /* or there may be more queens than the stack has room for */
      nq_stack_push (&walk->stack, queen);
}

/* The order of steps, which both methods share. */

static void
try_column (NqWalk *walk, int column)
{
  NqStep *step = &walk->step;

  step->kind = NQ_STEP_TRY;
  step->counters.tries++;
  step->path.columns[step->path.length - 1] = column;
  begin_test (walk, nq_walk_get_subject (walk));
}

static void
judge (NqWalk *walk)
{
  NqSquare square = nq_walk_get_subject (walk);

  if (passes_test (walk, square))
    {
      walk->step.kind = NQ_STEP_PLACE;
      walk->step.counters.placements++;
      place_queen (walk, square);
    }
  else
    {
      walk->step.kind = NQ_STEP_REJECT;
      drop_square (walk);
    }
}

static void
report_solution (NqStep *step)
{
  step->kind = NQ_STEP_SOLUTION;
  step->counters.solutions++;
  for (int level = 0; level < step->path.length; level++)
    step->fruitful[level] |= nq_mask_bit (step->path.columns[level]);
}

static void
go_to_next_row (NqWalk *walk)
{
  NqStep *step = &walk->step;

  if (step->path.length == walk->levels)
    {
      report_solution (step);
      return;
    }
  step->fruitful[step->path.length++] = 0;
  try_column (walk, 0);
}

/* Lifts the last queen of the path, or ends the search if there is none. */
static void
backtrack (NqWalk *walk)
{
  if (walk->step.path.length == 0)
    {
      walk->step.kind = NQ_STEP_END;
      return;
    }
  walk->step.kind = NQ_STEP_BACKTRACK;
  walk->step.counters.backtracks++;
  lift_queen (walk);
}

static void
go_to_next_column (NqWalk *walk)
{
  int column = nq_walk_get_subject (walk).column + 1;

  if (column < walk->given.size)
    {
      try_column (walk, column);
      return;
    }
  walk->step.path.length--;
  backtrack (walk);
}

gboolean
nq_walk_advance (NqWalk *walk)
{
  switch (walk->step.kind)
    {
    case NQ_STEP_START:
      if (walk->hopeless)
        walk->step.kind = NQ_STEP_END;
      else
        go_to_next_row (walk);
      break;
    case NQ_STEP_TRY:
      judge (walk);
      break;
    case NQ_STEP_PLACE:
      go_to_next_row (walk);
      break;
    case NQ_STEP_REJECT:
    case NQ_STEP_BACKTRACK:
      go_to_next_column (walk);
      break;
    case NQ_STEP_SOLUTION:
      backtrack (walk);
      break;
    default:
      return FALSE;
    }
  walk->step.index++;
  return TRUE;
}

void
nq_walk_init (NqWalk *walk, NqMethod method, const NqBoard *given, const NqBoard *blocked)
{
  *walk = (NqWalk){
    .method = method,
    .given = *given,
    .blocked = blocked != NULL ? *blocked : nq_board_empty (given->size),
    .hopeless = !nq_board_is_legal (given),
  };
  for (int row = 0; row < given->size; row++)
    if (given->rows[row] == 0)
      walk->rows[walk->levels++] = row;
    else if (given->rows[row] & walk->blocked.rows[row])
      walk->hopeless = TRUE;
  enter_given_queens (walk);
}

void
nq_walk_resume (NqWalk *walk, const NqStep *step)
{
  walk->step = *step;
  enter_given_queens (walk);
  for (int level = 0; level < nq_step_get_depth (step); level++)
    {
      begin_test (walk, square_of_level (walk, level));
      place_queen (walk, square_of_level (walk, level));
    }
  if (step->kind == NQ_STEP_TRY)
    begin_test (walk, nq_walk_get_subject (walk));
}

NqBoard
nq_walk_get_queens (const NqWalk *walk)
{
  NqBoard queens = walk->given;

  for (int level = 0; level < nq_step_get_depth (&walk->step); level++)
    nq_board_set (&queens, square_of_level (walk, level), TRUE);
  return queens;
}

gboolean
nq_walk_find_attacker (const NqWalk *walk, NqSquare *attacker)
{
  NqSquare subject = nq_walk_get_subject (walk);

  for (*attacker = NQ_SQUARE_START; nq_board_next (&walk->given, attacker);)
    if (nq_line_between (*attacker, subject) != NQ_LINE_NONE)
      return TRUE;
  for (int level = 0; level < nq_step_get_depth (&walk->step); level++)
    {
      *attacker = square_of_level (walk, level);
      if (nq_line_between (*attacker, subject) != NQ_LINE_NONE)
        return TRUE;
    }
  return FALSE;
}
