/* One drawn row, cut into its squares. Which mark is the queen is not known here. */
#pragma once

#include "core/board.h"
#include "text/read/span.h"

/* Wider rows are counted, to say how large their board is, but not kept. */
#define NQ_MAX_CELLS (2 * NQ_MAX_SIZE)

typedef enum
{
  NQ_CELLS_COMPACT, /* .Q.. */
  NQ_CELLS_SPACED,  /* . Q . . */
  NQ_CELLS_BARRED,  /* |   | Q |   | */
  NQ_CELLS_LISTED,  /* '.', 'Q', '.' */
} NqCellStyle;

typedef struct
{
  NqCellStyle style;
  int count;
  gunichar marks[NQ_MAX_CELLS]; /* a space for a blank square */
} NqCells;

static inline int
nq_cells_kept (const NqCells *cells)
{
  return MIN (cells->count, NQ_MAX_CELLS);
}

/* Each returns FALSE for text that is no row: words, or numbers alone. */

/* Marks with or without spaces between them. */
gboolean nq_cells_from_marks (NqSpan row, NqCells *cells);

/* Squares between bars, or each in its own brackets. */
gboolean nq_cells_from_bars (NqSpan text, NqCells *cells);

/* Squares in quotes, or between commas. */
gboolean nq_cells_from_items (NqSpan text, NqCells *cells);

/* The text without the row's number on either side. */
NqSpan nq_cells_strip_labels (NqSpan text);
