#include "model/play/inquiry.h"

#include <string.h>

#define QUIET_MS 250

static gboolean
end_quiet (gpointer data)
{
  NqInquiry *inquiry = data;

  inquiry->quiet_timer = 0;
  inquiry->changed (inquiry->listener);
  return G_SOURCE_REMOVE;
}

static void
on_posted (gpointer owner, gpointer value)
{
  NqInquiry *inquiry = owner;

  memcpy (inquiry->result, value, inquiry->result_size);
  inquiry->changed (inquiry->listener);
}

static void
on_done (gpointer owner, gpointer value)
{
  nq_inquiry_clear (owner);
  on_posted (owner, value);
}

void
nq_inquiry_start (NqInquiry *inquiry, NqJobWork work, gpointer value, gsize size)
{
  nq_inquiry_adopt (inquiry, nq_job_start (work, g_memdup2 (value, size), g_free, on_done, inquiry),
                    value);
  inquiry->result_size = size;
}

void
nq_inquiry_adopt (NqInquiry *inquiry, NqJob *job, gpointer value)
{
  nq_inquiry_clear (inquiry);
  inquiry->job = job;
  inquiry->result = value;
  /* Below the priority of a result, so that one that is ready is always shown first. */
  inquiry->quiet_timer = g_timeout_add_full (G_PRIORITY_LOW, QUIET_MS, end_quiet, inquiry, NULL);
}

void
nq_inquiry_finish (NqInquiry *inquiry)
{
  nq_inquiry_clear (inquiry);
  inquiry->changed (inquiry->listener);
}

void
nq_inquiry_clear (NqInquiry *inquiry)
{
  nq_job_clear (&inquiry->job);
  g_clear_handle_id (&inquiry->quiet_timer, g_source_remove);
}

gboolean
nq_inquiry_is_running (const NqInquiry *inquiry)
{
  return inquiry->job != NULL;
}

gboolean
nq_inquiry_is_quiet (const NqInquiry *inquiry)
{
  return inquiry->quiet_timer != 0;
}

void
nq_inquiry_post (NqJob *job, gconstpointer value, gsize size)
{
  nq_job_post (job, on_posted, g_memdup2 (value, size), g_free);
}
