/* The numbers of a list's rows and the size of its set, as far as the list, the census and jumps
 * have found them out. Main thread only. */
#pragma once

#include "model/solutions/census.h"
#include "model/solutions/solution-list.h"

/* Set the first three, which it borrows, and zero the rest. */
typedef struct
{
  const NqSolutionSet *set;
  NqSolutionList *list;
  NqCensus *census;

  guint64 highest; /* that a row or a jump has come to */
  gboolean has_seen_end;
  NqJob *job;
} NqNumbering;

/* Forgets all that it knows, and stops its work. */
void nq_numbering_clear (NqNumbering *numbering);

/* Rows that lack numbers get them from the total at once, or from the index later. */
void nq_numbering_number_rows (NqNumbering *numbering);

/* Learns from the rows as they are now. */
void nq_numbering_note_rows (NqNumbering *numbering);

/* A far jump can find the total or finish the index on its way. */
void nq_numbering_note_jump (NqNumbering *numbering, const NqCensusFacts *learned);

/* FALSE while the total is not known: *total is then the highest number seen. */
gboolean nq_numbering_get_total (const NqNumbering *numbering, guint64 *total);
