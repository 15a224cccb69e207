/* Fills a stack with the pages, and carries boards and sizes between them. */
#pragma once

#include "ui/page.h"

#define NQ_TYPE_PAGE_ROUTER (nq_page_router_get_type ())
G_DECLARE_FINAL_TYPE (NqPageRouter, nq_page_router, NQ, PAGE_ROUTER, GObject)

/* Borrows the stack and the size control, which it keeps in step with the page in view. */
NqPageRouter *nq_page_router_new (AdwViewStack *stack, GtkSpinButton *size_control);

NqPage *nq_page_router_get_visible (NqPageRouter *self);

/* Sets a boolean property of every page. */
void nq_page_router_set_on_all (NqPageRouter *self, const char *property, gboolean value);

/* Each gives the input to the page that reads boards. */
void nq_page_router_open_file (NqPageRouter *self, GFile *file);
void nq_page_router_open_text (NqPageRouter *self, GBytes *text);

/* The window is closing. */
void nq_page_router_close (NqPageRouter *self);
