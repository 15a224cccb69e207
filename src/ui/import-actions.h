/* Boards coming in: win.open, win.paste, and a dropped file or text. */
#pragma once

#include "ui/window.h"

void nq_import_actions_install (NqWindow *window);
