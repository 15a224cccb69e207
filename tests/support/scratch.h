/* Files that a test writes. */
#pragma once

#include <glib.h>

/* Makes a new, empty folder the current one, so that plain names will do for paths. It is removed
 * when the test ends, and links in it are not followed. */
void nq_test_enter_scratch (void);

void nq_test_write_file (const char *path, const char *text);

/* The caller frees it. */
char *nq_test_read_file (const char *path);

/* How many files the current folder holds, hidden ones too. */
guint nq_test_count_files (void);

void nq_assert_file_holds (const char *path, const char *expected);
