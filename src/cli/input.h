/* The INPUT of convert, check and export, and the options that override its reading. */
#pragma once

#include "cli/command.h"
#include "text/read/reader.h"

/* Starts zeroed. */
typedef struct
{
  char *size;
  char *base;
  gboolean by_column;
} NqInputOptions;

/* Adds --size, --base and --by-column. */
void nq_input_options_add (NqInputOptions *options, GOptionContext *context);

void nq_input_options_clear (NqInputOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqInputOptions, nq_input_options_clear)

/* Reads a file, or standard input if `path` is NULL or "-". On standard error it says how it
 * read, and reports each unreadable entry. If all are unreadable, the reading has no board. */
NqReading *nq_input_read (const NqInputOptions *options, const char *path, GError **error);

/* What a command exits with once it has handled the boards: `status`, or an error if anything
 * was unreadable. */
NqExit nq_input_exit_status (const NqReading *reading, NqExit status);
