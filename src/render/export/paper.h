/* The paper that sheets are laid out on. */
#pragma once

#define NQ_POINTS_PER_INCH 72.0

/* In points. */
typedef struct
{
  double width;
  double height;
} NqPaper;

/* Upright: Letter where LC_PAPER says so, and A4 where it says nothing. */
NqPaper nq_paper_for_locale (void);
