/* A test for problems that have too few lines to go round, which a search is slow to see. */
#pragma once

#include "core/problem.h"

/* Whether each row can have a column to itself, and likewise a diagonal, and an anti-diagonal.
 * If not, there is no solution. Any thread. */
gboolean nq_problem_has_enough_lines (const NqProblem *problem);
