/* Drawn boards whose empty squares are blank, so that only its place tells a queen's column. */
#pragma once

#include "text/read/grids.h"

/* Starts zeroed, but for `grids`. */
typedef struct
{
  NqGrids *grids;

  int label_count; /* of the column labels above, if there are any */
  int label_places[NQ_MAX_SIZE];
  int rows_left;

  int count; /* of the rows so far, where there are no labels */
  int places[NQ_MAX_SIZE + 1];
  guint lines[NQ_MAX_SIZE + 1];
} NqBlanks;

/* Remembers a line of column labels, "1 2 3 4" or "a b c d", and says whether it is one. */
gboolean nq_blanks_note_labels (NqBlanks *blanks, const NqTextLine *line);

/* FALSE if the line is no such row. */
gboolean nq_blanks_read (NqBlanks *blanks, const NqTextLine *line);

void nq_blanks_flush (NqBlanks *blanks);
