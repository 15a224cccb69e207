#include "jobs/board-list.h"

#include "core/cursor.h"
#include "core/symmetry.h"

NqBoardList *
nq_board_list_new_for_boards (GArray *boards)
{
  return nq_board_list_copy (&(NqBoardList){ .boards = boards, .total = boards->len });
}

NqBoardList *
nq_board_list_new_for_problem (const NqProblem *problem, gboolean fundamental, guint64 total)
{
  return nq_board_list_copy (
      &(NqBoardList){ .problem = *problem, .fundamental = fundamental, .total = total });
}

NqBoardList *
nq_board_list_copy (const NqBoardList *list)
{
  if (list->boards != NULL)
    g_array_ref (list->boards);
  return g_memdup2 (list, sizeof *list);
}

void
nq_board_list_free (NqBoardList *list)
{
  g_clear_pointer (&list->boards, g_array_unref);
  g_free (list);
}

static gboolean
walk_solutions (const NqBoardList *list, const NqStop *stop, NqBoardVisitor visit, gpointer data)
{
  int size = list->problem.size;
  NqCursor cursor;
  NqOutcome outcome;

  nq_cursor_init (&cursor, &list->problem);
  while ((outcome = nq_cursor_next (&cursor, stop)) == NQ_FOUND)
    {
      NqBoard board = nq_board_from_columns (size, cursor.columns);

      if (list->fundamental && !nq_symmetry_is_fundamental (size, cursor.columns))
        continue;
      if (!visit (&board, data))
        return FALSE;
    }
  return outcome != NQ_STOPPED;
}

gboolean
nq_board_list_walk (const NqBoardList *list, const NqStop *stop, NqBoardVisitor visit,
                    gpointer data)
{
  if (list->boards == NULL)
    return walk_solutions (list, stop, visit, data);
  for (guint i = 0; i < list->boards->len; i++)
    if (nq_stop_is_raised (stop) || !visit (&g_array_index (list->boards, NqBoard, i), data))
      return FALSE;
  return TRUE;
}
