/* The reference solver: slow, plain, and sharing no search code with the product. */
#pragma once

#include "core/problem.h"

/* Every solution as an NqBoard, in lexicographic order. */
GArray *nq_naive_solutions (const NqProblem *problem);

guint64 nq_naive_count (const NqProblem *problem);
