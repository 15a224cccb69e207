/* What the rules found, kept until the whole input is seen: only then can a stray run of numbers
 * be told from a damaged board, or a base and a size be chosen for all. */
#pragma once

#include "text/read/reading.h"

/* Room for 32 numbers on each board that the limit allows. */
#define NQ_MAX_FOUND_VALUES 32000000

typedef enum
{
  NQ_DISCARDED,
  NQ_DOUBTFUL, /* counts only beside a surer find of the same shape */
  NQ_LIKELY,   /* the same, or when nothing in the input is firm */
  NQ_FIRM,
} NqCertainty;

typedef struct
{
  guint line;
  guint last_line;
  guint shape; /* equal for finds that one statement of a program could have printed */
  guint start; /* in the values */
  int count;   /* row masks for a grid or FEN, numbers for a list, two numbers a square otherwise */
  NqForm form : 8;
  NqCertainty certainty : 8;
  guint names_axis : 1;   /* its text speaks of rows or columns */
  guint column_first : 1; /* and puts the column first */
  guint after_word : 1;
  guint unterminated : 1;
  guint flawed : 1; /* it has no values then */
  NqFlaw flaw : 8;
  int found;
  int expected;
} NqFind;

typedef struct
{
  GArray *all;    /* of NqFind */
  GArray *values; /* of int */
  gboolean overflowed;
} NqFinds;

void nq_finds_init (NqFinds *finds);

void nq_finds_clear (NqFinds *finds);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqFinds, nq_finds_clear)

/* Copies find.count values. */
void nq_finds_add (NqFinds *finds, NqFind find, const int *values);

void nq_finds_add_flawed (NqFinds *finds, NqFind find, NqFlaw flaw, int found, int expected);

void nq_find_set_flaw (NqFind *find, NqFlaw flaw, int found, int expected);

static inline NqFind *
nq_finds_get (const NqFinds *finds, guint index)
{
  return &g_array_index (finds->all, NqFind, index);
}

static inline int *
nq_finds_get_values (const NqFinds *finds, const NqFind *find)
{
  return &g_array_index (finds->values, int, find->start);
}

/* Puts the finds in the order of their lines, and keeps those that count by their certainty. */
void nq_finds_sift (NqFinds *finds);

static inline guint
nq_shape_add (guint shape, guint part)
{
  return shape * 16777619U + part + 1;
}
