/* Plain text in a picture, through Pango so that Chinese finds a font. Text is never markup, and
 * is laid out the same on every kind of surface. Any thread. */
#pragma once

#include <pango/pangocairo.h>

/* A layout in a sans-serif font `size` units tall, give or take 3%. The caller unrefs it, and can
 * reuse it for many texts. */
PangoLayout *nq_label_new (double size, gboolean bold);

/* Bytes that are not UTF-8 show as replacement characters. */
void nq_label_set_text (PangoLayout *label, const char *text);

/* Attributes with which no line ends inside “column 3” or “第 3 列”. The caller unrefs them. */
PangoAttrList *nq_keep_figures_with_words (const char *text);

/* Breaks the text that it has now into lines no wider than `width`. */
void nq_label_wrap (PangoLayout *label, double width, PangoAlignment alignment);

double nq_label_width (PangoLayout *label);

double nq_label_height (PangoLayout *label);

/* Both draw in the current colour: from the top left corner, or around a centre. */
void nq_label_draw (cairo_t *cr, PangoLayout *label, double x, double y);
void nq_label_draw_centered (cairo_t *cr, PangoLayout *label, double x, double y);
