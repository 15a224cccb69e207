/* The textbook search, forward only: rows from the top, columns from the left, one event a step.
 * The rows of the queens that it starts from are left out. */
#pragma once

#include "core/trace/attack-map.h"
#include "core/trace/stack.h"

typedef enum
{
  NQ_METHOD_STACK,
  NQ_METHOD_ATTACK_MAP,
} NqMethod;

typedef enum
{
  NQ_STEP_START,
  NQ_STEP_TRY,       /* a square is about to be tested; one of the next two follows */
  NQ_STEP_REJECT,    /* it is attacked or blocked */
  NQ_STEP_PLACE,     /* it is safe, and now holds a queen */
  NQ_STEP_BACKTRACK, /* a queen has been lifted */
  NQ_STEP_SOLUTION,
  NQ_STEP_END,
} NqStepKind;

typedef struct
{
  guint64 tries;
  guint64 placements;
  guint64 backtracks;
  guint64 solutions;
} NqCounters;

/* A node of the search tree: the column chosen on each level. A level is a row to be filled. */
typedef struct
{
  int length;
  guint8 columns[NQ_MAX_SIZE];
} NqTreePath;

/* Where a search stands. It is the same for both methods, and enough to resume either. */
typedef struct
{
  guint64 index; /* 0 at the start */
  NqStepKind kind;
  NqTreePath path;              /* ends in the square that the step is about */
  NqMask fruitful[NQ_MAX_SIZE]; /* on each level of the path, the columns that led to a solution */
  NqCounters counters;
} NqStep;

/* A plain value. Others only read it. */
typedef struct
{
  NqMethod method;
  NqBoard given;
  NqBoard blocked;
  gboolean hopeless; /* the given queens attack each other, or stand on a blocked square */
  int levels;
  int rows[NQ_MAX_SIZE]; /* the row of each level */

  NqStep step;
  NqStack stack;   /* kept by its method alone */
  NqAttackMap map; /* likewise */
} NqWalk;

/* "stack" or "attack-map". FALSE for any other name. */
gboolean nq_method_parse (const char *name, NqMethod *method);

/* `blocked` may be NULL. */
void nq_walk_init (NqWalk *walk, NqMethod method, const NqBoard *given, const NqBoard *blocked);

/* Takes one step. FALSE, with nothing changed, if the search had already ended. */
gboolean nq_walk_advance (NqWalk *walk);

/* Goes to a step that a walk over the same board has taken, and rebuilds the method's data. */
void nq_walk_resume (NqWalk *walk, const NqStep *step);

/* How many queens of the path are on the board. */
int nq_step_get_depth (const NqStep *step);

/* The square that the step is about. The path must not be empty. */
NqSquare nq_walk_get_subject (const NqWalk *walk);

/* The given queens and the placed ones. */
NqBoard nq_walk_get_queens (const NqWalk *walk);

/* Explains a rejection: the earliest queen that attacks the square. FALSE if none does. */
gboolean nq_walk_find_attacker (const NqWalk *walk, NqSquare *attacker);
