/* One solution for an empty board of millions of rows, by local search in about linear time. */
#pragma once

#include <glib.h>

#define NQ_HUGE_MAX_SIZE 100000000

/* For one thread at a time. Only `size` and `columns` are public. */
typedef struct
{
  guint32 size;
  guint32 *columns; /* of each row's queen, from 0 */
  guint64 *taken;   /* a bit for each diagonal, anti-diagonal and column */
} NqHugeBoard;

/* The bytes that a board needs: under 5 a queen. */
gsize nq_huge_board_memory (guint32 size);

/* The size is above NQ_MAX_SIZE. NULL if the memory cannot be had. */
NqHugeBoard *nq_huge_board_new (guint32 size);

void nq_huge_board_free (NqHugeBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqHugeBoard, nq_huge_board_free)

/* Fills `columns`. One seed gives one solution on every machine. */
void nq_huge_board_solve (NqHugeBoard *board, guint64 seed);

/* Checks `columns` afresh, trusting nothing that the search noted. */
gboolean nq_huge_board_verify (NqHugeBoard *board);
