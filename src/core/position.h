/* What a player has made of a board. Each move yields a new position, or the same one where the
 * move does not apply. */
#pragma once

#include "core/solve/reasoning.h"

/* A plain value. The three boards have one size, and no square holds both a queen and a mark. */
typedef struct
{
  NqBoard queens; /* the locked ones too */
  NqBoard locked; /* the queens that a puzzle gives; none in free play */
  NqBoard marks;  /* the player's notes, which bind no search */

  /* With the size, these name the puzzle. Both are zero in free play. */
  NqLevel level;
  guint64 seed;
} NqPosition;

NqPosition nq_position_from_board (const NqBoard *queens);

NqPosition nq_position_from_puzzle (const NqBoard *locked, NqLevel level, guint64 seed);

gboolean nq_position_is_puzzle (const NqPosition *position);

gboolean nq_position_equal (const NqPosition *a, const NqPosition *b);

/* A queen takes the place of a mark. A locked queen stays. */
NqPosition nq_position_with_queen (const NqPosition *position, NqSquare square, gboolean present);

/* These queens in place of the player's own. */
NqPosition nq_position_with_queens (const NqPosition *position, const NqBoard *queens);

/* A queen's square takes no mark. */
NqPosition nq_position_with_mark (const NqPosition *position, NqSquare square, gboolean present);

/* Only a queen that is not locked moves, and only to a square without one. */
NqPosition nq_position_with_move (const NqPosition *position, NqSquare from, NqSquare to);

/* Nothing left but the locked queens. */
NqPosition nq_position_restarted (const NqPosition *position);
