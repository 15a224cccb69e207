#include "jobs/export/sheet-source.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/solve/complete.h"
#include "core/solve/puzzle.h"
#include "text/sentences.h"

/* The same input always gets the same key. */
#define KEY_SEED 1

static gboolean
check_count (const GArray *boards, GError **error)
{
  g_autofree char *most = nq_group_digits (NQ_SHEET_MAX_BOARDS);

  if (boards->len == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no board to draw"));
  else if (boards->len > NQ_SHEET_MAX_BOARDS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("Too many boards: sheets hold up to %s"), most);
  else
    return TRUE;
  return FALSE;
}

/* Any other solution first differs from this one in some row, so try each row in turn. */
static gboolean
has_other_solution (NqProblem problem, const NqBoard *solution, const NqStop *stop)
{
  for (NqSquare queen = NQ_SQUARE_START; nq_board_next (solution, &queen);)
    {
      NqProblem elsewhere = problem;
      NqBoard other;

      nq_problem_block (&elsewhere, queen);
      if (nq_complete (&elsewhere, KEY_SEED, stop, &other) == NQ_FOUND)
        return TRUE;
      nq_problem_place (&problem, queen);
    }
  return FALSE;
}

/* The result means nothing once `stop` is raised. */
static NqAnswer
find_answer (const NqBoard *given, const NqStop *stop)
{
  NqProblem problem = nq_problem_from_board (given);
  NqBoard solution;

  if (nq_complete (&problem, KEY_SEED, stop, &solution) != NQ_FOUND)
    return (NqAnswer){ NQ_ANSWER_NONE, *given };
  if (has_other_solution (problem, &solution, stop))
    return (NqAnswer){ NQ_ANSWER_ONE_OF_SEVERAL, solution };
  return (NqAnswer){ NQ_ANSWER_ONLY, solution };
}

NqSheet *
nq_sheet_from_boards (GArray *boards, gboolean with_key, const NqProgress *progress, GError **error)
{
  g_autoptr (GArray) answers = with_key ? g_array_new (FALSE, FALSE, sizeof (NqAnswer)) : NULL;

  if (!check_count (boards, error))
    return NULL;
  for (guint i = 0; with_key && i < boards->len; i++)
    {
      NqAnswer answer = find_answer (&g_array_index (boards, NqBoard, i), progress->stop);

      if (!nq_progress_step (progress, i + 1, boards->len, error))
        return NULL;
      g_array_append_val (answers, answer);
    }
  return nq_sheet_new (boards, answers);
}

typedef struct
{
  GArray *boards;
  guint wanted;
  const NqProgress *progress;
} Gathering;

static gboolean
gather (const NqBoard *board, gpointer data)
{
  Gathering *gathering = data;

  g_array_append_vals (gathering->boards, board, 1);
  return nq_progress_step (gathering->progress, gathering->boards->len, gathering->wanted, NULL)
         && gathering->boards->len < gathering->wanted;
}

static void
gather_blanks (int size, Gathering *gathering)
{
  NqBoard blank = nq_board_empty (size);

  while (gather (&blank, gathering))
    continue;
}

static void
gather_puzzles (const NqSheetRequest *request, Gathering *gathering, GArray *answers)
{
  g_autoptr (NqPuzzleSeries) series =
      nq_puzzle_series_new (request->size, request->level, request->seed);
  gboolean wants_more = TRUE;
  NqPuzzle puzzle;

  while (wants_more
         && nq_puzzle_series_next (series, gathering->progress->stop, &puzzle) == NQ_FOUND)
    {
      NqAnswer answer = { NQ_ANSWER_ONLY, puzzle.solution };

      g_array_append_val (answers, answer);
      wants_more = gather (&puzzle.queens, gathering);
    }
}

NqSheet *
nq_sheet_from_request (const NqSheetRequest *request, const NqProgress *progress, GError **error)
{
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (NqBoard));
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (NqAnswer));
  Gathering gathering = { boards, request->count, progress };
  gboolean is_puzzles = request->source == NQ_SOURCE_PUZZLES;

  if (is_puzzles)
    gather_puzzles (request, &gathering, answers);
  else if (request->source == NQ_SOURCE_BLANK)
    gather_blanks (request->size, &gathering);
  else
    nq_board_list_walk (request->list, progress->stop, gather, &gathering);

  if (!nq_progress_check (progress, error))
    return NULL;
  if (is_puzzles && boards->len == 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("A board of size %d has no solution, and so no puzzle"), request->size);
      return NULL;
    }
  if (!check_count (boards, error))
    return NULL;
  return nq_sheet_new (boards, is_puzzles && request->with_key ? answers : NULL);
}
