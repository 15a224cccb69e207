#include "render/export/image-target.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <string.h>

static const char *const format_names[] = { "png", "svg", "pdf" };

const char *
nq_image_format_name (NqImageFormat format)
{
  return format_names[format];
}

gboolean
nq_image_format_from_name (const char *name, NqImageFormat *format)
{
  for (gsize i = 0; i < G_N_ELEMENTS (format_names); i++)
    if (g_ascii_strcasecmp (name, format_names[i]) == 0)
      {
        *format = (NqImageFormat)i;
        return TRUE;
      }
  return FALSE;
}

gboolean
nq_image_format_from_path (const char *path, NqImageFormat *format)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && nq_image_format_from_name (dot + 1, format);
}

static cairo_surface_t *
create_svg (const NqImageTarget *target)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (target->write, target->closure,
                                                                  target->width, target->height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

static cairo_surface_t *
create_pdf (const NqImageTarget *target)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      target->write, target->closure, target->width * NQ_POINTS_PER_PIXEL,
      target->height * NQ_POINTS_PER_PIXEL);

  if (target->title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, target->title);
  return surface;
}

static cairo_surface_t *
create_surface (const NqImageTarget *target)
{
  switch (target->format)
    {
    case NQ_IMAGE_SVG:
      return create_svg (target);
    case NQ_IMAGE_PDF:
      return create_pdf (target);
    default:
      return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int)round (target->width),
                                         (int)round (target->height));
    }
}

cairo_t *
nq_image_target_begin (const NqImageTarget *target)
{
  cairo_surface_t *surface = create_surface (target);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  if (target->format == NQ_IMAGE_PDF)
    cairo_scale (cr, NQ_POINTS_PER_PIXEL, NQ_POINTS_PER_PIXEL);
  return cr;
}

cairo_status_t
nq_image_target_end (const NqImageTarget *target, cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && target->format == NQ_IMAGE_PNG)
    status = cairo_surface_write_to_png_stream (surface, target->write, target->closure);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}
