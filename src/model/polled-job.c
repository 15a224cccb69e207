#include "model/polled-job.h"

#define POLL_MILLISECONDS 100

static gboolean
on_timer (gpointer data)
{
  NqPolledJob *polled = data;

  polled->poll (polled->owner);
  return G_SOURCE_CONTINUE;
}

void
nq_polled_job_start (NqPolledJob *polled, NqJobWork work, gpointer data, GDestroyNotify free_data)
{
  nq_polled_job_clear (polled);
  polled->data = data;
  polled->job = nq_job_start (work, data, free_data, polled->done, polled->owner);
  polled->timer = g_timeout_add (POLL_MILLISECONDS, on_timer, polled);
}

void
nq_polled_job_stop (NqPolledJob *polled)
{
  if (polled->job != NULL)
    nq_stop_raise (nq_job_get_stop (polled->job));
}

void
nq_polled_job_clear (NqPolledJob *polled)
{
  g_clear_handle_id (&polled->timer, g_source_remove);
  nq_job_clear (&polled->job);
  polled->data = NULL;
}
