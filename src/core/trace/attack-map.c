#include "core/trace/attack-map.h"

#include <string.h>

static const NqSquare directions[] = {
  { -1, -1 }, { -1, 0 }, { -1, 1 }, { 0, -1 }, { 0, 1 }, { 1, -1 }, { 1, 0 }, { 1, 1 },
};

void
nq_attack_map_init (NqAttackMap *map, const NqBoard *blocked)
{
  map->size = blocked->size;
  map->saved = 0;
  map->matrix = (NqMatrix){ 0 };
  for (NqSquare square = NQ_SQUARE_START; nq_board_next (blocked, &square);)
    map->matrix.entries[square.row][square.column] = NQ_ENTRY_ATTACKED;
}

gboolean
nq_attack_map_is_free (const NqAttackMap *map, NqSquare square)
{
  return map->matrix.entries[square.row][square.column] == NQ_ENTRY_FREE;
}

static void
mark_ray (NqMatrix *matrix, int size, NqSquare queen, NqSquare direction)
{
  int row = queen.row + direction.row;
  int column = queen.column + direction.column;

  while (row >= 0 && row < size && column >= 0 && column < size)
    {
      /* Only given queens that are in conflict can lie on each other's rays. */
      matrix->entries[row][column] = MAX (matrix->entries[row][column], NQ_ENTRY_ATTACKED);
      row += direction.row;
      column += direction.column;
    }
}

void
nq_attack_map_place (NqAttackMap *map, NqSquare queen)
{
  map->matrix.entries[queen.row][queen.column] = NQ_ENTRY_QUEEN;
  for (gsize i = 0; i < G_N_ELEMENTS (directions); i++)
    mark_ray (&map->matrix, map->size, queen, directions[i]);
}

static void
copy_rows (NqMatrix *to, const NqMatrix *from, int size)
{
  memcpy (to->entries, from->entries, size * sizeof from->entries[0]);
}

void
nq_attack_map_save (NqAttackMap *map)
{
  copy_rows (&map->copies[map->saved++], &map->matrix, map->size);
}

void
nq_attack_map_restore (NqAttackMap *map)
{
  copy_rows (&map->matrix, &map->copies[--map->saved], map->size);
}
