/* Assertions on messages and other text. */
#pragma once

#include <glib.h>
#include <string.h>

static inline void
nq_assert_has_text (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text);
}
