/* A user who does anything at all, in an order that a seed decides. */
#pragma once

#include "ui/window.h"

typedef struct
{
  NqWindow *window;
  GRand *random;
} NqMonkey;

/* One action, in the topmost dialog if there is one. */
void nq_monkey_act (NqMonkey *monkey);

/* Clicks the window's button of that label. FALSE if none is on show. */
gboolean nq_monkey_click (NqMonkey *monkey, const char *label);

void nq_monkey_close_dialogs (NqMonkey *monkey);

/* Runs the main loop for a short while: all that is ready, but no more than a frame's worth. */
void nq_monkey_let_window_work (void);
