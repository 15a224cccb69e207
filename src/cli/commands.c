#include "cli/command.h"

/* clang-format off */
const NqCommand *const nq_commands[] = {
  NULL,
};
/* clang-format on */
