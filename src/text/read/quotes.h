/* The text of the lines that could not be read, to show beside their causes. */
#pragma once

#include "core/search.h"
#include "text/read/reading.h"

/* Any thread. One short string for each unreadable entry of a reading of `input`; fewer if it is
 * stopped. */
GPtrArray *nq_quote_unreadable (GBytes *input, const NqReading *reading, const NqStop *stop);
