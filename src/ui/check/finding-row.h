/* One entry of the Check page's list: its board, its place in the input and the reason. */
#pragma once

#include <gtk/gtk.h>

#include "model/check/findings.h"

#define NQ_TYPE_FINDING_ROW (nq_finding_row_get_type ())
G_DECLARE_FINAL_TYPE (NqFindingRow, nq_finding_row, NQ, FINDING_ROW, GtkBox)

/* Call it once the row is in its list item, which takes the accessible name. */
void nq_finding_row_set_finding (NqFindingRow *self, NqFinding *finding);
