#include "text/read/fen.h"

#define PIECES "QqKkRrBbNnPp"

typedef struct
{
  int ranks;
  int widths[NQ_MAX_SIZE];
  int masks[NQ_MAX_SIZE];
  gboolean has_queen;
  gboolean has_other_piece;
} Placement;

/* The end of the rank that starts here, or NULL if this is some other word. */
static const gunichar *
find_rank_end (const gunichar *start)
{
  const gunichar *at = start;

  while (nq_is_digit (*at) || nq_is_one_of (*at, PIECES))
    at++;
  return at == start || nq_is_latin (*at) ? NULL : at;
}

static void
add_rank (Placement *placement, NqSpan rank)
{
  NqMask queens = 0;
  int width = 0;

  for (const gunichar *at = rank.start; at < rank.end && width < G_MAXINT16;)
    if (nq_is_digit (*at))
      width += nq_take_number (&at);
    else
      {
        gboolean is_queen = nq_is_queen_sign (*at++);

        placement->has_queen |= is_queen;
        placement->has_other_piece |= !is_queen;
        queens |= width < NQ_MAX_SIZE ? nq_mask_bit (width) : 0;
        width++;
      }
  if (placement->ranks < NQ_MAX_SIZE)
    {
      placement->widths[placement->ranks] = width;
      placement->masks[placement->ranks] = (int)queens;
    }
  placement->ranks++;
}

static const gunichar *
take_placement (const gunichar *at, Placement *placement)
{
  for (const gunichar *end; (end = find_rank_end (at)) != NULL; at = end + 1)
    {
      add_rank (placement, (NqSpan){ at, end });
      if (*end != '/')
        return end;
    }
  return at;
}

/* The first rank whose width is not the size, or -1. */
static int
find_odd_rank (const Placement *placement)
{
  for (int i = 0; i < MIN (placement->ranks, NQ_MAX_SIZE); i++)
    if (placement->widths[i] != placement->ranks)
      return i;
  return -1;
}

static void
add_placement (const Placement *placement, guint line, NqFinds *finds)
{
  NqFind find = { .line = line, .form = NQ_FORM_FEN, .count = placement->ranks };
  int odd = find_odd_rank (placement);
  int width = placement->widths[0];

  find.certainty = placement->has_queen ? NQ_FIRM : NQ_LIKELY;
  if (placement->ranks > NQ_MAX_SIZE)
    nq_finds_add_flawed (finds, find, NQ_FLAW_TOO_LARGE, placement->ranks, 0);
  else if (odd == 0 && (placement->widths[1] == width || placement->ranks == 2))
    nq_finds_add_flawed (finds, find,
                         placement->ranks < width ? NQ_FLAW_CUT_SHORT : NQ_FLAW_EXTRA_ROWS,
                         placement->ranks, width);
  else if (odd >= 0)
    nq_finds_add_flawed (finds, find, NQ_FLAW_RAGGED, placement->widths[odd], placement->ranks);
  else if (placement->has_other_piece)
    nq_finds_add_flawed (finds, find, NQ_FLAW_OTHER_PIECE, 0, 0);
  else
    nq_finds_add (finds, find, placement->masks);
}

/* "2/2" is an empty board only on a line of its own: elsewhere it counts something. */
static gboolean
is_board (const Placement *placement, gboolean is_whole_line)
{
  if (placement->ranks < 2)
    return FALSE;
  if (placement->has_queen)
    return placement->ranks > 2 || is_whole_line;
  return find_odd_rank (placement) < 0 && (placement->ranks > 3 || is_whole_line);
}

static gboolean
is_placement_sign (gunichar c)
{
  return nq_is_digit (c) || c == 'Q' || c == '/';
}

static gboolean
is_slash (gunichar c)
{
  return c == '/';
}

static gboolean
is_garbled_placement (NqSpan text)
{
  return nq_span_count (text, is_placement_sign) + 1 == nq_span_length (text)
         && nq_span_count (text, is_slash) > 1 && nq_span_count (text, nq_is_queen_sign) > 1;
}

gboolean
nq_fen_read (const NqTextLine *line, NqFinds *finds)
{
  NqSpan text = nq_span_trim (line->text);
  gboolean found = FALSE;

  if ((line->contents & NQ_HAS_SLASH) == 0)
    return FALSE;
  for (const gunichar *at = text.start; at < text.end; at++)
    if ((nq_is_latin (*at) || nq_is_digit (*at)) && !nq_is_latin (at[-1]) && !nq_is_digit (at[-1]))
      {
        Placement placement = { 0 };
        const gunichar *end = take_placement (at, &placement);

        if (is_board (&placement, at == text.start && end == text.end))
          {
            add_placement (&placement, line->number, finds);
            found = TRUE;
          }
        at = MAX (at, end - 1);
      }
  if (found || !is_garbled_placement (text))
    return found;
  nq_finds_add_flawed (finds,
                       (NqFind){ .line = line->number, .form = NQ_FORM_FEN, .certainty = NQ_FIRM },
                       NQ_FLAW_STRAY_TEXT, 0, 0);
  return TRUE;
}
