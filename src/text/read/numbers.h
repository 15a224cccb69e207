/* The numbers on a line, gathered into groups by what stands between them. */
#pragma once

#include "text/read/span.h"

/* None or null in a list. */
#define NQ_NO_NUMBER G_MININT

typedef struct
{
  NqSpan text;
  guint separator; /* the shape of what precedes it, blanks and quotes left out */
  gboolean joins;  /* it belongs with the number before it */
  gboolean after_stray;
} NqNumber;

typedef struct
{
  const NqNumber *numbers;
  const int *values;
  int count;
  int index;           /* of its first number on the line */
  gboolean bracketed;  /* it opens with a bracket */
  gboolean broken_off; /* by dots, or by a bracket that never closes */
  gboolean has_stray;  /* a lone letter stands in the place of a number */
} NqGroup;

typedef struct NqNumbers NqNumbers;

NqNumbers *nq_numbers_new (void);

void nq_numbers_free (NqNumbers *numbers);

/* The groups of a line, valid until the next call. Fractions and dates are taken for words, and
 * true and false for 1 and 0. */
const NqGroup *nq_numbers_read (NqNumbers *self, NqSpan line, int *group_count);

/* 0 or 1 if the values are a permutation of the numbers from there on; -1 otherwise. */
int nq_permutation_base (const int *values, int count);
