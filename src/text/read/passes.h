/* The two passes over the input: a survey of its first rows, which decides what marks and digits
 * mean, and then the pass that offers each line to the rules of each family. */
#pragma once

#include "text/read/finds.h"
#include "text/read/reader.h"

/* What the input says of itself, besides its boards. */
typedef struct
{
  NqReadOptions hints; /* from headings: weaker than the boards' own evidence */
  gunichar queen;
} NqInputNotes;

/* Fills `finds`, sifted and in order. */
gboolean nq_passes_run (GBytes *input, const NqReadMonitor *monitor, NqFinds *finds,
                        NqInputNotes *notes, GError **error);
