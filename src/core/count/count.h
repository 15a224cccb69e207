/* Counting the solutions of a problem on the calling thread. */
#pragma once

#include "core/problem.h"
#include "core/search.h"

/* Any thread. NQ_IMPOSSIBLE for a count of 0. After NQ_STOPPED the count means nothing. */
NqOutcome nq_count_solutions (const NqProblem *problem, const NqStop *stop, guint64 *count);
