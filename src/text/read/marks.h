/* What the marks of drawn boards mean. A survey of the first rows decides for the whole input:
 * the queen is a queen's own sign, or else the mark that most often stands once in a row. */
#pragma once

#include "text/read/cells.h"

#define NQ_MAX_MARKS 64

typedef struct
{
  gunichar mark;
  guint rows;
  guint rows_alone; /* rows in which it stands once */
  gboolean is_empty;
} NqMarkTally;

/* Starts zeroed. */
typedef struct
{
  gunichar queen;
  gunichar frame;   /* a mark at both ends of every row, and nowhere between; or 0 */
  guint mixed_rows; /* rows with two kinds of mark: only they tell anything */
  guint styles;     /* a bit for each NqCellStyle of those rows */
  int count;
  NqMarkTally tallies[NQ_MAX_MARKS];
} NqMarks;

/* One row of a board, with its marks understood. */
typedef struct
{
  guint line;
  NqMask queens;
  guint16 width;
  guint8 gap; /* blank lines and rules above it */
  guint8 in_digits : 1;
  guint8 has_queen : 1;
  guint8 has_sign : 1; /* a queen's own sign, which nothing but a board would hold */
  guint8 has_stray : 1;
  guint8 may_be_rule : 1;
  guint8 unterminated : 1;
} NqRow;

void nq_marks_survey_row (NqMarks *marks, const NqCells *cells);

/* A mark that stands alone on its line, as where empty squares are blank. */
void nq_marks_survey_lone (NqMarks *marks, gunichar mark);

void nq_marks_decide (NqMarks *marks);

static inline gboolean
nq_marks_is_queen (const NqMarks *marks, gunichar mark)
{
  return mark == marks->queen || nq_is_queen_sign (mark);
}

/* FALSE if the cells are a rule or an ornament rather than a row. */
gboolean nq_marks_read_row (const NqMarks *marks, const NqCells *cells, NqRow *row);
