/* One row of the list of solutions. Its "renumbered" signal tells that its number was found. */
#pragma once

#include <glib-object.h>

#include "core/subtrees.h"

#define NQ_TYPE_SOLUTION_ITEM (nq_solution_item_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionItem, nq_solution_item, NQ, SOLUTION_ITEM, GObject)

NqSolutionItem *nq_solution_item_new (int size, const NqPath *solution, guint64 number);

NqBoard nq_solution_item_get_board (NqSolutionItem *self);

/* From 1, or 0 while it is unknown. */
guint64 nq_solution_item_get_number (NqSolutionItem *self);
void nq_solution_item_set_number (NqSolutionItem *self, guint64 number);
