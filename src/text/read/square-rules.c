#include "text/read/square-rules.h"

#include "core/attacks.h"

#define CHESSBOARD_SIZE 8
#define SMALLEST_USUAL_SIZE 4

typedef struct
{
  int least;
  int most;
} Range;

static Range
find_range (const NqFinds *finds, const NqFind *find)
{
  const int *values = nq_finds_get_values (finds, find);
  Range range = { G_MAXINT, 0 };

  for (int i = 0; i < find->count; i++)
    range = (Range){ MIN (range.least, values[i]), MAX (range.most, values[i]) };
  return range;
}

static int
choose_base (const NqFinds *finds, NqBase hint)
{
  int votes_for_zero = 0;

  for (guint i = 0; i < finds->all->len; i++)
    {
      const NqFind *find = nq_finds_get (finds, i);

      if (find->form == NQ_FORM_PAIRS && !find->flawed)
        {
          Range range = find_range (finds, find);

          votes_for_zero += (range.least == 0) - (range.most == find->count / 2);
        }
    }
  return votes_for_zero > 0 || (votes_for_zero == 0 && hint == NQ_BASE_ZERO) ? 0 : 1;
}

static int
choose_size (const NqFinds *finds, NqForm form, int base, int hint, gboolean *varies)
{
  guint complete[NQ_MAX_SIZE + 1] = { 0 };
  int usual = 0;
  int reach = 0;

  for (guint i = 0; i < finds->all->len; i++)
    {
      const NqFind *find = nq_finds_get (finds, i);
      int extent =
          find->form == form && !find->flawed ? find_range (finds, find).most - base + 1 : 0;

      if (extent < 1 || extent > NQ_MAX_SIZE)
        continue;
      reach = MAX (reach, extent);
      complete[extent] += extent <= find->count / 2;
    }
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    if (complete[size] > 0)
      {
        *varies |= usual >= SMALLEST_USUAL_SIZE;
        usual = complete[size] >= complete[usual] ? size : usual;
      }

  /* A few queens in a corner look like a tiny complete board. */
  if (usual >= SMALLEST_USUAL_SIZE || (usual > 0 && usual == reach))
    return usual;
  return hint >= MAX (reach, 1) ? hint : MAX (reach, CHESSBOARD_SIZE);
}

NqSquareRules
nq_square_rules_choose (const NqFinds *finds, NqForm form, const NqReadOptions *options,
                        const NqReadOptions *hints)
{
  NqSquareRules rules = { .base = 1, .size = options->size, .size_is_fixed = options->size > 0 };

  if (form == NQ_FORM_PAIRS)
    rules.base = options->base == NQ_BASE_DETECT ? choose_base (finds, hints->base)
                                                 : options->base == NQ_BASE_ONE;
  if (!rules.size_is_fixed)
    rules.size = choose_size (finds, form, rules.base, hints->size, &rules.size_varies);
  return rules;
}

static void
place_queens (const int *values, int base, int size, NqFind *find, NqBoard *board)
{
  *board = nq_board_empty (size);
  for (int i = 0; i < find->count; i++)
    if (values[i] < base || values[i] - base >= size)
      nq_find_set_flaw (find, NQ_FLAW_OUT_OF_RANGE, MAX (values[i], -G_MAXINT), size);

  for (int i = 0; i < find->count; i += 2)
    {
      NqSquare square = { find->form == NQ_FORM_CHESS ? size - values[i] : values[i] - base,
                          values[i + 1] - base };

      if (nq_board_has (board, square))
        nq_find_set_flaw (find, NQ_FLAW_REPEATED_SQUARE, 0, 0);
      nq_board_set (board, square, TRUE);
    }
}

void
nq_square_rules_apply (const NqSquareRules *rules, const NqFinds *finds, NqFind *find,
                       NqBoard *board)
{
  const int *values = nq_finds_get_values (finds, find);
  int extent = find_range (finds, find).most - rules->base + 1;
  int queens = find->count / 2;
  NqFind trial = *find;

  if (extent > NQ_MAX_SIZE && extent <= queens)
    {
      nq_find_set_flaw (find, NQ_FLAW_TOO_LARGE, extent, 0);
      return;
    }
  if (!rules->size_is_fixed && extent == queens && extent != rules->size)
    {
      place_queens (values, rules->base, extent, &trial, board);
      if (!trial.flawed
          && (extent > rules->size
              || ((extent > 1 || rules->size_varies) && nq_board_is_solved (board))))
        return;
    }
  place_queens (values, rules->base, rules->size, find, board);
}
