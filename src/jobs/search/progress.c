#include "jobs/search/progress.h"

#define FRACTION_SCALE 1000000000
#define CHANGE_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define SHORTEST_SAMPLE (500 * G_TIME_SPAN_MILLISECOND)

double
nq_progress_get_fraction (const NqProgress *progress)
{
  return (double)g_atomic_int_get (&progress->fraction) / FRACTION_SCALE;
}

double
nq_progress_get_seconds_left (const NqProgress *progress)
{
  return g_atomic_int_get (&progress->seconds_left) - 1;
}

void
nq_progress_begin (NqProgress *progress, double fraction)
{
  if (progress == NULL)
    return;
  progress->started_at = progress->changed_at = g_get_monotonic_time ();
  progress->first_fraction = fraction;
  nq_progress_update (progress, fraction);
}

static double
estimate_seconds_left (const NqProgress *progress, double fraction, gint64 now)
{
  gint64 spent = now - progress->started_at;
  double gained = fraction - progress->first_fraction;

  if (spent < SHORTEST_SAMPLE || gained <= 0)
    return -1;
  return MIN ((1 - fraction) / gained * (double)spent / G_TIME_SPAN_SECOND, G_MAXINT / 2);
}

void
nq_progress_update (NqProgress *progress, double fraction)
{
  gint64 now = g_get_monotonic_time ();

  if (progress == NULL)
    return;
  fraction = CLAMP (fraction, 0, 1);
  g_atomic_int_set (&progress->fraction, (int)(fraction * FRACTION_SCALE));
  g_atomic_int_set (&progress->seconds_left,
                    (int)estimate_seconds_left (progress, fraction, now) + 1);
  if (progress->changed != NULL && now - progress->changed_at >= CHANGE_INTERVAL)
    {
      progress->changed_at = now;
      progress->changed (progress);
    }
}
