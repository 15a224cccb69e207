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

/* What stands around the items of a board: its rows or, for `chess`, its queens. */
static const struct
{
  const char *between_boards;
  const char *before;
  const char *between_items;
  const char *after;
} layouts[NQ_FORMAT_COUNT] = {
  [NQ_FORMAT_COLUMNS] = { "", "", " ", "\n" },
  [NQ_FORMAT_GRID] = { "\n", "", "\n", "\n" },
  [NQ_FORMAT_JSON] = { ",", "[\"", "\",\"", "\"]" },
  [NQ_FORMAT_FEN] = { "", "", "/", "\n" },
  [NQ_FORMAT_CHESS] = { "", "", " ", "\n" },
  [NQ_FORMAT_ATTACKS] = { "\n", "", "\n", "\n" },
  [NQ_FORMAT_TEXTBOOK_EN] = { "", "", "\n", "\n\n" },
  [NQ_FORMAT_TEXTBOOK_ZH] = { "", "", "\n", "\n" },
};

static void
append_fen_row (GString *out, NqMask queens, int size)
{
  int next = 0;

  for (; queens != 0; queens &= queens - 1)
    {
      int column = nq_mask_first (queens);

      if (column > next)
        append_small_number (out, column - next);
      g_string_append_c (out, 'Q');
      next = column + 1;
    }
  if (next < size)
    append_small_number (out, size - next);
}

static char
square_symbol (NqFormat format, gboolean queen, gboolean attacked)
{
  if (format == NQ_FORMAT_ATTACKS)
    return queen ? '9' : attacked ? '1' : '0';
  return queen ? 'Q' : format == NQ_FORMAT_TEXTBOOK_EN ? '-' : '.';
}

static void
append_row (GString *out, NqFormat format, int size, NqMask queens, NqMask attacked)
{
  gboolean spaced = format == NQ_FORMAT_ATTACKS || format == NQ_FORMAT_TEXTBOOK_EN;

  if (format == NQ_FORMAT_COLUMNS)
    append_small_number (out, queens == 0 ? 0 : nq_mask_first (queens) + 1);
  else if (format == NQ_FORMAT_FEN)
    append_fen_row (out, queens, size);
  else
    for (int column = 0; column < size; column++)
      {
        NqMask square = nq_mask_bit (column);

        if (spaced && column > 0)
          g_string_append_c (out, ' ');
        g_string_append_c (
            out, square_symbol (format, (queens & square) != 0, (attacked & square) != 0));
      }
}

static void
append_rows (GString *out, NqFormat format, const NqBoard *board)
{
  NqBoard attacked = format == NQ_FORMAT_ATTACKS ? nq_attacked_squares (board) : *board;

  for (int row = 0; row < board->size; row++)
    {
      if (row > 0)
        g_string_append (out, layouts[format].between_items);
      append_row (out, format, board->size, board->rows[row], attacked.rows[row]);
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
append_heading (GString *out, NqFormat format, guint64 number)
{
  if (number > 1 && *layouts[format].between_boards != '\0')
    g_string_append (out, layouts[format].between_boards);
  if (format == NQ_FORMAT_TEXTBOOK_EN)
    g_string_append_printf (out, "NO.%" G_GUINT64_FORMAT ":\n", number);
  else if (format == NQ_FORMAT_TEXTBOOK_ZH)
    g_string_append_printf (out, "第%" G_GUINT64_FORMAT "种\n", number);
  if (*layouts[format].before != '\0')
    g_string_append (out, layouts[format].before);
}

static gboolean
check_one_queen_a_row (const NqBoard *board, GError **error)
{
  for (int row = 0; row < board->size; row++)
    if (nq_mask_count (board->rows[row]) > 1)
      {
        g_set_error (
            error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
            _ ("Row %d holds more than one queen, which the “columns” format cannot show: use “grid”"),
            row + 1);
        return FALSE;
      }
  return TRUE;
}

gboolean
nq_write_board (GString *out, NqFormat format, const NqBoard *board, guint64 number, GError **error)
{
  if (format == NQ_FORMAT_COLUMNS && !check_one_queen_a_row (board, error))
    return FALSE;
  append_heading (out, format, number);
  if (format == NQ_FORMAT_CHESS)
    append_chess (out, board);
  else
    append_rows (out, format, board);
  g_string_append (out, layouts[format].after);
  return TRUE;
}

/* Copying a fixed length is a single move, where copying the true length would be a call. */
#define SHORT_ITEM 8
#define LONG_ITEM (2 * NQ_MAX_SIZE + 8)

typedef struct
{
  char text[LONG_ITEM];
  gsize length;
} Item;

/* In a solution, an item's text depends on its queen's square alone. */
struct NqSolutionWriter
{
  NqFormat format;
  int size;
  guint64 written;
  gsize longest;
  Item items[NQ_MAX_SIZE][NQ_MAX_SIZE]; /* each with what follows it */
};

/* Item `place` of a board, when its queen is at `offset` along that row or, for `chess`, column. */
static Item
make_item (NqFormat format, int size, int place, int offset)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Item item = { 0 };

  if (format == NQ_FORMAT_CHESS)
    {
      NqLabel name = nq_chess_name ((NqSquare){ offset, place }, size);

      g_string_append (text, name.text);
    }
  else
    append_row (text, format, size, nq_mask_bit (offset), nq_mask_full (size));
  g_string_append (text, place + 1 < size ? layouts[format].between_items : layouts[format].after);
  item.length = g_strlcpy (item.text, text->str, sizeof item.text);
  return item;
}

NqSolutionWriter *
nq_solution_writer_new (NqFormat format, int size)
{
  NqSolutionWriter *writer = g_new0 (NqSolutionWriter, 1);

  writer->format = format;
  writer->size = size;
  for (int place = 0; place < size; place++)
    for (int offset = 0; offset < size; offset++)
      {
        writer->items[place][offset] = make_item (format, size, place, offset);
        writer->longest = MAX (writer->longest, writer->items[place][offset].length);
      }
  return writer;
}

static inline char *
copy_items (const NqSolutionWriter *writer, const guint8 *offsets, char *end, gsize width)
{
  for (int place = 0, size = writer->size; place < size; place++)
    {
      const Item *item = &writer->items[place][offsets[place]];

      memcpy (end, item->text, width);
      end += item->length;
    }
  return end;
}

void
nq_solution_writer_append (NqSolutionWriter *writer, GString *out, const guint8 *columns)
{
  const guint8 *offsets = columns;
  guint8 rows[NQ_MAX_SIZE] = { 0 };
  gsize start;
  char *end;

  if (writer->format == NQ_FORMAT_CHESS)
    {
      for (int row = 0; row < writer->size; row++)
        rows[columns[row]] = (guint8)row;
      offsets = rows;
    }
  append_heading (out, writer->format, ++writer->written);
  start = out->len;
  g_string_set_size (out, start + writer->size * writer->longest + LONG_ITEM);
  end = writer->longest <= SHORT_ITEM ? copy_items (writer, offsets, out->str + start, SHORT_ITEM)
                                      : copy_items (writer, offsets, out->str + start, LONG_ITEM);
  g_string_truncate (out, end - out->str);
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
