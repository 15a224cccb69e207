/* What the diagrams of the teaching search are drawn on, and the signs that they share. */
#pragma once

#include "core/notation.h"
#include "render/label.h"
#include "render/palette.h"

typedef struct
{
  double width;
  double height;
  double unit; /* the size of text; every other length follows it */
  NqNotation notation;
  const NqPalette *palette;
} NqDiagram;

typedef enum
{
  NQ_SIGN_TICK,
  NQ_SIGN_CROSS,
  NQ_SIGN_STAR,
} NqSign;

/* Around (x, y): a cross in the colour of errors, the others in that of success. */
void nq_diagram_draw_sign (const NqDiagram *diagram, cairo_t *cr, NqSign sign, double x, double y,
                           double radius);

/* One line of text with its middle at y. At x is its left end if `anchor` is 0, its centre if
 * 0.5, its right end if 1. */
void nq_diagram_draw_text (cairo_t *cr, PangoLayout *label, const char *text, double x, double y,
                           double anchor);
