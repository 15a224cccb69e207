/* The side of the Play page: puzzles, and the switches for each kind of help. Its buttons activate
 * the page's actions. */
#pragma once

#include <adwaita.h>

#include "core/position.h"

#define NQ_TYPE_PLAY_PANEL (nq_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqPlayPanel, nq_play_panel, NQ, PLAY_PANEL, AdwBin)

/* Names the position's puzzle, if it is one. */
void nq_play_panel_show_position (NqPlayPanel *self, const NqPosition *position);
