/* Seeded random problems. */
#pragma once

#include "core/problem.h"

/* An empty board with each square blocked at the chance given. */
NqProblem nq_test_random_problem (GRand *random, int size, double chance);

/* One that has a solution, at sizes where chance alone would rarely leave one: queens on all but
 * `free_rows` random rows, and other squares blocked at the chance given. The size is at least 4.
 */
NqProblem nq_test_solvable_problem (GRand *random, int size, int free_rows, double chance);
