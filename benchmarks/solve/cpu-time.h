/* Processor time, which unlike wall time means something on a busy machine. */
#pragma once

#include <sys/resource.h>

/* User and system time so far of RUSAGE_SELF or RUSAGE_CHILDREN. */
static inline double
cpu_seconds (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
         + (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}
