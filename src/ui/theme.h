/* Which palette the system's style calls for. */
#pragma once

#include <gtk/gtk.h>

#include "render/palette.h"

const NqPalette *nq_theme_get_palette (void);

/* Redraws the widget whenever that palette changes. */
void nq_theme_follow (GtkWidget *widget);
