/* One row of the list: a thumbnail, the solution's number and its queens. */
#pragma once

#include <gtk/gtk.h>

#include "model/solutions/solution-item.h"

#define NQ_TYPE_SOLUTION_ROW (nq_solution_row_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionRow, nq_solution_row, NQ, SOLUTION_ROW, GtkWidget)

/* The row must be a list item's child, to which it gives its accessible name. NULL unbinds it. */
void nq_solution_row_set_item (NqSolutionRow *self, NqSolutionItem *item, gboolean shows_variants);
