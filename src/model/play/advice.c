#include "model/play/advice.h"

#include "core/solve/complete.h"

static NqAnswer
find_verdict (const NqPosition *position, const NqStop *stop)
{
  NqProblem now = nq_problem_from_board (&position->queens);
  NqProblem start = nq_problem_from_board (&position->locked);
  NqBoard solution;

  if (nq_complete (&now, 0, stop, &solution) == NQ_FOUND)
    return NQ_ANSWER_OPEN;
  return nq_complete (&start, 0, stop, &solution) == NQ_FOUND ? NQ_ANSWER_STUCK
                                                              : NQ_ANSWER_HOPELESS;
}

/* A stopped search leaves nonsense behind, but a job is only stopped when it is dropped. */
static void
answer (NqJob *job, gpointer data)
{
  NqAdvice *advice = data;
  const NqPosition *position = &advice->position;
  const NqStop *stop = nq_job_get_stop (job);

  if (advice->question == NQ_QUESTION_VERDICT)
    advice->answer = find_verdict (position, stop);
  else if (advice->question == NQ_QUESTION_MOVE
           && nq_hint_find (&position->queens, stop, &advice->hint) == NQ_FOUND)
    advice->answer = NQ_ANSWER_PLACE;
  else if (nq_lift_find (&position->queens, &position->locked, stop, &advice->lift) != NQ_FOUND)
    advice->answer = NQ_ANSWER_HOPELESS;
  else
    advice->answer = advice->question == NQ_QUESTION_MOVE ? NQ_ANSWER_LIFT : NQ_ANSWER_FINISH;
}

void
nq_advice_ask (NqAdvice *advice, NqInquiry *inquiry, const NqPosition *position,
               NqQuestion question)
{
  *advice = (NqAdvice){ .position = *position, .question = question };
  nq_inquiry_start (inquiry, answer, advice, sizeof *advice);
}

NqBoard
nq_advice_follow (const NqAdvice *advice)
{
  NqBoard queens = advice->position.queens;

  if (advice->answer == NQ_ANSWER_FINISH)
    return advice->lift.solution;
  if (advice->answer == NQ_ANSWER_PLACE)
    nq_board_set (&queens, advice->hint.square, TRUE);
  if (advice->answer == NQ_ANSWER_LIFT)
    for (int row = 0; row < queens.size; row++)
      queens.rows[row] &= ~advice->lift.queens.rows[row];
  return queens;
}

void
nq_advice_add_to_scene (const NqAdvice *advice, NqScene *scene)
{
  if (advice->answer == NQ_ANSWER_LIFT)
    scene->highlighted = advice->lift.queens;
  if (advice->answer == NQ_ANSWER_PLACE)
    {
      nq_board_set (&scene->highlighted, advice->hint.square, TRUE);
      nq_board_set (&scene->ghosts, advice->hint.square, TRUE);
      /* The faint queen needs the square to itself. */
      nq_board_set (&scene->numbered, advice->hint.square, FALSE);
      nq_board_set (&scene->marks, advice->hint.square, FALSE);
    }
}
