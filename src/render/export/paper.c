#include "render/export/paper.h"

#include <langinfo.h>

#define MILLIMETERS_PER_INCH 25.4
#define LETTER_MILLIMETERS 216

#ifdef __GLIBC__
/* glibc returns the number in place of a pointer. */
static unsigned int
locale_paper_width (void)
{
  union
  {
    char *string;
    unsigned int number;
  } answer = { nl_langinfo (_NL_PAPER_WIDTH) };

  return answer.number;
}
#else
static unsigned int
locale_paper_width (void)
{
  return 0;
}
#endif

/* Locales name no other sizes, and round Letter to whole millimeters. */
NqPaper
nq_paper_for_locale (void)
{
  const double millimeter = NQ_POINTS_PER_INCH / MILLIMETERS_PER_INCH;

  if (locale_paper_width () == LETTER_MILLIMETERS)
    return (NqPaper){ 8.5 * NQ_POINTS_PER_INCH, 11 * NQ_POINTS_PER_INCH };
  return (NqPaper){ 210 * millimeter, 297 * millimeter };
}
