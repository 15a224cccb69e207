/* The placement field of FEN, alone or inside a whole record or an address. */
#pragma once

#include "text/read/finds.h"
#include "text/read/lines.h"

/* FALSE if the line holds none. */
gboolean nq_fen_read (const NqTextLine *line, NqFinds *finds);
