/* Lists with one number for each row: "2 4 1 3", "[1, 3, 0, 2]", "2413", or a number a line. */
#pragma once

#include "text/read/matrices.h"
#include "text/read/numbers.h"

/* Starts zeroed, but for the first three fields. */
typedef struct
{
  NqGrids *grids;
  NqMatrixSurvey *matrices;
  GArray *singles; /* of NqSingle */

  int label_count;    /* of the column labels above */
  guint line_above;   /* the last that was not blank */
  guint column_title; /* the last line that spoke of columns alone */
  guint last_shape;   /* of the last firm list */
  guint firm_count;
} NqLists;

/* A number alone on its line: mostly a size or a total. */
typedef struct
{
  guint line;
  int value;
} NqSingle;

typedef enum
{
  NQ_LISTS_NONE,
  NQ_LISTS_FOUND,
  NQ_LISTS_MATRIX_ROWS,
} NqListsResult;

NqListsResult nq_lists_read (NqLists *lists, const NqTextLine *line, const NqGroup *groups,
                             int group_count);

/* The n of numbers that are several permutations of n, one after another; 0 if they are not. */
int nq_lists_find_period (const int *values, int count);

/* The shape of a list that has nothing before it on its line. */
#define NQ_BARE_SHAPE 0
