/* Numbers that stand alone on their lines. Beside other boards they are sizes and totals; with
 * nothing else in the input they are one list, or boards of size 1. */
#pragma once

#include "text/read/lists.h"

/* Call it once the finds are sifted. `singles` is of NqSingle. */
void nq_singles_settle (const GArray *singles, NqFinds *finds);
