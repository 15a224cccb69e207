/* What the reader made of an input: its boards, what it could not read, and how it read. */
#pragma once

#include "core/board.h"

typedef enum
{
  NQ_FORM_GRID,  /* drawn, or a matrix */
  NQ_FORM_LIST,  /* one number a row */
  NQ_FORM_PAIRS, /* two numbers a queen */
  NQ_FORM_CHESS, /* a2 b4 c1 d3 */
  NQ_FORM_FEN,
} NqForm;

#define NQ_FORM_COUNT 5

/* The comments say what `found` and `expected` hold. */
typedef enum
{
  NQ_FLAW_CUT_SHORT,    /* rows, rows */
  NQ_FLAW_EXTRA_ROWS,   /* rows, rows */
  NQ_FLAW_RAGGED,       /* squares in the row, squares */
  NQ_FLAW_LENGTH,       /* numbers in the list, numbers */
  NQ_FLAW_OUT_OF_RANGE, /* the number, the size */
  NQ_FLAW_TOO_LARGE,    /* the size */
  NQ_FLAW_OTHER_SIZE,   /* the size, the size asked for */
  NQ_FLAW_BROKEN_OFF,
  NQ_FLAW_STRAY_TEXT,
  NQ_FLAW_REPEATED_SQUARE,
  NQ_FLAW_OTHER_PIECE,
  NQ_FLAW_UNALIGNED,
} NqFlaw;

/* Something that looked like a board and could not be read. Lines count from 1. */
typedef struct
{
  guint line;
  NqFlaw flaw;
  int found;
  int expected;
  guint boards_before;
} NqUnreadable;

typedef struct
{
  GArray *boards;     /* of NqBoard, in the order of the input; never changed again */
  GArray *lines;      /* of guint: the line on which each board starts */
  GArray *unreadable; /* of NqUnreadable, by line */

  guint forms;  /* bit f is set if the input uses NqForm f */
  int smallest; /* the sizes of the boards; 0 without a board */
  int largest;
  int list_base; /* what the numbers count from */
  int pair_base;
  gboolean by_column;  /* rows and columns were swapped */
  gunichar queen;      /* the mark taken for a queen in grids */
  guint written_twice; /* boards given in two forms at once, and counted once */
} NqReading;

NqReading *nq_reading_new (void);

void nq_reading_free (NqReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqReading, nq_reading_free)

static inline gboolean
nq_reading_has_form (const NqReading *reading, NqForm form)
{
  return (reading->forms & 1U << form) != 0;
}

/* A board's place in the input, from 1. The unreadable ones are counted too, as the program that
 * printed them would have. */
guint nq_reading_get_number (const NqReading *reading, guint index);

/* The board, if the input holds that and nothing else; otherwise NULL. */
const NqBoard *nq_reading_get_lone_board (const NqReading *reading);

/* "92 boards of size 8, columns counted from 0". Translated; the caller frees it. */
char *nq_reading_describe (const NqReading *reading);

/* A translated sentence that names the cause, without the line. The caller frees it. */
char *nq_unreadable_describe (const NqUnreadable *unreadable);
