/* How a search ends, and how another thread ends it early. */
#pragma once

#include <glib.h>

/* Stopped never reads as impossible. */
typedef enum
{
  NQ_FOUND,
  NQ_IMPOSSIBLE,
  NQ_STOPPED,
} NqOutcome;

/* Starts zeroed. Any thread, or a signal handler, may raise it. */
typedef struct
{
  int raised;
} NqStop;

static inline void
nq_stop_raise (NqStop *stop)
{
  g_atomic_int_set (&stop->raised, TRUE);
}

/* A search that is given NULL never stops. */
static inline gboolean
nq_stop_is_raised (const NqStop *stop)
{
  return stop != NULL && g_atomic_int_get (&stop->raised);
}
