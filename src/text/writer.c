#include "text/writer.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/attacks.h"
#include "core/notation.h"

static const char *const format_names[NQ_FORMAT_COUNT + 1] = {
  "columns", "grid", "json", "fen", "chess", "attacks", "textbook-en", "textbook-zh", NULL,
};

const char *
nq_format_name (NqFormat format)
{
  return format_names[format];
}

gboolean
nq_format_parse (const char *name, NqFormat *format, GError **error)
{
  g_autofree char *known = NULL;

  for (*format = 0; *format < NQ_FORMAT_COUNT; (*format)++)
    if (g_str_equal (name, format_names[*format]))
      return TRUE;
  known = g_strjoinv (", ", (char **)format_names);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("Unknown format “%1$s”: the formats are %2$s"), name, known);
  return FALSE;
}

gboolean
nq_format_needs_total (NqFormat format)
{
  return format == NQ_FORMAT_TEXTBOOK_ZH;
}

static void
append_small_number (GString *out, int number)
{
  if (number >= 10)
    g_string_append_c (out, '0' + number / 10);
  g_string_append_c (out, '0' + number % 10);
}

static gboolean
append_columns (GString *out, const NqBoard *board, GError **error)
{
  gsize start = out->len;

  for (int row = 0; row < board->size; row++)
    {
      NqMask queens = board->rows[row];

      if ((queens & (queens - 1)) != 0)
        {
          g_string_truncate (out, start);
          g_set_error (
              error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
              _ ("Row %d holds more than one queen, which the “columns” format cannot show: use “grid”"),
              row + 1);
          return FALSE;
        }
      append_small_number (out, queens == 0 ? 0 : nq_mask_first (queens) + 1);
      g_string_append_c (out, row + 1 < board->size ? ' ' : '\n');
    }
  return TRUE;
}

static void
append_row (GString *out, const NqBoard *board, int row, char empty, gboolean spaced)
{
  for (int column = 0; column < board->size; column++)
    {
      if (spaced && column > 0)
        g_string_append_c (out, ' ');
      g_string_append_c (out, nq_board_has (board, (NqSquare){ row, column }) ? 'Q' : empty);
    }
}

static void
append_grid (GString *out, const NqBoard *board, char empty, gboolean spaced)
{
  for (int row = 0; row < board->size; row++)
    {
      append_row (out, board, row, empty, spaced);
      g_string_append_c (out, '\n');
    }
}

static void
append_json (GString *out, const NqBoard *board)
{
  for (int row = 0; row < board->size; row++)
    {
      g_string_append (out, row == 0 ? "[\"" : "\",\"");
      append_row (out, board, row, '.', FALSE);
    }
  g_string_append (out, "\"]");
}

static void
append_fen (GString *out, const NqBoard *board)
{
  for (int row = 0; row < board->size; row++)
    {
      int next = 0;

      for (NqMask queens = board->rows[row]; queens != 0; queens &= queens - 1)
        {
          int column = nq_mask_first (queens);

          if (column > next)
            append_small_number (out, column - next);
          g_string_append_c (out, 'Q');
          next = column + 1;
        }
      if (next < board->size)
        append_small_number (out, board->size - next);
      g_string_append_c (out, row + 1 < board->size ? '/' : '\n');
    }
}

static void
append_chess (GString *out, const NqBoard *board)
{
  gsize start = out->len;

  for (int column = 0; column < board->size; column++)
    for (int row = board->size - 1; row >= 0; row--)
      if (nq_board_has (board, (NqSquare){ row, column }))
        {
          NqLabel name = nq_chess_name ((NqSquare){ row, column }, board->size);

          if (out->len > start)
            g_string_append_c (out, ' ');
          g_string_append (out, name.text);
        }
  g_string_append_c (out, '\n');
}

static void
append_attacks (GString *out, const NqBoard *board)
{
  NqBoard attacked = nq_attacked_squares (board);

  for (NqSquare at = { 0 }; at.row < board->size; at.row++)
    for (at.column = 0; at.column < board->size; at.column++)
      {
        g_string_append_c (out,
                           nq_board_has (board, at) ? '9' : '0' + nq_board_has (&attacked, at));
        g_string_append_c (out, at.column + 1 < board->size ? ' ' : '\n');
      }
}

void
nq_write_opening (GString *out, NqFormat format, int size, guint64 total)
{
  if (format == NQ_FORMAT_JSON)
    g_string_append_c (out, '[');
  else if (format == NQ_FORMAT_TEXTBOOK_ZH)
    g_string_append_printf (out, "%d皇后问题一共有%" G_GUINT64_FORMAT "种情况\n结果如下：\n", size,
                            total);
}

static void
append_separator (GString *out, NqFormat format)
{
  if (format == NQ_FORMAT_JSON)
    g_string_append_c (out, ',');
  else if (format == NQ_FORMAT_GRID || format == NQ_FORMAT_ATTACKS)
    g_string_append_c (out, '\n');
}

gboolean
nq_write_board (GString *out, NqFormat format, const NqBoard *board, guint64 number, GError **error)
{
  if (number > 1)
    append_separator (out, format);

  switch (format)
    {
    case NQ_FORMAT_COLUMNS:
      return append_columns (out, board, error);
    case NQ_FORMAT_GRID:
      append_grid (out, board, '.', FALSE);
      break;
    case NQ_FORMAT_JSON:
      append_json (out, board);
      break;
    case NQ_FORMAT_FEN:
      append_fen (out, board);
      break;
    case NQ_FORMAT_CHESS:
      append_chess (out, board);
      break;
    case NQ_FORMAT_ATTACKS:
      append_attacks (out, board);
      break;
    case NQ_FORMAT_TEXTBOOK_EN:
      g_string_append_printf (out, "NO.%" G_GUINT64_FORMAT ":\n", number);
      append_grid (out, board, '-', TRUE);
      g_string_append_c (out, '\n');
      break;
    case NQ_FORMAT_TEXTBOOK_ZH:
      g_string_append_printf (out, "第%" G_GUINT64_FORMAT "种\n", number);
      append_grid (out, board, '.', FALSE);
      break;
    }
  return TRUE;
}

void
nq_write_closing (GString *out, NqFormat format, guint64 total)
{
  if (format == NQ_FORMAT_JSON)
    g_string_append (out, "]\n");
  else if (format == NQ_FORMAT_TEXTBOOK_EN)
    g_string_append_printf (out, "the total number of solutions is:%" G_GUINT64_FORMAT "\n", total);
}

char *
nq_board_to_text (const NqBoard *board, NqFormat format, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  nq_write_opening (out, format, board->size, 1);
  if (!nq_write_board (out, format, board, 1, error))
    return NULL;
  nq_write_closing (out, format, 1);
  return g_string_free (g_steal_pointer (&out), FALSE);
}
