#include "text/read/quotes.h"

#include "text/read/lines.h"

#define LONGEST_QUOTE 64

static char *
quote (NqSpan text)
{
  g_autoptr (GString) out = g_string_new (NULL);

  text = nq_span_trim (text);
  for (int i = 0; i < MIN (nq_span_length (text), LONGEST_QUOTE); i++)
    g_string_append_unichar (out, g_unichar_isprint (text.start[i]) ? text.start[i] : '?');
  if (nq_span_length (text) > LONGEST_QUOTE)
    g_string_append (out, "…");
  return g_strdup (out->str);
}

GPtrArray *
nq_quote_unreadable (GBytes *input, const NqReading *reading, const NqStop *stop)
{
  GPtrArray *quotes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (NqLines) lines = nq_lines_new (input);
  NqTextLine line = { 0 };

  for (guint i = 0; i < reading->unreadable->len; i++)
    {
      while (line.number < g_array_index (reading->unreadable, NqUnreadable, i).line)
        if (nq_stop_is_raised (stop) || !nq_lines_next (lines, &line, NULL))
          return quotes;
      g_ptr_array_add (quotes, quote (line.text));
    }
  return quotes;
}
