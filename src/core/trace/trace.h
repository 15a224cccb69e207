/* The teaching search, forward and back. It remembers a bounded number of evenly spaced steps,
 * and reaches any other by searching on from the one before. One thread at a time. */
#pragma once

#include "core/trace/walk.h"

typedef struct NqTrace NqTrace;

typedef enum
{
  NQ_GOAL_STEP,      /* the step with this index */
  NQ_GOAL_BACKTRACK, /* the backtrack with this number, from 1 */
  NQ_GOAL_SOLUTION,  /* the solution with this number, from 1 */
  NQ_GOAL_NODE,      /* the step that places the last queen of this path */
} NqGoalKind;

/* A step to go to, before or after the current one. The end stands in for one that never comes. */
typedef struct
{
  NqGoalKind kind;
  guint64 number;
  NqTreePath path;
} NqGoal;

/* Whether a step is the goal or comes after it. */
gboolean nq_goal_is_reached (const NqGoal *goal, const NqStep *step);

/* `blocked` may be NULL. */
NqTrace *nq_trace_new (NqMethod method, const NqBoard *given, const NqBoard *blocked);

void nq_trace_free (NqTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTrace, nq_trace_free)

/* The current step and the method's data. The pointer is valid as long as the trace. */
const NqWalk *nq_trace_get_walk (const NqTrace *trace);

/* The latest step of the run so far. */
const NqStep *nq_trace_get_furthest (const NqTrace *trace);

/* Carries on from the same step with the other method's data. */
void nq_trace_set_method (NqTrace *trace, NqMethod method);

/* Jumps as near to the goal as it can, then takes at most `budget` steps. TRUE once it is there;
 * otherwise call it again. */
gboolean nq_trace_pursue (NqTrace *trace, const NqGoal *goal, guint64 budget);

/* Goes to the step with this index, or to the end, however long that takes. */
void nq_trace_seek (NqTrace *trace, guint64 index);

/* The bytes that it holds. They never exceed NQ_TRACE_MAX_BYTES. */
gsize nq_trace_get_memory (const NqTrace *trace);
#define NQ_TRACE_MAX_BYTES ((gsize)7 << 20)
