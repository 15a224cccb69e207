/* On each free square, how many solutions go through it. Main thread only. */
#pragma once

#include "core/solve/odds.h"
#include "model/play/inquiry.h"
#include "render/scene.h"

typedef enum
{
  NQ_OVERLAY_OFF, /* not wanted, or the queens are in conflict */
  NQ_OVERLAY_COUNTING,
  NQ_OVERLAY_NEEDS_QUEENS,
  NQ_OVERLAY_READY,
} NqOverlayState;

typedef struct
{
  NqBoard queens;
  NqOverlayState state;
  NqBoard numbered; /* the squares that have a figure in `odds` */
  NqOdds odds;
} NqOddsOverlay;

/* Starts the inquiry that fills it in, if it is wanted. It starts zeroed. */
void nq_odds_overlay_examine (NqOddsOverlay *overlay, NqInquiry *inquiry, const NqBoard *queens,
                              gboolean wanted);

/* While the inquiry is quiet the last figures stay on the squares that are still free, so that the
 * board does not blink at each move. */
void nq_odds_overlay_add_to_scene (const NqOddsOverlay *overlay, const NqInquiry *inquiry,
                                   NqScene *scene);
