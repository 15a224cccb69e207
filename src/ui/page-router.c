#include "ui/page-router.h"

#include <glib/gi18n.h>

#include "ui/pages.h"

struct _NqPageRouter
{
  GObject parent_instance;

  /* Borrowed */
  AdwViewStack *stack;
  GtkSpinButton *size_control;
  GList *pages;

  GList *behind; /* the pages that have not been in view since `chosen_size` was chosen */
  int chosen_size;
};

G_DEFINE_FINAL_TYPE (NqPageRouter, nq_page_router, G_TYPE_OBJECT)

NqPage *
nq_page_router_get_visible (NqPageRouter *self)
{
  return NQ_PAGE (adw_view_stack_get_visible_child (self->stack));
}

static void
show_size (NqPageRouter *self)
{
  NqPage *page = nq_page_router_get_visible (self);

  gtk_spin_button_set_value (self->size_control, nq_page_get_size (page));
  gtk_widget_set_sensitive (GTK_WIDGET (self->size_control),
                            NQ_PAGE_GET_CLASS (page)->set_size != NULL);
}

static void
on_size_chosen (NqPageRouter *self)
{
  NqPage *page = nq_page_router_get_visible (self);
  NqPageClass *klass = NQ_PAGE_GET_CLASS (page);
  int size = gtk_spin_button_get_value_as_int (self->size_control);

  if (size == nq_page_get_size (page) || klass->set_size == NULL)
    return;
  self->chosen_size = size;
  g_list_free (self->behind);
  self->behind = g_list_remove (g_list_copy (self->pages), page);
  klass->set_size (page, size);
}

static void
on_page_shown (NqPageRouter *self)
{
  NqPage *page = nq_page_router_get_visible (self);
  NqPageClass *klass = NQ_PAGE_GET_CLASS (page);
  gboolean is_behind =
      g_list_find (self->behind, page) != NULL && nq_page_get_size (page) != self->chosen_size;

  self->behind = g_list_remove (self->behind, page);
  if (is_behind && klass->set_size != NULL && (klass->has_work == NULL || !klass->has_work (page)))
    klass->set_size (page, self->chosen_size);
  show_size (self);
}

/* A page that is handed something takes its size from that. */
static void
present (NqPageRouter *self, NqPage *page)
{
  self->behind = g_list_remove (self->behind, page);
  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (page));
}

/* The page whose class has the function at that offset. */
static NqPage *
find_receiver (NqPageRouter *self, glong offset)
{
  for (GList *link = self->pages; link != NULL; link = link->next)
    if (G_STRUCT_MEMBER (GCallback, NQ_PAGE_GET_CLASS (link->data), offset) != NULL)
      return link->data;
  g_return_val_if_reached (NULL);
}

static void
on_send_board (NqPageRouter *self, const NqBoard *board)
{
  NqPage *page = find_receiver (self, G_STRUCT_OFFSET (NqPageClass, receive_board));

  present (self, page);
  NQ_PAGE_GET_CLASS (page)->receive_board (page, board);
}

static void
on_send_completions (NqPageRouter *self, const NqBoard *queens)
{
  NqPage *page = find_receiver (self, G_STRUCT_OFFSET (NqPageClass, receive_completions));

  present (self, page);
  NQ_PAGE_GET_CLASS (page)->receive_completions (page, queens);
}

static void
on_send_game (NqPageRouter *self, const NqBoard *queens)
{
  for (GList *link = self->pages; link != NULL; link = link->next)
    if (NQ_PAGE_GET_CLASS (link->data)->receive_game != NULL)
      NQ_PAGE_GET_CLASS (link->data)->receive_game (link->data, queens);
}

void
nq_page_router_open_file (NqPageRouter *self, GFile *file)
{
  NqPage *page = find_receiver (self, G_STRUCT_OFFSET (NqPageClass, receive_file));

  NQ_PAGE_GET_CLASS (page)->receive_file (page, file);
}

void
nq_page_router_open_text (NqPageRouter *self, GBytes *text)
{
  NqPage *page = find_receiver (self, G_STRUCT_OFFSET (NqPageClass, receive_text));

  NQ_PAGE_GET_CLASS (page)->receive_text (page, text);
}

void
nq_page_router_set_on_all (NqPageRouter *self, const char *property, gboolean value)
{
  for (GList *link = self->pages; link != NULL; link = link->next)
    g_object_set (link->data, property, value, NULL);
}

void
nq_page_router_close (NqPageRouter *self)
{
  g_signal_handlers_disconnect_by_data (self->stack, self);
  g_signal_handlers_disconnect_by_data (self->size_control, self);
  for (GList *link = self->pages; link != NULL; link = link->next)
    {
      g_signal_handlers_disconnect_by_data (link->data, self);
      if (NQ_PAGE_GET_CLASS (link->data)->close != NULL)
        NQ_PAGE_GET_CLASS (link->data)->close (link->data);
    }
}

static void
connect_to (NqPageRouter *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
add_page (NqPageRouter *self, GType type)
{
  GtkWidget *page = g_object_new (type, NULL);
  NqPageClass *klass = NQ_PAGE_GET_CLASS (page);

  adw_view_stack_add_titled_with_icon (self->stack, page, klass->name, _ (klass->title),
                                       klass->icon_name);
  self->pages = g_list_append (self->pages, page);
  connect_to (self, page, "notify::size", G_CALLBACK (show_size));
  connect_to (self, page, "send-board", G_CALLBACK (on_send_board));
  connect_to (self, page, "send-completions", G_CALLBACK (on_send_completions));
  connect_to (self, page, "send-game", G_CALLBACK (on_send_game));
  connect_to (self, page, "present", G_CALLBACK (present));
}

NqPageRouter *
nq_page_router_new (AdwViewStack *stack, GtkSpinButton *size_control)
{
  NqPageRouter *self = g_object_new (NQ_TYPE_PAGE_ROUTER, NULL);

  self->stack = stack;
  self->size_control = size_control;
  for (const NqPageTypeFunc *get_type = nq_page_types; *get_type != NULL; get_type++)
    add_page (self, (*get_type) ());
  for (GList *link = self->pages; link != NULL; link = link->next)
    if (NQ_PAGE_GET_CLASS (link->data)->start != NULL)
      NQ_PAGE_GET_CLASS (link->data)->start (link->data);

  show_size (self);
  connect_to (self, size_control, "value-changed", G_CALLBACK (on_size_chosen));
  connect_to (self, stack, "notify::visible-child", G_CALLBACK (on_page_shown));
  return self;
}

static void
nq_page_router_finalize (GObject *object)
{
  NqPageRouter *self = NQ_PAGE_ROUTER (object);

  g_list_free (self->pages);
  g_list_free (self->behind);
  G_OBJECT_CLASS (nq_page_router_parent_class)->finalize (object);
}

static void
nq_page_router_class_init (NqPageRouterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_page_router_finalize;
}

static void
nq_page_router_init (NqPageRouter *self)
{
}
