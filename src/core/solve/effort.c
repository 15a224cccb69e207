#include "core/solve/effort.h"

#include "core/solve/candidates.h"
#include "core/solve/random.h"

#define PROBES 256

/* Knuth's estimate: along one random path, the product of the choices met so far stands for the
 * number of nodes at that depth. */
static double
probe (NqCandidates candidates, NqRandom *random)
{
  double width = 1;
  double nodes = 0;

  while (candidates.open_rows != 0)
    {
      int row = nq_mask_first (candidates.open_rows);
      NqMask free_squares = candidates.squares.rows[row];

      if (free_squares == 0)
        break;
      width *= nq_mask_count (free_squares);
      nodes += width;
      nq_candidates_place (&candidates, (NqSquare){ row, nq_random_bit (random, free_squares) });
    }
  return nodes;
}

double
nq_effort_estimate_placements (const NqProblem *problem)
{
  NqCandidates candidates = nq_candidates_from_problem (problem);
  NqRandom random = { 0 };
  double sum = 0;

  if (!nq_candidates_place_forced (&candidates))
    return 0;
  for (int i = 0; i < PROBES; i++)
    sum += probe (candidates, &random);
  return sum / PROBES;
}

static NqEffort
classify (double seconds)
{
  return seconds < 0.1 ? NQ_EFFORT_INSTANT
         : seconds < 4 ? NQ_EFFORT_SECONDS
                       : NQ_EFFORT_OUT_OF_REACH;
}

NqEffort
nq_effort_of_count (const NqProblem *problem)
{
  return classify (nq_effort_estimate_placements (problem) / 5e8);
}

NqEffort
nq_effort_of_odds (const NqProblem *problem)
{
  return classify (nq_effort_estimate_placements (problem) / 1e8);
}
