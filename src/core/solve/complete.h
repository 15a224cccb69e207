/* One solution of any problem, found the quickest way. Any thread. */
#pragma once

#include "core/problem.h"
#include "core/search.h"

/* Sets *solution on NQ_FOUND. One seed gives one solution on every machine; different seeds give
 * varied solutions, though not with equal chances. */
NqOutcome nq_complete (const NqProblem *problem, guint64 seed, const NqStop *stop,
                       NqBoard *solution);

/* The same, but it also ends as NQ_STOPPED once it has tried *steps queens. It takes those that
 * it tried off *steps. */
NqOutcome nq_complete_within (const NqProblem *problem, guint64 seed, guint64 *steps,
                              const NqStop *stop, NqBoard *solution);

/* Whether the problem has a solution besides this one of its own: NQ_FOUND if so. */
NqOutcome nq_complete_otherwise (const NqProblem *problem, const NqBoard *solution,
                                 const NqStop *stop);

/* TRUE if some milliseconds of search prove that there is no solution. Ask it before a search in
 * row order, which can take for ever to learn that its last rows cannot be filled. */
gboolean nq_problem_is_hopeless (const NqProblem *problem);
