/* Drawn boards: finds the rows on a line, inside labels, frames and brackets, or side by side. */
#pragma once

#include "text/read/lines.h"
#include "text/read/pile.h"

#define NQ_MAX_LANES 32

/* Starts zeroed, but for the first three fields. */
typedef struct
{
  NqFinds *finds;
  NqMarks *marks;
  gboolean surveying; /* rows only teach the marks */

  NqPile lanes[NQ_MAX_LANES]; /* one for each board across the page */
  int lanes_used;
  int rows_held;
  gboolean in_digits;
  int gaps[NQ_MAX_LANES];
  int frame_count; /* frames side by side, as the rule above them shows */
  int frame_starts[NQ_MAX_LANES];
} NqGrids;

/* FALSE if the line is neither rows nor a rule. */
gboolean nq_grids_read (NqGrids *grids, const NqTextLine *line);

/* Adds a row that another rule has understood. */
void nq_grids_add_row (NqGrids *grids, const NqTextLine *line, NqRow row);

/* A blank line, or the end of a bracketed board. */
void nq_grids_add_gap (NqGrids *grids);

/* Other text ends the boards above it. */
void nq_grids_flush (NqGrids *grids);

void nq_grids_clear (NqGrids *grids);
