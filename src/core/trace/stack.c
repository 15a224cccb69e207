#include "core/trace/stack.h"

void
nq_stack_push (NqStack *stack, NqSquare entry)
{
  stack->entries[stack->height++] = entry;
}

void
nq_stack_pop (NqStack *stack)
{
  stack->height--;
}

gboolean
nq_stack_top_is_safe (const NqStack *stack)
{
  NqSquare top = stack->entries[stack->height - 1];

  for (int i = 0; i < stack->height - 1; i++)
    {
      int column_distance = ABS (top.column - stack->entries[i].column);
      int row_distance = ABS (top.row - stack->entries[i].row);

      if (column_distance == 0 || column_distance == row_distance)
        return FALSE;
    }
  return TRUE;
}
