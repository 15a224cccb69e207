#include "core/position.h"

NqPosition
nq_position_from_board (const NqBoard *queens)
{
  NqBoard none = nq_board_empty (queens->size);

  return (NqPosition){ .queens = *queens, .locked = none, .marks = none };
}

NqPosition
nq_position_from_puzzle (const NqBoard *locked, NqLevel level, guint64 seed)
{
  return (NqPosition){ *locked, *locked, nq_board_empty (locked->size), level, seed };
}

gboolean
nq_position_is_puzzle (const NqPosition *position)
{
  return nq_board_count (&position->locked) > 0;
}

gboolean
nq_position_equal (const NqPosition *a, const NqPosition *b)
{
  return nq_board_equal (&a->queens, &b->queens) && nq_board_equal (&a->locked, &b->locked)
         && nq_board_equal (&a->marks, &b->marks) && a->level == b->level && a->seed == b->seed;
}

NqPosition
nq_position_with_queens (const NqPosition *position, const NqBoard *queens)
{
  NqPosition next = *position;

  for (int row = 0; row < queens->size; row++)
    {
      next.queens.rows[row] = queens->rows[row] | next.locked.rows[row];
      next.marks.rows[row] &= ~next.queens.rows[row];
    }
  return next;
}

NqPosition
nq_position_with_queen (const NqPosition *position, NqSquare square, gboolean present)
{
  NqBoard queens = position->queens;

  nq_board_set (&queens, square, present);
  return nq_position_with_queens (position, &queens);
}

NqPosition
nq_position_with_mark (const NqPosition *position, NqSquare square, gboolean present)
{
  NqPosition next = *position;

  nq_board_set (&next.marks, square, present && !nq_board_has (&next.queens, square));
  return next;
}

NqPosition
nq_position_with_move (const NqPosition *position, NqSquare from, NqSquare to)
{
  NqBoard queens = position->queens;

  if (!nq_board_has (&queens, from) || nq_board_has (&position->locked, from)
      || nq_board_has (&queens, to))
    return *position;
  nq_board_set (&queens, from, FALSE);
  nq_board_set (&queens, to, TRUE);
  return nq_position_with_queens (position, &queens);
}

NqPosition
nq_position_restarted (const NqPosition *position)
{
  return nq_position_from_puzzle (&position->locked, position->level, position->seed);
}
