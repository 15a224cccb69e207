#include "text/read/singles.h"

#define SHORTEST_LIST 4

static guint
count_singles (const GArray *singles, int value)
{
  guint count = 0;

  for (guint i = 0; i < singles->len; i++)
    count += g_array_index (singles, NqSingle, i).value == value;
  return count;
}

static void
add_as_boards (const GArray *singles, int queen, NqFinds *finds)
{
  for (guint i = 0; i < singles->len; i++)
    {
      NqSingle single = g_array_index (singles, NqSingle, i);
      NqFind find = { .line = single.line, .form = NQ_FORM_LIST, .certainty = NQ_FIRM, .count = 1 };

      nq_finds_add (finds, find, (const int[]){ single.value == queen });
    }
}

static void
add_as_lists (const GArray *singles, NqFinds *finds)
{
  g_autofree int *values = g_new (int, singles->len);
  int count = (int)singles->len;
  int first = 0;
  int period;

  for (int i = 0; i < count; i++)
    values[i] = g_array_index (singles, NqSingle, i).value;
  if (values[0] == count - 1 && nq_permutation_base (values + 1, count - 1) >= 0)
    first = 1;
  period = nq_lists_find_period (values + first, count - first);
  if (period == 0 && count - first <= NQ_MAX_SIZE)
    period = count - first;

  for (int i = first; i < count && period > 0; i += period)
    nq_finds_add (finds,
                  (NqFind){ .line = g_array_index (singles, NqSingle, i).line,
                            .form = NQ_FORM_LIST,
                            .certainty = NQ_FIRM,
                            .count = period },
                  values + i);
}

/* In a listing of several sizes, a lone queen's digit is the solution of size 1. */
static gboolean
has_several_sizes (const NqFinds *finds, NqForm form)
{
  gboolean several = FALSE;

  for (guint i = 0; i < finds->all->len; i++)
    {
      const NqFind *find = nq_finds_get (finds, i);

      if (find->form != form || find->shape != NQ_BARE_SHAPE || find->flawed)
        return FALSE;
      several |= find->count != nq_finds_get (finds, 0)->count;
    }
  return several;
}

static gboolean
are_boards (const GArray *singles, int queen, const NqFinds *finds, NqForm form)
{
  if (finds->all->len == 0)
    return count_singles (singles, queen) + count_singles (singles, 0) == singles->len;
  return count_singles (singles, queen) == singles->len && has_several_sizes (finds, form);
}

void
nq_singles_settle (const GArray *singles, NqFinds *finds)
{
  if (singles->len == 0)
    return;
  if (are_boards (singles, 1, finds, NQ_FORM_LIST))
    add_as_boards (singles, 1, finds);
  else if (are_boards (singles, 9, finds, NQ_FORM_GRID))
    add_as_boards (singles, 9, finds);
  else if (finds->all->len == 0 && singles->len >= SHORTEST_LIST)
    add_as_lists (singles, finds);
  nq_finds_sift (finds);
}
