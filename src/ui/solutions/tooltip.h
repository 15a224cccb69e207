/* Tooltips that are refreshed at every step through the list. */
#pragma once

#include <gtk/gtk.h>

/* Does nothing if the text is the same: on X11, GTK 4.8 waits for the server each time. */
void nq_update_tooltip (GtkWidget *widget, const char *text);
