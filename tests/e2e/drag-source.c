/* drag-source FILE: a small window from which the file can be dragged, as from a file manager. */

#include <gtk/gtk.h>

#define SIDE 100

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GdkContentProvider) content = NULL;
  GtkWidget *label;
  GtkWidget *window;

  g_assert_cmpint (argc, ==, 2);
  gtk_init ();
  file = g_file_new_for_path (argv[1]);
  content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  label = gtk_label_new ("File");
  gtk_widget_add_controller (label, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  window = g_object_new (GTK_TYPE_WINDOW, "child", label, "title", "Drag Source", "decorated",
                         FALSE, "default-width", SIDE, "default-height", SIDE, NULL);
  gtk_window_present (GTK_WINDOW (window));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
  return 0;
}
