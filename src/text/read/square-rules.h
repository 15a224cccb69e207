/* The one way in which all the pairs, or all the chess names, of an input are read. A list of
 * squares does not state its size, so the complete boards decide it for the others. */
#pragma once

#include "text/read/finds.h"
#include "text/read/reader.h"

typedef struct
{
  int base;
  int size;
  gboolean size_is_fixed; /* or else a solution of another size keeps its own */
  gboolean size_varies;
} NqSquareRules;

NqSquareRules nq_square_rules_choose (const NqFinds *finds, NqForm form,
                                      const NqReadOptions *options, const NqReadOptions *hints);

/* Sets the find's flaw if it makes no board. */
void nq_square_rules_apply (const NqSquareRules *rules, const NqFinds *finds, NqFind *find,
                            NqBoard *board);
