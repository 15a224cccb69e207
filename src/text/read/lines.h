/* The input as clean lines: decoded, without colour codes or tabs, and with full-width and
 * typographic characters folded to ASCII. */
#pragma once

#include "text/read/span.h"

/* What a line holds, so that a rule can pass over lines that are not for it. */
typedef enum
{
  NQ_HAS_DIGIT = 1 << 0,
  NQ_HAS_LATIN = 1 << 1,
  NQ_HAS_BRACKET = 1 << 2,
  NQ_HAS_QUOTE = 1 << 3,
  NQ_HAS_COMMA = 1 << 4, /* or semicolon */
  NQ_HAS_BAR = 1 << 5,
  NQ_HAS_SLASH = 1 << 6,
  NQ_HAS_COLON = 1 << 7,
} NqLineContents;

typedef struct
{
  NqSpan text; /* with its indent; valid until the next line is read */
  guint number;
  NqLineContents contents;
  gboolean unterminated; /* the input ends here without a line end, as one that was cut does */
} NqTextLine;

typedef struct NqLines NqLines;

/* Borrows the bytes. */
NqLines *nq_lines_new (GBytes *input);

void nq_lines_free (NqLines *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqLines, nq_lines_free)

/* FALSE at the end, and with an error for binary data or a limit. A bracketed list that is laid
 * out over several lines comes as one; a very long list of lists comes in parts. */
gboolean nq_lines_next (NqLines *lines, NqTextLine *line, GError **error);

double nq_lines_get_progress (const NqLines *lines);
