/* The first textbook method's data: one column number for each row, on a stack. */
#pragma once

#include "core/board.h"

/* A plain value that starts zeroed. An entry names its row too, because the queens that a search
 * starts from lie at the bottom, whichever rows they are in. */
typedef struct
{
  int height;
  NqSquare entries[NQ_MAX_SIZE];
} NqStack;

void nq_stack_push (NqStack *stack, NqSquare entry);

void nq_stack_pop (NqStack *stack);

/* Compares the top entry with each one below it, from the bottom up. TRUE if none attacks it. */
gboolean nq_stack_top_is_safe (const NqStack *stack);
