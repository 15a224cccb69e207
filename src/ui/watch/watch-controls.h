/* The slider, the speed and the buttons under the board. The buttons use the page's actions. */
#pragma once

#include <adwaita.h>

#include "model/watch/watch.h"

#define NQ_TYPE_WATCH_CONTROLS (nq_watch_controls_get_type ())
G_DECLARE_FINAL_TYPE (NqWatchControls, nq_watch_controls, NQ, WATCH_CONTROLS, AdwBin)

/* Shows and steers the watch from now on. Call it once. */
void nq_watch_controls_bind (NqWatchControls *self, NqWatch *watch);

/* Leaves out what does not fit a phone. */
void nq_watch_controls_set_narrow (NqWatchControls *self, gboolean narrow);
