#include "ui/pages.h"

#include "ui/watch/watch-page.h"

/* clang-format off */
const NqPageTypeFunc nq_page_types[] = {
  nq_watch_page_get_type,
  NULL,
};
/* clang-format on */
