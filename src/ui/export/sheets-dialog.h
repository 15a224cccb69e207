/* Worksheets: pages of puzzles, of blank boards or of a list, to a file or the printer. */
#pragma once

#include "ui/export/output-dialog.h"

#define NQ_TYPE_SHEETS_DIALOG (nq_sheets_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NqSheetsDialog, nq_sheets_dialog, NQ, SHEETS_DIALOG, NqOutputDialog)

/* Takes the list, which may be NULL. Puzzles and blank boards start at `size`. */
NqOutputDialog *nq_sheets_dialog_new (int size, NqBoardList *list);
