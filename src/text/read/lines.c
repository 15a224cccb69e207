#include "text/read/lines.h"

#include <glib/gi18n.h>

#include "text/read/decoder.h"
#include "text/read/reader.h"
#include "text/sentences.h"

#define CHUNK 4096
#define TAB_WIDTH 8
#define ESCAPE 0x1B
#define END ((gunichar)-1)
#define INVISIBLE ((gunichar)-2)

struct NqLines
{
  NqDecoder decoder;
  gunichar chunk[CHUNK];
  gsize taken;
  gsize decoded;

  guint number; /* of the line that the next character is on */
  int depth;
  gboolean in_flat_list; /* the last bracket was an opening one */
  NqLineContents contents;
  int length;
  int delivered; /* of a line that comes in parts */
  gunichar buffer[1 + NQ_READ_MAX_LINE + TAB_WIDTH + 1];
};

static const guint8 contents_of[0x80] = {
  ['0' ... '9'] = NQ_HAS_DIGIT, ['A' ... 'Z'] = NQ_HAS_LATIN, ['a' ... 'z'] = NQ_HAS_LATIN,
  ['['] = NQ_HAS_BRACKET,       [']'] = NQ_HAS_BRACKET,       ['('] = NQ_HAS_BRACKET,
  [')'] = NQ_HAS_BRACKET,       ['{'] = NQ_HAS_BRACKET,       ['}'] = NQ_HAS_BRACKET,
  ['"'] = NQ_HAS_QUOTE,         ['\''] = NQ_HAS_QUOTE,        [','] = NQ_HAS_COMMA,
  [';'] = NQ_HAS_COMMA,         ['|'] = NQ_HAS_BAR,           ['/'] = NQ_HAS_SLASH,
  [':'] = NQ_HAS_COLON,
};

static gunichar
fold (gunichar c)
{
  static const struct
  {
    const gunichar *from;
    gunichar to;
  } lookalikes[] = {
    { U"│┃║▕▏¦┆┊", '|' }, { U"‐‑‒–—―−", '-' }, { U"“”", '"' },   { U"‘’", '\'' },
    { U"、", ',' },       { U"。", '.' },      { U"【〔", '[' }, { U"】〕", ']' },
  };

  if (c >= U'！' && c <= U'～')
    return c - U'！' + '!';
  for (gsize i = 0; i < G_N_ELEMENTS (lookalikes); i++)
    for (const gunichar *from = lookalikes[i].from; *from != 0; from++)
      if (*from == c)
        return lookalikes[i].to;
  if (c == 0x85 || c == 0x2028 || c == 0x2029)
    return '\n';
  if (g_unichar_isspace (c))
    return ' ';
  return g_unichar_iszerowidth (c) ? INVISIBLE : c;
}

NqLines *
nq_lines_new (GBytes *input)
{
  NqLines *lines = g_new0 (NqLines, 1);

  nq_decoder_init (&lines->decoder, input);
  lines->number = 1;
  return lines;
}

void
nq_lines_free (NqLines *lines)
{
  nq_decoder_clear (&lines->decoder);
  g_free (lines);
}

static inline gunichar
peek (NqLines *lines)
{
  if (G_UNLIKELY (lines->taken == lines->decoded))
    {
      lines->taken = 0;
      lines->decoded = nq_decoder_read (&lines->decoder, lines->chunk, CHUNK);
      if (lines->decoded == 0)
        return END;
    }
  return lines->chunk[lines->taken];
}

static inline gunichar
take (NqLines *lines)
{
  gunichar c = peek (lines);

  lines->taken += c != END;
  return c;
}

/* A terminal's code ends in a letter, or for a window title in a bell, and never spans lines. */
static void
skip_terminal_code (NqLines *lines)
{
  gboolean is_title = peek (lines) == ']';

  if (!nq_is_one_of (peek (lines), "[]()"))
    return;
  for (take (lines); peek (lines) != END && peek (lines) != '\n';)
    {
      gunichar c = take (lines);

      if (is_title ? c == '\a' || c == '\\' : c >= '@')
        return;
    }
}

static gunichar
clean_control (NqLines *lines, gunichar c)
{
  if (c == ESCAPE)
    skip_terminal_code (lines);
  if (c == '\r')
    return peek (lines) == '\n' ? INVISIBLE : '\n';
  return nq_is_one_of (c, "\033\a\b\f\v\032") ? INVISIBLE : c;
}

static inline gunichar
take_clean (NqLines *lines)
{
  gunichar c = take (lines);

  if (G_LIKELY ((c >= ' ' && c < 0x80) || c == '\n' || c == END))
    return c;
  return c < ' ' ? clean_control (lines, c) : fold (c);
}

static NqSpan
get_text (const NqLines *lines)
{
  return (NqSpan){ lines->buffer + 1, lines->buffer + 1 + lines->length };
}

/* At a line end: whether an open list goes on below, as in indented JSON. */
static gboolean
list_goes_on (NqLines *lines)
{
  gunichar last;

  if (!lines->in_flat_list || lines->length > NQ_READ_MAX_LINE / 2)
    return FALSE;
  last = nq_span_trim (get_text (lines)).end[-1];
  while (nq_is_one_of (peek (lines), " \t\r\n"))
    lines->number += take_clean (lines) == '\n';
  if (nq_is_closer (peek (lines)))
    return TRUE;
  return (last == ',' || nq_is_opener (last)) && nq_is_one_of (peek (lines), "0123456789-\"'");
}

static inline void
append (NqLines *lines, gunichar c)
{
  NqLineContents contents = c < 0x80 ? contents_of[c] : 0;

  lines->contents |= contents;
  if (contents == NQ_HAS_BRACKET)
    {
      lines->in_flat_list = nq_is_opener (c);
      lines->depth = lines->in_flat_list ? lines->depth + 1 : MAX (0, lines->depth - 1);
    }
  do
    lines->buffer[++lines->length] = c == '\t' ? ' ' : c;
  while (c == '\t' && lines->length % TAB_WIDTH != 0);
}

/* Where a full buffer can be cut between two boards: after the last of its outermost lists. */
static int
find_cut (NqSpan text)
{
  int depth = 0;
  int least = G_MAXINT;
  int cut = 0;

  for (const gunichar *at = text.start; at + 1 < text.end; at++)
    {
      depth += nq_is_opener (*at) - nq_is_closer (*at);
      if (nq_is_closer (*at) && depth <= least && at - text.start > NQ_READ_MAX_LINE / 2)
        {
          least = depth;
          cut = (int)(at + 1 - text.start);
        }
    }
  return cut;
}

static void
begin_line (NqLines *lines)
{
  if (lines->delivered == 0)
    {
      lines->length = lines->depth = 0;
      lines->contents = 0;
      lines->in_flat_list = FALSE;
      return;
    }
  lines->length -= lines->delivered;
  memmove (lines->buffer + 1, lines->buffer + 2 + lines->delivered,
           lines->length * sizeof (gunichar));
  lines->delivered = 0;
}

static gboolean
deliver (NqLines *lines, int length, NqTextLine *line)
{
  lines->buffer[1 + length] = 0;
  line->text = (NqSpan){ lines->buffer + 1, lines->buffer + 1 + length };
  line->contents = lines->contents;
  return TRUE;
}

static gboolean
deliver_part (NqLines *lines, NqTextLine *line, GError **error)
{
  int cut = find_cut (get_text (lines));
  g_autofree char *limit = NULL;

  if (cut > 0)
    {
      /* The rest moves up to make room for the zero that ends this part. */
      memmove (lines->buffer + 2 + cut, lines->buffer + 1 + cut,
               (lines->length - cut) * sizeof (gunichar));
      lines->delivered = cut;
      return deliver (lines, cut, line);
    }
  limit = nq_group_digits (NQ_READ_MAX_LINE);
  g_set_error (error, NQ_READ_ERROR, NQ_READ_ERROR_LIMIT,
               _ ("Line %1$u is longer than the limit of %2$s characters"), line->number, limit);
  return FALSE;
}

static gboolean
refuse (const NqLines *lines, GError **error)
{
  if (lines->depth > NQ_READ_MAX_DEPTH)
    g_set_error (error, NQ_READ_ERROR, NQ_READ_ERROR_LIMIT,
                 _ ("Line %1$u nests brackets deeper than the limit of %2$d"), lines->number,
                 NQ_READ_MAX_DEPTH);
  else
    g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_BINARY,
                         _ ("The input is binary data, not text"));
  return FALSE;
}

gboolean
nq_lines_next (NqLines *lines, NqTextLine *line, GError **error)
{
  begin_line (lines);
  *line = (NqTextLine){ .number = lines->number };

  for (gunichar c; (c = take_clean (lines)) != END;)
    {
      if (c == '\n')
        {
          lines->number++;
          if (!list_goes_on (lines))
            return deliver (lines, lines->length, line);
          c = ' ';
        }
      if (c != INVISIBLE)
        append (lines, c);
      if (G_UNLIKELY (c == 0 || lines->depth > NQ_READ_MAX_DEPTH))
        return refuse (lines, error);
      if (G_UNLIKELY (lines->length > NQ_READ_MAX_LINE))
        return deliver_part (lines, line, error);
    }
  line->unterminated = TRUE;
  return lines->length > 0 && deliver (lines, lines->length, line);
}

double
nq_lines_get_progress (const NqLines *lines)
{
  return nq_decoder_get_progress (&lines->decoder);
}
