#include "core/count/plan.h"

struct NqPlan
{
  NqProblem problem;
  gboolean fundamental;
  int rows;
  guint64 units;
};

NqPlan *
nq_plan_new (const NqProblem *problem, gboolean fundamental)
{
  NqPlan *plan = g_new (NqPlan, 1);

  *plan = (NqPlan){ *problem, fundamental, CLAMP (problem->size - 11, 1, 12), 1 };
  for (int row = 0; row < plan->rows; row++)
    plan->units *= problem->size;
  return plan;
}

void
nq_plan_free (NqPlan *plan)
{
  g_free (plan);
}

const char *
nq_plan_get_name (const NqPlan *plan)
{
  return "rows-1";
}

guint64
nq_plan_get_unit_count (const NqPlan *plan)
{
  return plan->units;
}

gboolean
nq_plan_count_unit (const NqPlan *plan, guint64 unit, NqCounter *counter, const NqStop *stop,
                    guint64 *count)
{
  NqProblem part = plan->problem;

  for (int row = 0; row < plan->rows; row++, unit /= part.size)
    nq_problem_place (&part, (NqSquare){ row, (int)(unit % part.size) });
  if (plan->fundamental)
    return nq_counter_count_fundamental (counter, &part, stop, count) != NQ_STOPPED;
  return nq_counter_count (counter, &part, stop, count) != NQ_STOPPED;
}
