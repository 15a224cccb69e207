#include "text/read/list-rules.h"

#include "core/attacks.h"
#include "text/read/numbers.h"

#define SHORTEST_NUMBERED 5

/* With this many queens for each column, no column stays empty by chance. */
#define TELLING_QUEENS_A_COLUMN 12

static gboolean
is_list (const NqFind *find)
{
  return find->form == NQ_FORM_LIST && !find->flawed && find->certainty != NQ_DISCARDED;
}

static gboolean
counts_up (const NqFinds *finds, const NqFind *find)
{
  const int *values = nq_finds_get_values (finds, find);

  for (int i = 1; i < find->count; i++)
    if (values[i] != values[i - 1] + 1)
      return FALSE;
  return values[0] == 0 || values[0] == 1;
}

static gboolean
labels_grid (const NqFind *labels, const NqFind *grid)
{
  return grid != NULL && grid->form == NQ_FORM_GRID
         && (grid->flawed || (guint)(labels->count - grid->count) <= 1);
}

/* "rows: 1 2 3 4" above "columns: 2 4 1 3", or the head of a table whose lines are numbered. */
static gboolean
labels_list (const NqFinds *finds, const NqFind *labels, const NqFind *list)
{
  if (list == NULL || !is_list (list))
    return FALSE;
  if (labels->names_axis && list->count == labels->count)
    return list->shape != labels->shape;
  return list->count == labels->count + 1 && list->count >= SHORTEST_NUMBERED
         && (guint)nq_finds_get_values (finds, list)[0] <= 1
         && nq_permutation_base (nq_finds_get_values (finds, list) + 1, labels->count) >= 0
         && !counts_up (finds, list);
}

/* "1 2 3 4" is a wrong board, unless it labels the columns of something. */
static void
drop_labels (NqFinds *finds)
{
  for (guint i = 0; i < finds->all->len; i++)
    {
      NqFind *find = nq_finds_get (finds, i);
      NqFind *next = i + 1 < finds->all->len ? find + 1 : NULL;
      gboolean column_first = find->column_first;

      if (find->form != NQ_FORM_LIST)
        continue;
      find->column_first = FALSE;
      if (!is_list (find) || !counts_up (finds, find))
        continue;
      if (labels_grid (find, next) || labels_grid (find, i > 0 ? find - 1 : NULL))
        find->certainty = NQ_DISCARDED;
      else if (labels_list (finds, find, next))
        {
          find->certainty = NQ_DISCARDED;
          find->column_first = column_first;
        }
    }
}

/* A first number is no column if it counts the lists up, or cannot be one, while the rest of each
 * list is a permutation. */
static gboolean
lists_are_numbered (const NqFinds *finds)
{
  guint total = 0;
  guint in_sequence = 0;
  guint permutations = 0;
  gboolean after_word = FALSE;
  int last = 0;

  for (guint i = 0; i < finds->all->len; i++)
    {
      const NqFind *find = nq_finds_get (finds, i);
      const int *values = nq_finds_get_values (finds, find);

      if (!is_list (find))
        continue;
      in_sequence +=
          values[0] == last + 1 || values[0] > find->count || (total == 0 && values[0] == 0);
      permutations += find->count >= SHORTEST_NUMBERED
                      && nq_permutation_base (values + 1, find->count - 1) >= 0;
      after_word |= find->after_word;
      last = values[0];
      total++;
    }
  return 2 * permutations > total && 4 * in_sequence >= 3 * total && (total > 1 || after_word);
}

static void
drop_running_numbers (NqFinds *finds)
{
  for (guint i = 0; i < finds->all->len; i++)
    {
      NqFind *find = nq_finds_get (finds, i);

      if (is_list (find) && find->count > 1)
        {
          find->start++;
          find->count--;
        }
    }
}

static gboolean
has_value (const int *values, int count, int value)
{
  for (int i = 0; i < count; i++)
    if (values[i] == value)
      return TRUE;
  return FALSE;
}

/* The index of the first number that is out of range, or -1. */
static int
place_queens (const int *values, int base, NqBoard *board)
{
  for (int row = 0; row < board->size; row++)
    {
      if (values[row] == NQ_NO_NUMBER || values[row] == base - 1)
        continue;
      if (values[row] < base || values[row] - base >= board->size)
        return row;
      board->rows[row] = nq_mask_bit (values[row] - base);
    }
  return -1;
}

static gboolean
is_solution_from_zero (const int *values, int count)
{
  NqBoard board = nq_board_empty (count);

  return place_queens (values, 0, &board) < 0 && nq_board_is_solved (&board);
}

/* A program that counts from 0 and repeats columns prints few permutations. Read from 1, its lists
 * would be neither legal boards nor ever use their last column. */
static gboolean
are_faulty_from_zero (const NqFinds *finds)
{
  gboolean has_zero = FALSE;
  gboolean repeats_column = FALSE;
  gboolean has_solution = FALSE;
  double queens_a_column = 0;

  for (guint i = 0; i < finds->all->len; i++)
    {
      const NqFind *find = nq_finds_get (finds, i);
      const int *values = nq_finds_get_values (finds, find);

      if (!is_list (find) || find->count < 2 || find->count > NQ_MAX_SIZE)
        continue;
      if (has_value (values, find->count, find->count))
        return FALSE;
      has_zero |= has_value (values, find->count, 0);
      has_solution = has_solution || is_solution_from_zero (values, find->count);
      for (int row = 0; row < find->count; row++)
        if (values[row] > 0)
          {
            repeats_column = repeats_column || has_value (values, row, values[row]);
            queens_a_column += 1.0 / find->count;
          }
    }
  return has_zero && repeats_column && (has_solution || queens_a_column >= TELLING_QUEENS_A_COLUMN);
}

static int
choose_base (const NqFinds *finds, guint total, NqBase hint)
{
  guint permutations[2] = { 0, 0 };
  gboolean has_minus_one = FALSE;

  for (guint i = 0; i < finds->all->len; i++)
    {
      const NqFind *find = nq_finds_get (finds, i);
      const int *values = nq_finds_get_values (finds, find);
      int base = is_list (find) && find->count > 1 ? nq_permutation_base (values, find->count) : -1;

      if (base >= 0)
        permutations[base]++;
      has_minus_one |= is_list (find)
                       && (has_value (values, find->count, -1)
                           || (has_value (values, find->count, NQ_NO_NUMBER)
                               && has_value (values, find->count, 0)));
    }
  if (2 * permutations[1] > total)
    return 1;
  if (2 * permutations[0] > total || has_minus_one || hint == NQ_BASE_ZERO)
    return 0;
  return are_faulty_from_zero (finds) ? 0 : 1;
}

NqListRules
nq_list_rules_choose (NqFinds *finds, const NqReadOptions *options, const NqReadOptions *hints)
{
  NqListRules rules = { .size_asked = options->size };

  drop_labels (finds);
  if (lists_are_numbered (finds))
    drop_running_numbers (finds);
  for (guint i = 0; i < finds->all->len; i++)
    if (is_list (nq_finds_get (finds, i)))
      {
        rules.of_length[MIN (nq_finds_get (finds, i)->count, NQ_MAX_SIZE + 1)]++;
        rules.total++;
      }
  for (int length = 1; length <= NQ_MAX_SIZE; length++)
    if (rules.of_length[length] >= rules.of_length[rules.usual_length])
      rules.usual_length = length;

  if (options->base == NQ_BASE_DETECT)
    rules.base = choose_base (finds, rules.total, hints->base);
  else
    rules.base = options->base == NQ_BASE_ONE;
  return rules;
}

/* Sizes may be mixed, but one odd list among many has lost or gained numbers, unless it is a
 * solution or a puzzle of its own size. */
static gboolean
has_wrong_length (const NqListRules *rules, const NqFind *find, const NqBoard *board,
                  gboolean in_range)
{
  if (find->count == rules->usual_length || rules->of_length[rules->usual_length] == 0)
    return FALSE;
  if (!in_range)
    return TRUE;
  if (nq_board_is_solved (board) || (nq_board_count (board) < board->size && !find->unterminated))
    return FALSE;
  return rules->of_length[find->count] == 1
         && 2 * rules->of_length[rules->usual_length] > rules->total;
}

void
nq_list_rules_apply (const NqListRules *rules, const NqFinds *finds, NqFind *find, NqBoard *board)
{
  const int *values = nq_finds_get_values (finds, find);
  int outside;

  if (find->count > NQ_MAX_SIZE || (rules->size_asked > 0 && find->count != rules->size_asked))
    {
      nq_find_set_flaw (find, find->count > NQ_MAX_SIZE ? NQ_FLAW_TOO_LARGE : NQ_FLAW_LENGTH,
                        find->count, rules->size_asked);
      return;
    }
  *board = nq_board_empty (find->count);
  outside = place_queens (values, rules->base, board);
  if (rules->size_asked == 0 && has_wrong_length (rules, find, board, outside < 0))
    nq_find_set_flaw (find, NQ_FLAW_LENGTH, find->count, rules->usual_length);
  else if (outside >= 0)
    nq_find_set_flaw (find, NQ_FLAW_OUT_OF_RANGE, values[outside], find->count);
}
