#include "scratch.h"

#include <ftw.h>
#include <glib/gstdio.h>

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return g_remove (path);
}

static void
remove_folder (gpointer folder)
{
  g_assert_no_errno (nftw (folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS));
}

static void
go_back (gpointer folder)
{
  g_assert_no_errno (g_chdir (folder));
}

void
nq_test_enter_scratch (void)
{
  char *folder = g_dir_make_tmp ("nqueens-test-XXXXXX", NULL);
  char *previous = g_get_current_dir ();

  g_assert_nonnull (folder);
  g_assert_no_errno (g_chdir (folder));
  /* These run in reverse order. */
  g_test_queue_free (folder);
  g_test_queue_free (previous);
  g_test_queue_destroy (remove_folder, folder);
  g_test_queue_destroy (go_back, previous);
}

void
nq_test_write_file (const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;

  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, &error);
  g_assert_no_error (error);
}

char *
nq_test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}
