/* Counts solutions as pairs of half boards. Private to this folder.
 *
 * Once it is settled which columns have their queen in the upper half, the halves can only clash
 * along the diagonals that cross between them. The search finds every way to fill each half, each
 * way becomes one word of those diagonals, and match-body.h counts the pairs that share none. */
#pragma once

#include "core/count/search.h"

/* Working memory of at most 16 MB, for one thread at a time. */
typedef struct NqPairs NqPairs;

NqPairs *nq_pairs_new (const NqSteps *steps);

void nq_pairs_free (NqPairs *pairs);

/* The ways to fill both routes at once. They ask for diagonals, and finish on neighbouring rows.
 * FALSE if it was stopped. */
gboolean nq_pairs_count (NqPairs *pairs, const NqProblem *problem, const NqRoute *upper,
                         const NqRoute *lower, const NqStop *stop, guint64 *count);
