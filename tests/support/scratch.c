#include "scratch.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <stdio.h>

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

/* Not g_file_set_contents(), which either waits for the disk or leaves an old file's tail. */
void
nq_test_write_file (const char *path, const char *text)
{
  FILE *file = fopen (path, "wbe");

  g_assert_nonnull (file);
  g_assert_cmpint (fputs (text, file), !=, EOF);
  g_assert_no_errno (fclose (file));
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

guint
nq_test_count_files (void)
{
  g_autoptr (GDir) entries = g_dir_open (".", 0, NULL);
  guint count = 0;

  while (g_dir_read_name (entries) != NULL)
    count++;
  return count;
}

void
nq_assert_file_holds (const char *path, const char *expected)
{
  g_autofree char *text = nq_test_read_file (path);

  g_assert_cmpstr (text, ==, expected);
}
