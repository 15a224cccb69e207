#include "cli/interruption.h"

#include <signal.h>

#include "cli/terminal.h"

static NqStop stop;
static volatile sig_atomic_t caught_signal;

static void
on_signal (int number)
{
  caught_signal = number;
  nq_stop_raise (&stop);
}

static void
catch_signal (int number)
{
  /* Without SA_RESTART, so that a wait on a pipe ends too. */
  struct sigaction action = { .sa_handler = on_signal };
  struct sigaction inherited;

  if (sigaction (number, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
    sigaction (number, &action, NULL);
}

const NqStop *
nq_interruption_catch (void)
{
  catch_signal (SIGINT);
  catch_signal (SIGTERM);
  catch_signal (SIGHUP);
  return &stop;
}

void
nq_interruption_obey (void)
{
  if (caught_signal == 0)
    return;
  nq_terminal_clear_progress ();
  (void)signal (caught_signal, SIG_DFL);
  (void)raise (caught_signal);
}
