/* The search tree. The arrow keys move a cursor over its nodes. It belongs in a viewport, and keeps
 * the cursor, which starts on the current node, in view.
 *
 * Signal "node-activated" (const NqTreePath *path): a node was clicked, or Enter was pressed on it.
 */
#pragma once

#include "core/trace/trace.h"
#include "ui/watch/diagram-view.h"

#define NQ_TYPE_TREE_VIEW (nq_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (NqTreeView, nq_tree_view, NQ, TREE_VIEW, NqDiagramView)

/* Keeps no reference to the trace. */
void nq_tree_view_show (NqTreeView *self, const NqTrace *trace);
