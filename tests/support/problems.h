/* Random problems that have a solution, at sizes where chance alone would rarely leave one. */
#pragma once

#include "core/problem.h"

/* Queens on all but `free_rows` random rows, and other squares blocked at the chance given. The
 * size is at least 4. */
NqProblem nq_test_solvable_problem (GRand *random, int size, int free_rows, double chance);
