#include "render/figures.h"

#include "render/label.h"

struct NqFigures
{
  PangoLayout *sample;
  const PangoGlyphItem *characters; /* the sample's: a glyph for each of NQ_FIGURE_CHARACTERS */
  int drop;                         /* from the middle of a line to its baseline */
  GArray *glyphs;                   /* of PangoGlyphInfo, placed by their offsets alone */
};

/* One font and no kerning, so that each glyph can stand beside any other. */
static PangoLayout *
create_sample (double size)
{
  PangoLayout *sample = nq_label_new (size, TRUE);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_fallback_new (FALSE));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("kern=0,liga=0,calt=0"));
  pango_layout_set_attributes (sample, attributes);
  nq_label_set_text (sample, NQ_FIGURE_CHARACTERS);
  return sample;
}

NqFigures *
nq_figures_new (double size)
{
  NqFigures *figures = g_new (NqFigures, 1);

  figures->sample = create_sample (size);
  figures->characters = pango_layout_get_line_readonly (figures->sample, 0)->runs->data;
  figures->drop = pango_layout_get_baseline (figures->sample)
                  - pango_units_from_double (nq_label_height (figures->sample) / 2);
  figures->glyphs = g_array_new (FALSE, FALSE, sizeof (PangoGlyphInfo));
  return figures;
}

void
nq_figures_free (NqFigures *figures)
{
  g_object_unref (figures->sample);
  g_array_unref (figures->glyphs);
  g_free (figures);
}

static PangoGlyphInfo
find_glyph (const NqFigures *figures, char character)
{
  const PangoGlyphString *known = figures->characters->glyphs;

  for (int i = 0; i < known->num_glyphs; i++)
    if (NQ_FIGURE_CHARACTERS[known->log_clusters[i]] == character)
      return known->glyphs[i];
  return (PangoGlyphInfo){ .glyph = PANGO_GLYPH_EMPTY };
}

void
nq_figures_add (NqFigures *figures, const char *text, double x, double y)
{
  int pen = pango_units_from_double (x);

  for (const char *character = text; *character != '\0'; character++)
    pen -= find_glyph (figures, *character).geometry.width / 2;
  for (const char *character = text; *character != '\0'; character++)
    {
      PangoGlyphInfo glyph = find_glyph (figures, *character);
      int width = glyph.geometry.width;

      glyph.geometry = (PangoGlyphGeometry){ 0, pen, pango_units_from_double (y) + figures->drop };
      g_array_append_val (figures->glyphs, glyph);
      pen += width;
    }
}

void
nq_figures_flush (NqFigures *figures, cairo_t *cr)
{
  PangoGlyphString all = { .num_glyphs = (int)figures->glyphs->len,
                           .glyphs = (PangoGlyphInfo *)figures->glyphs->data };

  /* On a system without fonts there is nothing to draw with. */
  if (all.num_glyphs > 0 && figures->characters->item->analysis.font != NULL)
    {
      cairo_move_to (cr, 0, 0);
      pango_cairo_show_glyph_string (cr, figures->characters->item->analysis.font, &all);
      cairo_new_path (cr);
    }
  g_array_set_size (figures->glyphs, 0);
}
