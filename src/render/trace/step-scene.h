/* One step of the teaching search as a picture of the board. Any thread. */
#pragma once

#include "core/trace/walk.h"
#include "render/scene.h"

/* The queens, the square that the step is about, the attack that rules it out, and a cross on each
 * square already dealt with in the rows under way. */
void nq_scene_init_step (NqScene *scene, const NqWalk *walk);
