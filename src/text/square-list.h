/* The SQUARES of an option: "3,3 6,4" (row,column from 1) or "b4 d5". */
#pragma once

#include "core/board.h"

/* Adds the squares to `squares`, whose size bounds them. The error names the one at fault. */
gboolean nq_square_list_parse (const char *text, NqBoard *squares, GError **error);
