#include "text/read/pairs.h"

static int
count_closers_after (const gunichar *at)
{
  int count = 0;

  for (; *at != 0 && !nq_is_digit (*at) && !nq_is_latin (*at) && !nq_is_opener (*at); at++)
    count += nq_is_closer (*at);
  return count;
}

static void
read_line_of_pairs (NqSquares *squares, const NqTextLine *line, const NqGroup *groups,
                    int group_count)
{
  gboolean damaged = FALSE;
  NqFlaw flaw = NQ_FLAW_BROKEN_OFF;

  nq_squares_begin_list (squares, line, (NqFind){ .form = NQ_FORM_PAIRS, .certainty = NQ_FIRM });
  for (const NqGroup *group = groups; group < groups + group_count; group++)
    {
      if (group->count == 2)
        nq_squares_add (squares,
                        (NqListedSquare){ line->number, group->values[0], group->values[1] });
      if (squares->pending->len > 0 && group->bracketed && (group->count != 2 || group->broken_off))
        {
          damaged = TRUE;
          flaw = group->broken_off ? NQ_FLAW_BROKEN_OFF : NQ_FLAW_STRAY_TEXT;
        }
      if (count_closers_after (group->numbers[group->count - 1].text.end) > 1)
        {
          nq_squares_end_list (squares, damaged, flaw);
          damaged = FALSE;
        }
    }
  nq_squares_end_list (squares, damaged, flaw);
}

static void
read_line_of_one_pair (NqSquares *squares, const NqTextLine *line, const NqGroup *group,
                       const NqNumber *second, const int *values)
{
  NqFind list = { .form = NQ_FORM_PAIRS, .shape = nq_shape_add (1, second->separator) };
  gboolean bare = nq_span_count (line->text, nq_is_letter) == 0;

  nq_squares_add_line (squares, line, list, (NqListedSquare){ line->number, values[0], values[1] });
  squares->is_plain = group->count == 2 && (bare || group->bracketed);
  squares->is_bare = group->count == 2 && bare && !group->bracketed && second->separator == 0;
  if (count_closers_after (second->text.end) > 1)
    nq_squares_flush (squares);
}

gboolean
nq_pairs_read (NqSquares *squares, const NqTextLine *line, const NqGroup *groups, int group_count)
{
  const NqGroup *pair = NULL;
  int pairs = 0;
  int bracketed = 0;

  for (const NqGroup *group = groups; group < groups + group_count; group++)
    if (group->count == 2)
      {
        pair = group;
        pairs++;
        bracketed += group->bracketed;
      }

  if (pairs > 2 || bracketed == 2 || (pairs == 2 && group_count == 2))
    read_line_of_pairs (squares, line, groups, group_count);
  else if (pairs == 1)
    read_line_of_one_pair (squares, line, pair, pair->numbers + 1, pair->values);
  else if (pairs == 0 && (group_count == 2 || group_count == 3)
           && groups[group_count - 1].index == group_count - 1)
    read_line_of_one_pair (squares, line, &groups[group_count - 1], groups[group_count - 1].numbers,
                           groups[group_count - 2].values);
  else
    return FALSE;
  return TRUE;
}
