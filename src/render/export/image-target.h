/* Somewhere to draw that ends up as the bytes of a PNG, SVG or PDF. Any thread. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* As in CSS, a pixel is 1/96 of an inch, so an SVG and a PDF of one picture have one size. */
#define NQ_POINTS_PER_PIXEL 0.75

typedef enum
{
  NQ_IMAGE_PNG,
  NQ_IMAGE_SVG,
  NQ_IMAGE_PDF,
} NqImageFormat;

/* "png": also the extension of its files. */
const char *nq_image_format_name (NqImageFormat format);

/* In either case. */
gboolean nq_image_format_from_name (const char *name, NqImageFormat *format);

gboolean nq_image_format_from_path (const char *path, NqImageFormat *format);

typedef struct
{
  NqImageFormat format;
  double width; /* of a page, in pixels */
  double height;
  const char *title; /* for a PDF's properties, or NULL */
  cairo_write_func_t write;
  void *closure;
} NqImageTarget;

/* A context whose unit is the pixel. Only a PDF takes cairo_show_page(). */
cairo_t *nq_image_target_begin (const NqImageTarget *target);

/* Writes what is left to write, and destroys the context. */
cairo_status_t nq_image_target_end (const NqImageTarget *target, cairo_t *cr);
