/* The attack matrix, with its saved copies beside it. Any thread. */
#pragma once

#include "core/trace/walk.h"
#include "render/trace/diagram.h"

/* The height that a board of this size needs at every step, in the diagram's width. */
double nq_map_diagram_height (const NqDiagram *diagram, int size);

void nq_map_diagram_draw (const NqDiagram *diagram, cairo_t *cr, const NqWalk *walk);
