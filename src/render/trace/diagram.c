#include "render/trace/diagram.h"

#include <math.h>

#define STAR_POINTS 5

static void
add_star (cairo_t *cr)
{
  for (int i = 0; i < 2 * STAR_POINTS; i++)
    {
      double reach = i % 2 == 0 ? 1.3 : 0.58;

      cairo_line_to (cr, reach * sin (i * G_PI / STAR_POINTS),
                     -reach * cos (i * G_PI / STAR_POINTS));
    }
}

static void
add_cross (cairo_t *cr)
{
  cairo_move_to (cr, -0.75, -0.75);
  cairo_line_to (cr, 0.75, 0.75);
  cairo_move_to (cr, 0.75, -0.75);
  cairo_line_to (cr, -0.75, 0.75);
}

static void
add_tick (cairo_t *cr)
{
  cairo_move_to (cr, -0.9, 0.1);
  cairo_line_to (cr, -0.3, 0.7);
  cairo_line_to (cr, 0.9, -0.7);
}

void
nq_diagram_draw_sign (const NqDiagram *diagram, cairo_t *cr, NqSign sign, double x, double y,
                      double radius)
{
  static void (*const add[]) (cairo_t *) = {
    [NQ_SIGN_TICK] = add_tick,
    [NQ_SIGN_CROSS] = add_cross,
    [NQ_SIGN_STAR] = add_star,
  };

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_width (cr, 0.45);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  nq_set_color (cr, sign == NQ_SIGN_CROSS ? diagram->palette->error : diagram->palette->success);
  add[sign](cr);
  if (sign == NQ_SIGN_STAR)
    cairo_fill (cr);
  else
    cairo_stroke (cr);
  cairo_restore (cr);
}

void
nq_diagram_draw_text (cairo_t *cr, PangoLayout *label, const char *text, double x, double y,
                      double anchor)
{
  nq_label_set_text (label, text);
  nq_label_draw (cr, label, x - anchor * nq_label_width (label), y - nq_label_height (label) / 2);
}
