/* What becomes of a finished export: the clipboard is filled, and a toast says so. */
#pragma once

#include <gtk/gtk.h>

#include "model/export/export-task.h"

void nq_export_copy_text (GtkWidget *toast_overlay, const char *text);

/* From now on, the task's texts and images go to the clipboard. Failures are left to the caller. */
void nq_export_announce_successes (NqExportTask *task, GtkWidget *toast_overlay);
