/* The queen: a crown on a plinth, as vector shapes. */
#pragma once

#include "render/palette.h"

/* Draws her in the square of side `side` around (x, y). */
void nq_draw_queen (cairo_t *cr, double x, double y, double side, NqColor body, NqColor outline);
