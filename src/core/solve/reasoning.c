#include "core/solve/reasoning.h"

#include "core/solve/candidates.h"

const char *
nq_level_name (NqLevel level)
{
  static const char *const names[NQ_LEVEL_COUNT] = { "easy", "medium", "hard" };

  return names[level];
}

gboolean
nq_level_from_name (const char *name, NqLevel *level)
{
  for (NqLevel each = NQ_LEVEL_EASY; each < NQ_LEVEL_COUNT; each++)
    if (g_strcmp0 (name, nq_level_name (each)) == 0)
      {
        *level = each;
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_ruled_out (NqCandidates candidates, NqSquare square, NqLevel level)
{
  nq_candidates_place (&candidates, square);
  if (level == NQ_LEVEL_HARD)
    return !nq_candidates_place_forced (&candidates);
  return candidates.open_rows != 0 && nq_candidates_narrowest (&candidates).places == 0;
}

/* Whether any square was ruled out. */
static gboolean
rule_out_squares (NqCandidates *candidates, NqLevel level)
{
  gboolean any = FALSE;

  for (NqSquare square = NQ_SQUARE_START; nq_board_next (&candidates->squares, &square);)
    if ((candidates->open_rows & nq_mask_bit (square.row)) != 0
        && is_ruled_out (*candidates, square, level))
      {
        nq_board_set (&candidates->squares, square, FALSE);
        any = TRUE;
      }
  return any;
}

gboolean
nq_reasoning_finishes (const NqBoard *queens, NqLevel level)
{
  NqCandidates candidates = nq_candidates_from_board (queens);

  while (nq_candidates_place_forced (&candidates))
    {
      if (candidates.open_rows == 0)
        return TRUE;
      if (level == NQ_LEVEL_EASY || !rule_out_squares (&candidates, level))
        break;
    }
  return FALSE;
}
