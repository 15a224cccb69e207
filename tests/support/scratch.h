/* Files that a test writes. It needs G_TEST_OPTION_ISOLATE_DIRS, which also removes them. That
 * clean-up follows links to folders, so never link to one that lies outside. */
#pragma once

#include <glib.h>

/* Makes the test's own empty folder the current one, so that plain names will do for paths. */
void nq_test_enter_scratch (void);

void nq_test_write_file (const char *path, const char *text);

/* The caller frees it. */
char *nq_test_read_file (const char *path);
