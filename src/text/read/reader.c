#include "text/read/reader.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (nq - read - error - quark, nq_read_error)

gboolean
nq_read_check_length (gsize length, GError **error)
{
  if (length <= NQ_READ_MAX_BYTES)
    return TRUE;
  g_set_error (error, NQ_READ_ERROR, NQ_READ_ERROR_LIMIT,
               _ ("The input is larger than the limit of %d MiB"), (int)(NQ_READ_MAX_BYTES >> 20));
  return FALSE;
}

static gboolean
read_columns (const char *line, NqBoard *board)
{
  g_auto (GStrv) words = g_strsplit (line, " ", NQ_MAX_SIZE);
  guint64 column;

  *board = nq_board_empty ((int)g_strv_length (words));
  for (int row = 0; row < board->size; row++)
    {
      if (!g_ascii_string_to_unsigned (words[row], 10, 0, board->size, &column, NULL))
        return FALSE;
      board->rows[row] = column == 0 ? 0 : nq_mask_bit ((int)column - 1);
    }
  return board->size > 0;
}

static gboolean
read_grid (char **lines, NqBoard *board)
{
  *board = nq_board_empty ((int)MIN (strlen (lines[0]), NQ_MAX_SIZE));
  for (NqSquare at = { 0 }; at.row < board->size; at.row++)
    {
      if (lines[at.row] == NULL || (int)strspn (lines[at.row], ".Q") != board->size)
        return FALSE;
      for (at.column = 0; at.column < board->size; at.column++)
        nq_board_set (board, at, lines[at.row][at.column] == 'Q');
    }
  return board->size > 0;
}

NqReading *
nq_read_boards (GBytes *input, const NqReadOptions *options, const NqReadMonitor *monitor,
                GError **error)
{
  g_autoptr (NqReading) reading = nq_reading_new ();
  g_autofree char *text = g_strndup (
      g_bytes_get_size (input) > 0 ? g_bytes_get_data (input, NULL) : "", g_bytes_get_size (input));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  NqBoard board;

  reading->base = 1;
  reading->queen = 'Q';
  for (guint line = 1; lines[line - 1] != NULL; line++)
    {
      gboolean drawn = *lines[line - 1] != 0 && read_grid (lines + line - 1, &board);

      if (*lines[line - 1] == 0 || (!drawn && !read_columns (lines[line - 1], &board)))
        continue;
      g_array_append_val (reading->boards, board);
      g_array_append_val (reading->lines, line);
      reading->forms |= 1U << (drawn ? NQ_FORM_GRID : NQ_FORM_LIST);
      reading->smallest = reading->largest == 0 ? board.size : MIN (reading->smallest, board.size);
      reading->largest = MAX (reading->largest, board.size);
      line += drawn ? board.size - 1 : 0;
    }
  if (reading->boards->len > 0)
    return g_steal_pointer (&reading);
  g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD,
                       _ ("No board was found in the input"));
  return NULL;
}
