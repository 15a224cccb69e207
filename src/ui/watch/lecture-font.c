#include "ui/watch/lecture-font.h"

/* What the panel needs: pixels for the header bar and the buttons, ems for all the rest. */
#define FIXED_HEIGHT 150
#define TEXT_HEIGHT_EMS 18.0
#define EMS_PER_ROW 3.3
#define MAX_DIAGRAM_EMS 22.0
#define WIDTH_EMS 27.0

#define LEAST_PIXELS 15
#define SENTENCE_SCALE 1.4

struct NqLectureFont
{
  GdkDisplay *display;
  GtkCssProvider *provider;
};

NqLectureFont *
nq_lecture_font_new (void)
{
  NqLectureFont *font = g_new (NqLectureFont, 1);

  font->display = g_object_ref (gdk_display_get_default ());
  font->provider = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (font->display, GTK_STYLE_PROVIDER (font->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  return font;
}

void
nq_lecture_font_free (NqLectureFont *font)
{
  gtk_style_context_remove_provider_for_display (font->display,
                                                 GTK_STYLE_PROVIDER (font->provider));
  g_object_unref (font->provider);
  g_object_unref (font->display);
  g_free (font);
}

static gboolean
find_monitor_area (GtkWidget *page, GdkRectangle *area)
{
  GtkNative *native = gtk_widget_get_native (page);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  GdkMonitor *monitor =
      surface != NULL ? gdk_display_get_monitor_at_surface (gtk_widget_get_display (page), surface)
                      : NULL;

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, area);
  return monitor != NULL;
}

void
nq_lecture_font_fit (NqLectureFont *font, GtkWidget *page, double panel_share, int size)
{
  double height_ems = TEXT_HEIGHT_EMS + MIN (EMS_PER_ROW * MAX (size, 4) + 2, MAX_DIAGRAM_EMS);
  g_autofree char *style = NULL;
  GdkRectangle area;
  double pixels;

  if (!find_monitor_area (page, &area))
    return;
  pixels = MIN ((area.height - FIXED_HEIGHT) / height_ems, area.width * panel_share / WIDTH_EMS);
  pixels = MAX (pixels, LEAST_PIXELS);
  style = g_strdup_printf (".watch.presenting:not(.narrow) .lesson { font-size: %dpx; }"
                           ".watch.presenting:not(.narrow) statusline { font-size: %dpx; }",
                           (int)pixels, (int)(SENTENCE_SCALE * pixels));
  gtk_css_provider_load_from_data (font->provider, style, -1);
}
