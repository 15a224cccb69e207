/* The second textbook method's data: a matrix of the attacked squares, and its saved copies. */
#pragma once

#include "core/board.h"

typedef enum
{
  NQ_ENTRY_FREE = 0,
  NQ_ENTRY_ATTACKED = 1,
  NQ_ENTRY_QUEEN = 9,
} NqEntry;

typedef struct
{
  guint8 entries[NQ_MAX_SIZE][NQ_MAX_SIZE];
} NqMatrix;

/* A plain value. */
typedef struct
{
  int size;
  NqMatrix matrix;
  int saved;
  NqMatrix copies[NQ_MAX_SIZE]; /* the oldest first */
} NqAttackMap;

/* No queens and no copies. A blocked square counts as attacked. */
void nq_attack_map_init (NqAttackMap *map, const NqBoard *blocked);

gboolean nq_attack_map_is_free (const NqAttackMap *map, NqSquare square);

/* Enters the queen and marks its eight rays. */
void nq_attack_map_place (NqAttackMap *map, NqSquare queen);

void nq_attack_map_save (NqAttackMap *map);

/* Puts the newest copy back in the matrix, and drops it. */
void nq_attack_map_restore (NqAttackMap *map);
