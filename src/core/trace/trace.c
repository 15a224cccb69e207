#include "core/trace/trace.h"

#define MAX_CHECKPOINTS 32768
#define FIRST_SPACING 64

struct NqTrace
{
  NqWalk walk;
  NqStep furthest;
  GArray *checkpoints; /* of NqStep: entry i has the index i * spacing */
  guint64 spacing;
};

G_STATIC_ASSERT (sizeof (NqTrace) + MAX_CHECKPOINTS * sizeof (NqStep) <= NQ_TRACE_MAX_BYTES);

/* The search visits paths in lexicographic order, and passes each one going down, then going up. */
static gboolean
has_reached_node (const NqTreePath *node, const NqStep *step)
{
  const NqTreePath *path = &step->path;

  for (int level = 0; level < MIN (path->length, node->length); level++)
    if (path->columns[level] != node->columns[level])
      return path->columns[level] > node->columns[level];
  if (path->length > node->length)
    return TRUE;
  if (path->length == node->length)
    return step->kind != NQ_STEP_TRY;
  return step->kind == NQ_STEP_REJECT || step->kind == NQ_STEP_BACKTRACK;
}

gboolean
nq_goal_is_reached (const NqGoal *goal, const NqStep *step)
{
  if (step->kind == NQ_STEP_END)
    return TRUE;
  switch (goal->kind)
    {
    case NQ_GOAL_STEP:
      return step->index >= goal->number;
    case NQ_GOAL_BACKTRACK:
      return step->counters.backtracks >= goal->number;
    case NQ_GOAL_SOLUTION:
      return step->counters.solutions >= goal->number;
    default:
      return has_reached_node (&goal->path, step);
    }
}

NqTrace *
nq_trace_new (NqMethod method, const NqBoard *given, const NqBoard *blocked)
{
  NqTrace *trace = g_new0 (NqTrace, 1);

  nq_walk_init (&trace->walk, method, given, blocked);
  trace->furthest = trace->walk.step;
  trace->spacing = FIRST_SPACING;
  trace->checkpoints = g_array_new (FALSE, FALSE, sizeof (NqStep));
  g_array_append_val (trace->checkpoints, trace->walk.step);
  return trace;
}

void
nq_trace_free (NqTrace *trace)
{
  g_array_unref (trace->checkpoints);
  g_free (trace);
}

const NqWalk *
nq_trace_get_walk (const NqTrace *trace)
{
  return &trace->walk;
}

const NqStep *
nq_trace_get_furthest (const NqTrace *trace)
{
  return &trace->furthest;
}

void
nq_trace_set_method (NqTrace *trace, NqMethod method)
{
  NqStep step = trace->walk.step;

  trace->walk.method = method;
  nq_walk_resume (&trace->walk, &step);
}

static NqStep *
get_checkpoint (const NqTrace *trace, gsize number)
{
  return &g_array_index (trace->checkpoints, NqStep, number);
}

/* When the list is full, every other checkpoint goes and the spacing doubles. */
static void
add_checkpoint (NqTrace *trace)
{
  if (trace->checkpoints->len == MAX_CHECKPOINTS)
    {
      for (gsize i = 1; i < MAX_CHECKPOINTS / 2; i++)
        *get_checkpoint (trace, i) = *get_checkpoint (trace, 2 * i);
      g_array_set_size (trace->checkpoints, MAX_CHECKPOINTS / 2);
      trace->spacing *= 2;
    }
  g_array_append_val (trace->checkpoints, trace->walk.step);
}

/* The last checkpoint that comes before the goal, or else the start. */
static const NqStep *
find_checkpoint (const NqTrace *trace, const NqGoal *goal)
{
  gsize low = 0;
  gsize high = trace->checkpoints->len;

  while (high - low > 1)
    {
      gsize middle = (low + high) / 2;

      if (nq_goal_is_reached (goal, get_checkpoint (trace, middle)))
        high = middle;
      else
        low = middle;
    }
  return get_checkpoint (trace, low);
}

gboolean
nq_trace_pursue (NqTrace *trace, const NqGoal *goal, guint64 budget)
{
  const NqStep *step = &trace->walk.step;
  const NqStep *checkpoint = find_checkpoint (trace, goal);

  if (step->index < checkpoint->index || nq_goal_is_reached (goal, step))
    nq_walk_resume (&trace->walk, checkpoint);

  for (; budget > 0 && !nq_goal_is_reached (goal, step); budget--)
    {
      nq_walk_advance (&trace->walk);
      if (step->index == trace->checkpoints->len * trace->spacing)
        add_checkpoint (trace);
    }
  if (step->index > trace->furthest.index)
    trace->furthest = *step;
  return nq_goal_is_reached (goal, step);
}

void
nq_trace_seek (NqTrace *trace, guint64 index)
{
  nq_trace_pursue (trace, &(NqGoal){ .kind = NQ_GOAL_STEP, .number = index }, G_MAXUINT64);
}

gsize
nq_trace_get_memory (const NqTrace *trace)
{
  return sizeof *trace + trace->checkpoints->len * sizeof (NqStep);
}
