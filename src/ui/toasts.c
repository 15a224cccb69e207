#include "ui/toasts.h"

#include "ui/announce.h"

#define MESSAGE_SECONDS 3
#define BUTTON_SECONDS 8
#define FAILURE_SECONDS 30
#define WIDEST_CHARACTERS 60

AdwToast *
nq_toast_new (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  AdwToast *toast = adw_toast_new ("");
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", valid, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "max-width-chars", WIDEST_CHARACTERS, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, "toast-text");
  adw_toast_set_custom_title (toast, label);
  adw_toast_set_timeout (toast, BUTTON_SECONDS);
  return toast;
}

void
nq_toast_show (GtkWidget *widget, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  nq_announce (widget, gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))));
  /* The newest outcome shows at once; what it displaces comes back afterwards. */
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

/* A passing message replaces the one before it, or they would pile up. */
void
nq_toast_message (GtkWidget *widget, const char *text)
{
  static AdwToast *latest;
  AdwToast *toast = nq_toast_new (text);

  if (latest != NULL)
    adw_toast_dismiss (latest);
  g_set_weak_pointer (&latest, toast);
  adw_toast_set_timeout (toast, MESSAGE_SECONDS + g_utf8_strlen (text, -1) / 30);
  nq_toast_show (widget, toast);
}

void
nq_toast_failure (GtkWidget *widget, const char *text)
{
  AdwToast *toast = nq_toast_new (text);

  adw_toast_set_timeout (toast, FAILURE_SECONDS);
  nq_toast_show (widget, toast);
}
