#include "text/square-list.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/notation.h"

/* A number too large for any board stays too large, instead of wrapping. */
static gboolean
take_number (const char **text, int *number)
{
  const char *start = *text;

  for (*number = 0; g_ascii_isdigit (**text); (*text)++)
    *number = MIN (*number * 10 + g_ascii_digit_value (**text), NQ_MAX_SIZE + 1);
  return *text != start;
}

static gboolean
take_chess_name (const char **text, int size, NqSquare *square)
{
  const char *letters = *text;
  int rank;

  while (g_ascii_isalpha (**text))
    (*text)++;
  square->column = nq_column_from_letters (letters, *text - letters);
  if (!take_number (text, &rank))
    return FALSE;
  square->row = size - rank;
  return TRUE;
}

static gboolean
take_pair (const char **text, NqSquare *square)
{
  if (!take_number (text, &square->row) || **text != ',')
    return FALSE;
  (*text)++;
  *text += strspn (*text, " ");
  if (!take_number (text, &square->column))
    return FALSE;
  square->row--;
  square->column--;
  return TRUE;
}

#define GAPS " \t\r\n;()"

static gboolean
take_square (const char **text, NqBoard *squares, GError **error)
{
  const char *start = *text;
  NqSquare square = { 0 };
  gboolean well_formed = g_ascii_isalpha (*start) ? take_chess_name (text, squares->size, &square)
                                                  : take_pair (text, &square);
  g_autofree char *word = NULL;

  well_formed = well_formed && strchr (GAPS ",", **text) != NULL;
  if (well_formed && nq_board_contains (squares, square))
    {
      nq_board_set (squares, square, TRUE);
      return TRUE;
    }

  word = g_utf8_make_valid (start, well_formed ? *text - start : (gssize)strcspn (start, GAPS));
  if (well_formed)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The square “%1$s” is not on a board of size %2$d"), word, squares->size);
  else
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _ ("“%s” is not a square: write row,column as in “3,4”, or a chess name as in “b4”"), word);
  return FALSE;
}

gboolean
nq_square_list_parse (const char *text, NqBoard *squares, GError **error)
{
  /* Chinese input methods type full-width commas and digits. */
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  const char *at = plain != NULL ? plain : text;

  while (*(at += strspn (at, GAPS ",")) != '\0')
    if (!take_square (&at, squares, error))
      return FALSE;
  return TRUE;
}
