#include "ui/pages.h"

/* clang-format off */
const NqPageTypeFunc nq_page_types[] = {
  NULL,
};
/* clang-format on */
