/* How the queens of one board slide and fade into those of the next. */
#pragma once

#include "render/draw.h"

/* More queens than this change at once, without motion. */
#define NQ_MAX_SPRITES (2 * NQ_MAX_SIZE)

typedef struct
{
  NqBoard arriving; /* the new queens that the sprites stand in for */
  int count;
  NqSprite from[NQ_MAX_SPRITES];
  NqSprite to[NQ_MAX_SPRITES];
} NqTransition;

/* A queen slides if she is alone in leaving and arriving, on the board or in her row. */
void nq_transition_plan (NqTransition *transition, const NqScene *before, const NqScene *after);

/* Fills `sprites` with `count` queens, `progress` of the way from 0 to 1. */
void nq_transition_get_sprites (const NqTransition *transition, double progress, NqSprite *sprites);
