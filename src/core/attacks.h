/* The rules: what queens attack, derived from a board on demand. */
#pragma once

#include "core/board.h"

typedef enum
{
  NQ_LINE_NONE,
  NQ_LINE_ROW,
  NQ_LINE_COLUMN,
  NQ_LINE_DIAGONAL,      /* from the top left to the bottom right */
  NQ_LINE_ANTI_DIAGONAL, /* from the top right to the bottom left */
} NqLine;

/* One line that holds two queens or more. First and last are in reading order. */
typedef struct
{
  NqLine line;
  NqSquare first;
  NqSquare last;
  int queens;
} NqConflict;

/* Rows, columns and both kinds of diagonal. */
#define NQ_MAX_CONFLICTS (6 * NQ_MAX_SIZE)

typedef struct
{
  int count;
  int pairs; /* any two queens on one line are a pair, whatever stands between them */
  NqConflict lines[NQ_MAX_CONFLICTS];
} NqConflicts;

/* The line that two squares share; none for a square and itself. */
NqLine nq_line_between (NqSquare a, NqSquare b);

/* The columns of a row that a queen attacks, its own square left out. */
NqMask nq_attacks_on_row (NqSquare queen, int row, int size);

/* Every attacked square. A queen's own square is in it only when another queen attacks it. */
NqBoard nq_attacked_squares (const NqBoard *queens);

/* The queens that another queen attacks. */
NqBoard nq_queens_in_conflict (const NqBoard *queens);

/* Lists the lines in conflict, ordered by their first queen. */
void nq_conflicts_find (const NqBoard *queens, NqConflicts *conflicts);

gboolean nq_board_is_legal (const NqBoard *queens);

gboolean nq_board_is_solved (const NqBoard *queens);
