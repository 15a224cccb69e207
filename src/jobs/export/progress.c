#include "jobs/export/progress.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

gboolean
nq_progress_check (const NqProgress *progress, GError **error)
{
  if (!nq_stop_is_raised (progress->stop))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                       _ ("Stopped, and nothing was written"));
  return FALSE;
}

gboolean
nq_progress_step (const NqProgress *progress, guint64 done, guint64 total, GError **error)
{
  if (progress->report != NULL)
    progress->report (done, total, progress->data);
  return nq_progress_check (progress, error);
}
