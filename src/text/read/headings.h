/* What the words around the boards say about them, in English or Chinese. */
#pragma once

#include "text/read/reader.h"
#include "text/read/span.h"

typedef enum
{
  NQ_AXES_UNNAMED,
  NQ_AXES_ROW,
  NQ_AXES_COLUMN,
  NQ_AXES_ROW_FIRST,
  NQ_AXES_COLUMN_FIRST,
} NqAxes;

/* Which of the words "row" and "column" the text has, and in which order. */
NqAxes nq_heading_find_axes (NqSpan text);

/* Fills in what is still open in `hints`: the size ("n = 12", "8x8"), the base ("0-based") and
 * the order of a pair ("col,row"). */
void nq_heading_read_hints (NqSpan text, NqReadOptions *hints);
