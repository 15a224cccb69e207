/* Signals that must wait until a file is safe. */
#pragma once

#include "core/search.h"

/* From now on SIGINT, SIGTERM and SIGHUP only raise the flag that is returned. One that the program
 * was started to ignore, as by nohup, stays ignored. */
const NqStop *nq_interruption_catch (void);

/* Dies of the signal, if one was caught. That tells a shell or a scheduler what happened. */
void nq_interruption_obey (void);
