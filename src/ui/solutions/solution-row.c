#include "ui/solutions/solution-row.h"

#include <glib/gi18n.h>

#include "model/settings.h"
#include "model/solutions/wording.h"
#include "text/sentences.h"
#include "ui/thumbnail.h"

struct _NqSolutionRow
{
  GtkBox parent_instance;

  /* Template */
  NqThumbnail *thumbnail;
  GtkInscription *number;
  GtkInscription *variants;
  GtkInscription *queens;

  /* Owned */
  NqSolutionItem *item;
  gboolean shows_variants;
};

G_DEFINE_FINAL_TYPE (NqSolutionRow, nq_solution_row, GTK_TYPE_BOX)

/* An ordinary space is so narrow that the numbers would run together. */
static void
show_queens (NqSolutionRow *self, const char *queens)
{
  g_autoptr (GString) text = g_string_new (queens);
  guint lines = 1;

  for (const char *c = queens; *c != '\0'; c++)
    lines += *c == '\n';
  g_string_replace (text, " ", "\u2002", 0);
  gtk_inscription_set_text (self->queens, text->str);
  gtk_inscription_set_min_lines (self->queens, lines);
}

static void
set_accessible_name (NqSolutionRow *self, const char *title, const char *queens,
                     const char *variants)
{
  GtkAccessible *list_item = GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self)));
  g_autofree char *name = g_strjoin (", ", title, queens, variants, NULL);

  gtk_accessible_update_property (list_item, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_strdelimit (name, "\n", ' '), -1);
}

static void
show_item (NqSolutionRow *self)
{
  NqBoard board = nq_solution_item_get_board (self->item);
  guint64 number = nq_solution_item_get_number (self->item);
  g_autofree char *digits = nq_group_digits (number);
  g_autofree char *title =
      number != 0 ? g_strdup_printf (_ ("Solution %s"), digits) : g_strdup (_ ("Number not known"));
  g_autofree char *queens = nq_describe_queens (&board, nq_settings_get_notation ());
  g_autofree char *variants = self->shows_variants ? nq_describe_variant_count (&board) : NULL;

  nq_thumbnail_set_board (self->thumbnail, &board);
  gtk_inscription_set_text (self->number, number != 0 ? digits : title);
  gtk_inscription_set_text (self->variants, variants);
  show_queens (self, queens);
  set_accessible_name (self, title, queens, variants);
}

static void
on_notation_changed (NqSolutionRow *self)
{
  if (self->item != NULL)
    show_item (self);
}

void
nq_solution_row_set_item (NqSolutionRow *self, NqSolutionItem *item, gboolean shows_variants)
{
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_set_object (&self->item, item);
  self->shows_variants = shows_variants;
  if (item == NULL)
    return;
  g_signal_connect_swapped (item, "renumbered", G_CALLBACK (show_item), self);
  show_item (self);
}

static void
nq_solution_row_dispose (GObject *object)
{
  nq_solution_row_set_item (NQ_SOLUTION_ROW (object), NULL, FALSE);
  G_OBJECT_CLASS (nq_solution_row_parent_class)->dispose (object);
}

static void
nq_solution_row_class_init (NqSolutionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_solution_row_dispose;
  g_type_ensure (NQ_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/solutions/solution-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionRow, number);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionRow, variants);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionRow, queens);
}

static void
nq_solution_row_init (NqSolutionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (nq_settings_get (), "changed::notation",
                           G_CALLBACK (on_notation_changed), self, G_CONNECT_SWAPPED);
}
