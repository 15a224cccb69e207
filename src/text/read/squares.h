/* Gathers pairs or chess names into boards, whether they share a line or have one each. */
#pragma once

#include "text/read/finds.h"
#include "text/read/lines.h"

/* Starts zeroed, but for the first two fields. */
typedef struct
{
  NqFinds *finds;
  GArray *pending; /* of NqListedSquare: the list that is being gathered */

  NqFind list;       /* what its squares have in common */
  gboolean is_plain; /* they are bare or in brackets, and not in sentences */
  gboolean is_bare;
} NqSquares;

/* For a chess name, the rank and the file, each from 1. */
typedef struct
{
  guint line;
  int first;
  int second;
} NqListedSquare;

/* For the lists that lie on one line: begin, then add squares and end for each list. */
void nq_squares_begin_list (NqSquares *squares, const NqTextLine *line, NqFind list);
void nq_squares_add (NqSquares *squares, NqListedSquare square);
void nq_squares_end_list (NqSquares *squares, gboolean damaged, NqFlaw flaw);

/* For a square that has a line to itself. Its list ends where the lines change their shape, or
 * lie further apart. */
void nq_squares_add_line (NqSquares *squares, const NqTextLine *line, NqFind list,
                          NqListedSquare square);

/* Other text ends a list that has a square on each line. */
void nq_squares_flush (NqSquares *squares);
