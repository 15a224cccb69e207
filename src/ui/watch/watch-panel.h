/* The Watch page's panel: method, counters, pseudocode, the method's data and the search tree.
 * Its buttons use the page's actions. */
#pragma once

#include <adwaita.h>

#include "model/watch/watch.h"

#define NQ_TYPE_WATCH_PANEL (nq_watch_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqWatchPanel, nq_watch_panel, NQ, WATCH_PANEL, AdwBin)

/* Shows the watch from now on. Call it once. */
void nq_watch_panel_bind (NqWatchPanel *self, NqWatch *watch);
