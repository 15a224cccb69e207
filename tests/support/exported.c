#include "exported.h"

#include <glib/gstdio.h>
#include <string.h>

gboolean
nq_test_require_viewers (void)
{
  g_autofree char *svg = g_find_program_in_path ("rsvg-convert");
  g_autofree char *pdf = g_find_program_in_path ("pdftoppm");

  if (svg == NULL || pdf == NULL)
    g_test_skip ("needs rsvg-convert and pdftoppm");
  return svg != NULL && pdf != NULL;
}

static char *run_tool (const char *format, ...) G_GNUC_PRINTF (1, 2);

static char *
run_tool (const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *command = NULL;
  char *output;
  va_list values;
  int status;

  va_start (values, format);
  command = g_strdup_vprintf (format, values);
  va_end (values);

  if (g_spawn_command_line_sync (command, &output, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  return output;
}

cairo_surface_t *
nq_test_view (const char *path, int page)
{
  cairo_surface_t *image;

  if (g_str_has_suffix (path, ".svg"))
    g_free (run_tool ("rsvg-convert -o viewed.png %s", path));
  else if (g_str_has_suffix (path, ".pdf"))
    g_free (run_tool ("pdftoppm -png -r 96 -singlefile -f %d %s viewed", page, path));
  image =
      cairo_image_surface_create_from_png (g_str_has_suffix (path, ".png") ? path : "viewed.png");
  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  g_unlink ("viewed.png");
  return image;
}

guint32
nq_test_pixel_at (cairo_surface_t *image, double x, double y)
{
  const guint8 *row =
      cairo_image_surface_get_data (image) + (gsize)y * cairo_image_surface_get_stride (image);
  guint32 pixel;

  g_assert_cmpfloat (x, <, cairo_image_surface_get_width (image));
  g_assert_cmpfloat (y, <, cairo_image_surface_get_height (image));
  pixel = ((const guint32 *)row)[(gsize)x];
  return pixel & 0xffffff;
}

char *
nq_test_pdf_text (const char *path, int page)
{
  return run_tool ("pdftotext -raw -f %d -l %d %s -", page, page, path);
}

char *
nq_test_pdf_info (const char *path)
{
  g_autofree char *info = run_tool ("pdfinfo %s", path);
  g_autoptr (GRegex) spaces = g_regex_new (" +", 0, 0, NULL);

  return g_regex_replace_literal (spaces, info, -1, 0, " ", 0, NULL);
}

void
nq_assert_no_bitmap (const char *path)
{
  g_autofree char *text = NULL;

  if (g_str_has_suffix (path, ".svg"))
    {
      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      g_assert_null (strstr (text, "<image"));
      return;
    }
  /* A heading, a line of dashes, then a line for each bitmap. */
  text = run_tool ("pdfimages -list %s", path);
  g_assert_true (g_str_has_suffix (text, "---\n"));
}
