/* The method's own data: the stack, or the matrix and its copies. */
#pragma once

#include "core/trace/walk.h"
#include "ui/watch/diagram-view.h"

#define NQ_TYPE_DATA_VIEW (nq_data_view_get_type ())
G_DECLARE_FINAL_TYPE (NqDataView, nq_data_view, NQ, DATA_VIEW, NqDiagramView)

/* Copies the walk. */
void nq_data_view_show (NqDataView *self, const NqWalk *walk);
