#include "ui/export/typed-number.h"

int
nq_spin_button_get_typed (GtkSpinButton *spin)
{
  double typed = g_strtod (gtk_editable_get_text (GTK_EDITABLE (spin)), NULL);
  double least;
  double most;

  gtk_spin_button_get_range (spin, &least, &most);
  return (int)CLAMP (typed, least, most);
}
