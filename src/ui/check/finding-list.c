#include "ui/check/finding-list.h"

#include "ui/check/finding-row.h"

struct _NqFindingList
{
  NqRowList parent_instance;

  /* Template */
  GtkListView *list_view;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (NqFindingList, nq_finding_list, NQ_TYPE_ROW_LIST)

static guint selected_signal;
static guint activated_signal;

void
nq_finding_list_set_findings (NqFindingList *self, NqFindings *findings)
{
  gtk_single_selection_set_model (self->selection, NULL);
  gtk_single_selection_set_model (self->selection,
                                  findings != NULL ? G_LIST_MODEL (findings) : NULL);
}

NqFinding *
nq_finding_list_get_selected (NqFindingList *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

gboolean
nq_finding_list_can_step (NqFindingList *self, int direction)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  return position != GTK_INVALID_LIST_POSITION
         && position + direction < g_list_model_get_n_items (G_LIST_MODEL (self->selection));
}

void
nq_finding_list_step (NqFindingList *self, int direction)
{
  guint position = gtk_single_selection_get_selected (self->selection) + direction;

  if (!nq_finding_list_can_step (self, direction))
    return;
  gtk_single_selection_set_selected (self->selection, position);
  nq_row_list_show_selected (NQ_ROW_LIST (self), position);
}

static void
on_selected (NqFindingList *self)
{
  g_signal_emit (self, selected_signal, 0);
}

static void
on_activated (NqFindingList *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit (self, activated_signal, 0);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, g_object_new (NQ_TYPE_FINDING_ROW, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  nq_finding_row_set_finding (NQ_FINDING_ROW (gtk_list_item_get_child (list_item)),
                              gtk_list_item_get_item (list_item));
}

static GtkListView *
get_view (NqRowList *list)
{
  return NQ_FINDING_LIST (list)->list_view;
}

static void
nq_finding_list_class_init (NqFindingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_ROW_LIST_CLASS (klass)->get_view = get_view;
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/finding-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NqFindingList, list_view);
  gtk_widget_class_bind_template_child (widget_class, NqFindingList, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);

  selected_signal = g_signal_new ("selected", NQ_TYPE_FINDING_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", NQ_TYPE_FINDING_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_finding_list_init (NqFindingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
