/* The size of the Watch page's text in full screen: as large as lets everything fit the monitor,
 * which a style sheet alone cannot know. */
#pragma once

#include <gtk/gtk.h>

typedef struct NqLectureFont NqLectureFont;

NqLectureFont *nq_lecture_font_new (void);

void nq_lecture_font_free (NqLectureFont *font);

/* For the monitor that the page is on, a panel with that share of its width, and a board size. */
void nq_lecture_font_fit (NqLectureFont *font, GtkWidget *page, double panel_share, int size);
