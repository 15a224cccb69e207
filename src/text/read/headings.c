#include "text/read/headings.h"

#define LONGEST_HEADING 200

static const gunichar *
find_any (NqSpan text, const gunichar *const *words)
{
  for (; text.start < text.end; text.start++)
    for (const gunichar *const *word = words; *word != NULL && !nq_is_latin (text.start[-1]);
         word++)
      if (nq_span_opens_with (text, *word))
        return text.start;
  return NULL;
}

NqAxes
nq_heading_find_axes (NqSpan text)
{
  const gunichar *row = find_any (text, (const gunichar *const[]){ U"row", U"行", NULL });
  const gunichar *column = find_any (text, (const gunichar *const[]){ U"col", U"列", NULL });

  if (row != NULL && column != NULL)
    return row < column ? NQ_AXES_ROW_FIRST : NQ_AXES_COLUMN_FIRST;
  return row != NULL ? NQ_AXES_ROW : column != NULL ? NQ_AXES_COLUMN : NQ_AXES_UNNAMED;
}

static int
find_size (const char *heading)
{
  g_autoptr (GRegex) regex = g_regex_new (
      "(?|\\b(?:n|size|side) *[=:]? *([0-9]+)|\\b([0-9]+) *[x×] *\\1\\b|([0-9]+)(?:-queens| ?皇后))",
      G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;
  guint64 size = 0;

  if (g_regex_match (regex, heading, 0, &match))
    {
      digits = g_match_info_fetch (match, 1);
      g_ascii_string_to_unsigned (digits, 10, 1, NQ_MAX_SIZE, &size, NULL);
    }
  return (int)size;
}

static NqBase
find_base (NqSpan text)
{
  /* "letting" opens the lines of CSPLib's instances, which count from 0. */
  if (find_any (text, (const gunichar *const[]){ U"0-based", U"0-index", U"zero-based", U"从0",
                                                 U"从 0", U"letting ", NULL })
      != NULL)
    return NQ_BASE_ZERO;
  return NQ_BASE_DETECT;
}

static gboolean
puts_column_first (const char *heading)
{
  return g_regex_match_simple ("\\bcol(umn)?\\W{1,3}row\\b|列\\W{1,2}行", heading, G_REGEX_CASELESS,
                               0);
}

void
nq_heading_read_hints (NqSpan text, NqReadOptions *hints)
{
  g_autofree char *heading =
      g_ucs4_to_utf8 (text.start, MIN (nq_span_length (text), LONGEST_HEADING), NULL, NULL, NULL);

  if (hints->size == 0 && heading != NULL)
    hints->size = find_size (heading);
  if (heading != NULL && nq_heading_find_axes (text) == NQ_AXES_COLUMN_FIRST)
    hints->by_column |= puts_column_first (heading);
  if (hints->base == NQ_BASE_DETECT)
    hints->base = find_base (text);
}
