/* Lets a preview follow a number as it is typed. */
#pragma once

#include <gtk/gtk.h>

/* What a spin button shows, within its range, even while that is still being typed. */
int nq_spin_button_get_typed (GtkSpinButton *spin);
