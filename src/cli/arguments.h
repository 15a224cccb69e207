/* Reading the command line. Options take their values as strings and check them here, so that
 * every command words a mistake the same way. */
#pragma once

#include "text/writer.h"

/* Parses the options, and returns the other words: from `least` to `most` of them. A negative
 * number counts as a word, so that it gets a message about its range. */
GStrv nq_arguments_parse (GOptionContext *context, char **argv, guint least, guint most,
                          GError **error);

gboolean nq_arguments_read_size (const char *text, int largest, int *size, GError **error);

/* `text` is the value of `option`, such as "--limit". If it is NULL, *number keeps its default. */
gboolean nq_arguments_read_number (const char *option, const char *text, guint64 least,
                                   guint64 most, guint64 *number, GError **error);

/* Adds --format. *name stays NULL unless it is given, and the caller frees it. */
void nq_format_option_add (char **name, GOptionContext *context);

/* No name means `columns`. */
gboolean nq_format_option_read (const char *name, NqFormat *format, GError **error);
