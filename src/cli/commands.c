#include "cli/command.h"

extern const NqCommand nq_convert_command;

/* clang-format off */
const NqCommand *const nq_commands[] = {
  &nq_convert_command,
  NULL,
};
/* clang-format on */
