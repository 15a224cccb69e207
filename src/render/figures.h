/* Many short figures in one font and colour. Laying out each on its own would take most of a frame
 * on a large board, so the few characters are shaped once and all are drawn together. Any thread.
 */
#pragma once

#include <cairo.h>
#include <glib.h>

#define NQ_FIGURE_CHARACTERS "0123456789.kMGTPE"

typedef struct NqFigures NqFigures;

/* In the bold font of labels, `size` units tall. */
NqFigures *nq_figures_new (double size);

void nq_figures_free (NqFigures *figures);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqFigures, nq_figures_free)

/* Puts a text of NQ_FIGURE_CHARACTERS around (x, y). */
void nq_figures_add (NqFigures *figures, const char *text, double x, double y);

/* Draws what was added in the current colour, and forgets it. */
void nq_figures_flush (NqFigures *figures, cairo_t *cr);
