/* The stack, growing upwards, with the comparisons of the current step. Any thread. */
#pragma once

#include "core/trace/walk.h"
#include "render/trace/diagram.h"

/* The height that a board of this size needs at every step. */
double nq_stack_diagram_height (const NqDiagram *diagram, int size);

void nq_stack_diagram_draw (const NqDiagram *diagram, cairo_t *cr, const NqWalk *walk);
