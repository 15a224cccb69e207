/* The user's preferences. Main thread only. */
#pragma once

#include <gio/gio.h>

#include "core/notation.h"

/* The size at which every page begins. */
#define NQ_DEFAULT_SIZE 8

/* The one instance, which the caller borrows. It also works from the build folder. */
GSettings *nq_settings_get (void);

NqNotation nq_settings_get_notation (void);
