/* Rows that follow one another, cut into square boards. */
#pragma once

#include "text/read/finds.h"
#include "text/read/marks.h"

/* Starts zeroed. */
typedef struct
{
  GArray *rows;   /* of NqRow; NULL while there is none */
  int last_width; /* of the last whole board */
} NqPile;

void nq_pile_push (NqPile *pile, NqRow row);

/* Other text has ended the rows: adds their boards and flaws to the finds. */
void nq_pile_flush (NqPile *pile, NqFinds *finds);

/* Whether the line just above this one was a row of several squares. */
gboolean nq_pile_is_open_at (const NqPile *pile, guint line);

void nq_pile_clear (NqPile *pile);
