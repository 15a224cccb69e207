/* The one way in which all the lists of an input are read: their base, their usual length, and
 * which of their numbers only label them. */
#pragma once

#include "text/read/finds.h"
#include "text/read/reader.h"

typedef struct
{
  int base;
  int size_asked;
  int usual_length;
  guint total;
  guint of_length[NQ_MAX_SIZE + 2];
} NqListRules;

/* Also drops running numbers from the lists, and column labels from the finds. */
NqListRules nq_list_rules_choose (NqFinds *finds, const NqReadOptions *options,
                                  const NqReadOptions *hints);

/* Sets the find's flaw if it makes no board. */
void nq_list_rules_apply (const NqListRules *rules, const NqFinds *finds, NqFind *find,
                          NqBoard *board);
