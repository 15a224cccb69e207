/* What work costs. Processor time, unlike wall time, means something on a busy machine. */
#pragma once

#include <glib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct
{
  double cpu; /* seconds, user and system */
  double wall;
  double megabytes; /* at the peak */
} Cost;

static inline Cost
cost_from_usage (const struct rusage *usage)
{
  return (Cost){ .cpu = (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec)
                        + (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6,
                 .megabytes = (double)usage->ru_maxrss * 1024 / 1e6 };
}

/* So far, of RUSAGE_SELF or RUSAGE_CHILDREN. */
static inline double
cpu_seconds (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return cost_from_usage (&usage).cpu;
}

/* Of this process so far. */
static inline double
peak_megabytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return cost_from_usage (&usage).megabytes;
}

/* Of two runs of the same work: the better times and the higher peak. */
static inline Cost
cost_best (Cost a, Cost b)
{
  return (Cost){ MIN (a.cpu, b.cpu), MIN (a.wall, b.wall), MAX (a.megabytes, b.megabytes) };
}

typedef void (*OutputReader) (const char *bytes, gssize length, gpointer data);

static inline void
read_output (int descriptor, OutputReader reader, gpointer data)
{
  static char buffer[1 << 16];
  gssize length;

  while ((length = read (descriptor, buffer, sizeof buffer)) > 0)
    reader (buffer, length, data);
  close (descriptor);
}

/* Runs a program, which must succeed. Its output comes through a pipe to `reader`, and without one
 * goes to /dev/null. */
static inline Cost
cost_of_program (const char *const *argv, OutputReader reader, gpointer data)
{
  GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH
                      | (reader == NULL ? G_SPAWN_STDOUT_TO_DEV_NULL : 0);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  int output = -1;
  int status;
  GPid child;
  Cost cost;

  if (!g_spawn_async_with_pipes (NULL, (char **)argv, NULL, flags, NULL, NULL, &child, NULL,
                                 reader != NULL ? &output : NULL, NULL, &error))
    g_error ("%s", error->message);
  if (reader != NULL)
    read_output (output, reader, data);
  if (wait4 (child, &status, 0, &usage) != child || status != 0)
    g_error ("%s did not finish", argv[0]);
  cost = cost_from_usage (&usage);
  cost.wall = g_timer_elapsed (timer, NULL);
  return cost;
}
