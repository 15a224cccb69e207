/* How a long export says how far it is, and learns that it should stop. */
#pragma once

#include "core/search.h"

/* Any member may be NULL. `report` is called often, on the thread that does the work. */
typedef struct
{
  const NqStop *stop;
  void (*report) (guint64 done, guint64 total, gpointer data);
  gpointer data;
} NqProgress;

#define NQ_NO_PROGRESS (&(const NqProgress){ NULL })

/* FALSE, with G_IO_ERROR_CANCELLED, once the work should stop. */
gboolean nq_progress_check (const NqProgress *progress, GError **error);

/* Reports, then checks. `total` may be NQ_TOTAL_UNKNOWN. */
gboolean nq_progress_step (const NqProgress *progress, guint64 done, guint64 total, GError **error);
