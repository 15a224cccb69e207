/* How far a long search has come: written by the thread that runs it, polled by any other. */
#pragma once

#include <glib.h>

typedef struct NqProgress NqProgress;

/* Starts zeroed. Only `changed` is public. */
struct NqProgress
{
  /* If set, it is called on the search's thread, about ten times a second. */
  void (*changed) (const NqProgress *progress);

  int fraction;
  int seconds_left; /* plus one, so that zero is "unknown" */
  gint64 started_at;
  gint64 changed_at;
  double first_fraction;
};

/* Any thread. From 0 to 1. */
double nq_progress_get_fraction (const NqProgress *progress);

/* Any thread. Negative until there is enough to go by. */
double nq_progress_get_seconds_left (const NqProgress *progress);

/* The search's thread. A resumed search begins above 0. `progress` may be NULL. */
void nq_progress_begin (NqProgress *progress, double fraction);
void nq_progress_update (NqProgress *progress, double fraction);
