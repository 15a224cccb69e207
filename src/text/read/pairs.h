/* Squares as pairs of numbers: "(1,2) (2,4)", "{0: 1, 1: 3}", or "row 1, column 2" on each line. */
#pragma once

#include "text/read/numbers.h"
#include "text/read/squares.h"

/* FALSE if the line holds none. */
gboolean nq_pairs_read (NqSquares *squares, const NqTextLine *line, const NqGroup *groups,
                        int group_count);
