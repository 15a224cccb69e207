/* Tests of code that runs jobs and keeps their results in the user's cache folder. */
#pragma once

#include <glib.h>

/* No machine counts this size unasked. */
#define NQ_TEST_LARGE_SIZE 24

#define NQ_WAIT_UNTIL(condition)                                                                   \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* Fails if a job never ends. */
void nq_test_wait_for_jobs (void);

/* Adds a test that runs in a scratch folder, with an empty cache folder inside it. `set_up` runs
 * there first, unless it is NULL. The folder is removed only once every job has ended. */
void nq_test_add_with_cache (const char *path, GTestFunc set_up, GTestFunc test);
