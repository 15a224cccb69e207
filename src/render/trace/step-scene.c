#include "render/trace/step-scene.h"

/* The crosses show where each row will carry on when the search comes back to it. */
static void
mark_finished_squares (NqScene *scene, const NqWalk *walk)
{
  const NqStep *step = &walk->step;
  gboolean ran_out =
      step->kind == NQ_STEP_BACKTRACK || (step->kind == NQ_STEP_END && !walk->hopeless);

  for (int level = 0; level < step->path.length; level++)
    scene->marks.rows[walk->rows[level]] = nq_mask_full (step->path.columns[level]);
  if (ran_out && step->path.length < walk->levels)
    scene->marks.rows[walk->rows[step->path.length]] = nq_mask_full (walk->given.size);
}

static void
show_subject (NqScene *scene, const NqWalk *walk)
{
  NqSquare square = nq_walk_get_subject (walk);

  nq_board_set (&scene->ghosts, square, walk->step.kind != NQ_STEP_PLACE);
  scene->ray_to = square;
  scene->has_ray =
      walk->step.kind == NQ_STEP_REJECT && nq_walk_find_attacker (walk, &scene->ray_from);
  nq_board_set (&scene->highlighted, square,
                walk->step.kind == NQ_STEP_TRY || walk->step.kind == NQ_STEP_PLACE);
}

void
nq_scene_init_step (NqScene *scene, const NqWalk *walk)
{
  NqBoard queens = nq_walk_get_queens (walk);

  nq_scene_init (scene, &queens);
  scene->locked = walk->given;
  if (walk->step.kind == NQ_STEP_SOLUTION)
    return;
  scene->show_attacks = walk->method == NQ_METHOD_ATTACK_MAP;
  mark_finished_squares (scene, walk);
  if (walk->step.path.length > 0)
    show_subject (scene, walk);
}
