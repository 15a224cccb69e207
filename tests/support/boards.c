#include "boards.h"

#include "scratch.h"

NqBoard
nq_test_board (const char *columns)
{
  g_auto (GStrv) words = g_strsplit (columns, " ", -1);
  NqBoard board = nq_board_empty ((int)g_strv_length (words));

  for (int row = 0; row < board.size; row++)
    {
      int column = (int)g_ascii_strtoll (words[row], NULL, 10);

      if (column > 0)
        nq_board_set (&board, (NqSquare){ row, column - 1 }, TRUE);
    }
  return board;
}

NqBoard
nq_test_random_board (GRand *random, int size, double chance)
{
  NqBoard board = nq_board_empty (size);

  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      nq_board_set (&board, (NqSquare){ row, column }, g_rand_double (random) < chance);
  return board;
}

char *
nq_test_read_data (const char *relative_path)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", relative_path, NULL);

  return nq_test_read_file (path);
}

GPtrArray *
nq_test_read_table (const char *name)
{
  g_autofree char *path = g_build_filename ("published", name, NULL);
  g_autofree char *contents = nq_test_read_data (path);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (contents), "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);

  for (char **line = lines + 1; *line != NULL; line++)
    g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

guint64
nq_test_published (const char *name, int size)
{
  g_autoptr (GPtrArray) rows = nq_test_read_table (name);

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv cells = rows->pdata[i];

      if (g_ascii_strtoll (cells[0], NULL, 10) == size)
        return g_ascii_strtoull (cells[1], NULL, 10);
    }
  g_error ("%s has no row for size %d", name, size);
}
