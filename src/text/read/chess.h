/* Squares by their chess names: "a2 b4 c1 d3", with any punctuation between them or none. */
#pragma once

#include "text/read/squares.h"

/* FALSE if the line holds none. */
gboolean nq_chess_read (NqSquares *squares, const NqTextLine *line);
