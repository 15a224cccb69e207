/* Boards drawn in digits: 0 and 1, or an attack map with 9 for a queen. "0 1 0 0" alone is a list
 * of columns, so a survey of the first lines decides whether such lines are rows. */
#pragma once

#include "text/read/grids.h"

/* Starts zeroed. */
typedef struct
{
  guint rows;
  guint lists;
  guint rows_with_one_queen;
  int run; /* rows of one width in succession */
  int width;
  gboolean has_square;
  gboolean has_most_of_square;
  gboolean has_nine;

  /* Rows with one number that is not 0: where they make a solution, that number is the queen. */
  NqBoard sparse;
  int sparse_rows;
  int sparse_queen;
  gboolean has_other_queen;
} NqMatrixSurvey;

static inline gunichar
nq_matrix_get_queen (const NqMatrixSurvey *survey)
{
  if (survey->has_other_queen)
    return '0' + survey->sparse_queen % 10;
  return survey->has_nine ? '9' : '1';
}

/* Takes the values as a row, or as a whole board on one line, if that is what they are. */
gboolean nq_matrix_read (NqMatrixSurvey *survey, NqGrids *grids, const NqTextLine *line,
                         const int *values, int count);
