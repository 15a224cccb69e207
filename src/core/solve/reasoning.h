/* The measure of a puzzle: the simplest kind of reasoning that finishes it. Any thread. */
#pragma once

#include "core/board.h"

/* Each level adds one rule to those before it. */
typedef enum
{
  /* A queen goes on the only free square of a row or column. */
  NQ_LEVEL_EASY,
  /* A square is ruled out if a queen on it would leave some row or column no free square. */
  NQ_LEVEL_MEDIUM,
  /* A square is ruled out if a queen on it forces others, by the first rule, into a dead end. */
  NQ_LEVEL_HARD,
} NqLevel;

#define NQ_LEVEL_COUNT 3

/* "easy", "medium" or "hard", whatever the language. */
const char *nq_level_name (NqLevel level);

/* FALSE for an unknown name, and then *level is left as it was. */
gboolean nq_level_from_name (const char *name, NqLevel *level);

/* Whether the rules of a level place every missing queen. They never guess, so the position then
 * has exactly one completion. The queens must not be in conflict. */
gboolean nq_reasoning_finishes (const NqBoard *queens, NqLevel level);
