#include "text/read/lists.h"

#include "text/read/headings.h"

#define FEWEST_DIGITS 4
#define MOST_DIGITS 10
#define SURE_DIGITS 7 /* a count or a time is seldom a permutation this long */
#define MOST_CAPTION_NUMBERS 8
#define LONGEST_CAPTION 40
#define DIGITS_SHAPE 0x5D

/* The words before a group, and how many numbers they have among them. */
static guint
get_shape (const NqTextLine *line, const NqGroup *group)
{
  guint shape = NQ_BARE_SHAPE;

  for (const gunichar *at = line->text.start; at < group->numbers[0].text.start; at++)
    if (nq_is_letter (*at))
      shape = nq_shape_add (shape, *at);
  return group->index > 0 ? nq_shape_add (shape, group->index) : shape;
}

static int
count_in_range (const int *values, int count, int size)
{
  int found = 0;

  for (int i = 0; i < count; i++)
    found += values[i] <= size;
  return found;
}

int
nq_lists_find_period (const int *values, int count)
{
  for (int size = FEWEST_DIGITS; size <= NQ_MAX_SIZE && 2 * size <= count; size++)
    if (count % size == 0 && nq_permutation_base (values, size) >= 0
        && nq_permutation_base (values + count - size, size) >= 0)
      return size;
  return 0;
}

static void
add_list (NqLists *lists, NqFind find, const int *values, int count)
{
  int period = count > NQ_MAX_SIZE + 1 ? nq_lists_find_period (values, count) : count;

  if (find.certainty == NQ_FIRM)
    {
      lists->last_shape = find.shape;
      lists->firm_count++;
    }
  find.count = period;
  if (period == 0)
    nq_finds_add_flawed (lists->grids->finds, find, NQ_FLAW_TOO_LARGE, count, 0);
  for (int i = 0; i < count && period > 0; i += period)
    nq_finds_add (lists->grids->finds, find, values + i);
}

/* A list too long for its line goes on below: neither part is a permutation, but the whole is. */
static gboolean
join_with_line_above (NqLists *lists, const NqFind *find, const NqGroup *group)
{
  NqFinds *finds = lists->grids->finds;
  NqFind *above = finds->all->len > 0 ? nq_finds_get (finds, finds->all->len - 1) : NULL;
  int whole[NQ_MAX_SIZE];

  if (above == NULL || above->form != NQ_FORM_LIST || above->line != lists->line_above
      || find->shape != NQ_BARE_SHAPE || above->count < SURE_DIGITS
      || above->count + group->count > NQ_MAX_SIZE
      || count_in_range (nq_finds_get_values (finds, above), above->count, above->count)
             == above->count)
    return FALSE;
  memcpy (whole, nq_finds_get_values (finds, above), above->count * sizeof (int));
  memcpy (whole + above->count, group->values, group->count * sizeof (int));
  if (nq_permutation_base (whole, above->count + group->count) < 0)
    return FALSE;
  g_array_append_vals (finds->values, group->values, group->count);
  above->count += group->count;
  above->certainty = NQ_FIRM;
  above->last_line = find->line;
  return TRUE;
}

/* Dates and grouped figures are runs of numbers too, but theirs are far too large. */
static NqCertainty
rate_group (const NqGroup *group, guint shape)
{
  gboolean stands_apart = shape == NQ_BARE_SHAPE || group->bracketed;

  if (2 * count_in_range (group->values, group->count, group->count) > group->count)
    return group->count > 3 || stands_apart ? NQ_FIRM : NQ_LIKELY;
  if (count_in_range (group->values, group->count, 2 * NQ_MAX_SIZE) < group->count - 1
      || (group->count == 3 && count_in_range (group->values, 3, NQ_MAX_SIZE) < 3))
    return NQ_DISCARDED;
  if (group->count > 3)
    return NQ_FIRM;
  return stands_apart ? NQ_LIKELY : NQ_DOUBTFUL;
}

static gboolean
follows_word (const NqGroup *group)
{
  const gunichar *before = group->numbers[0].text.start - 1;

  if (*before == ' ' || *before == '.')
    before--;
  return nq_is_letter (*before) || *before == '#';
}

static void
read_group (NqLists *lists, const NqTextLine *line, const NqGroup *group, guint shape)
{
  NqFind find = { .line = line->number,
                  .form = NQ_FORM_LIST,
                  .shape = shape,
                  .certainty = rate_group (group, shape),
                  .after_word = follows_word (group),
                  .unterminated = line->unterminated };

  if (join_with_line_above (lists, &find, group) || find.certainty == NQ_DISCARDED)
    return;
  if (group->values[0] <= 1 && group->values[group->count - 1] >= group->count - 1)
    {
      NqAxes axes = nq_heading_find_axes (
          (NqSpan){ line->text.start,
                    MIN (group->numbers[0].text.start, line->text.start + LONGEST_CAPTION) });

      find.names_axis = axes != NQ_AXES_UNNAMED;
      find.column_first = axes == NQ_AXES_COLUMN
                          || (lists->column_title > 0 && lists->column_title == lists->line_above);
    }
  if (group->broken_off || group->has_stray)
    nq_finds_add_flawed (lists->grids->finds, find,
                         group->has_stray ? NQ_FLAW_STRAY_TEXT : NQ_FLAW_BROKEN_OFF, 0, 0);
  else
    add_list (lists, find, group->values, group->count);
}

static gboolean
read_matrix_row (NqLists *lists, const NqTextLine *line, const NqGroup *group)
{
  int labels = lists->label_count > 0 && group->count == lists->label_count + 1;

  if (group->has_stray
      || !nq_matrix_read (lists->matrices, lists->grids, line, group->values + labels,
                          group->count - labels))
    return FALSE;
  if (group->bracketed && nq_is_closer (group->numbers[group->count - 1].text.end[0])
      && nq_is_closer (group->numbers[group->count - 1].text.end[1]))
    nq_grids_add_gap (lists->grids);
  return TRUE;
}

static NqCertainty
rate_digits (const NqLists *lists, const int *digits, int count, guint shape, gboolean bare)
{
  if (nq_permutation_base (digits, count) >= 0 && count >= FEWEST_DIGITS)
    return bare || count >= SURE_DIGITS ? NQ_FIRM : NQ_LIKELY;
  if (count >= FEWEST_DIGITS && count_in_range (digits, count, count) >= count - 1
      && (bare || count >= SURE_DIGITS))
    return bare ? NQ_LIKELY : NQ_DOUBTFUL;
  return shape == lists->last_shape ? NQ_DOUBTFUL : NQ_DISCARDED;
}

static NqListsResult
read_digit_string (NqLists *lists, const NqTextLine *line, NqSpan text, guint shape)
{
  NqFind find = { .line = line->number,
                  .form = NQ_FORM_LIST,
                  .shape = nq_shape_add (shape, DIGITS_SHAPE),
                  .unterminated = line->unterminated };
  int digits[2 * NQ_MAX_SIZE] = { 0 };
  int count = nq_span_length (text);
  gboolean bare = shape == NQ_BARE_SHAPE || (line->contents & NQ_HAS_LATIN) == 0;

  if (count < 3 || count > (int)G_N_ELEMENTS (digits) || nq_span_count (text, nq_is_digit) < count)
    return NQ_LISTS_NONE;
  for (int i = 0; i < count; i++)
    digits[i] = (int)text.start[i] - '0';
  if (bare && count >= FEWEST_DIGITS && count_in_range (digits, count, 1) == count
      && nq_matrix_read (lists->matrices, lists->grids, line, digits, count))
    return NQ_LISTS_MATRIX_ROWS;

  find.certainty = count <= MOST_DIGITS
                       ? rate_digits (lists, digits, count, find.shape, shape == NQ_BARE_SHAPE)
                       : NQ_DISCARDED;
  if (find.certainty == NQ_DISCARDED)
    return NQ_LISTS_NONE;
  add_list (lists, find, digits, count);
  return find.certainty == NQ_FIRM ? NQ_LISTS_FOUND : NQ_LISTS_NONE;
}

static NqListsResult
read_digit_strings (NqLists *lists, const NqTextLine *line, const NqGroup *group, guint shape)
{
  NqListsResult result = NQ_LISTS_NONE;

  for (int i = 0; i < group->count; i++)
    {
      NqListsResult here = NQ_LISTS_NONE;

      /* A number near the count of the lists so far is their total. */
      if (nq_span_length (group->numbers[i].text) >= FEWEST_DIGITS
          || (guint)group->values[i] > 2 * lists->firm_count)
        here = read_digit_string (lists, line, group->numbers[i].text, shape);
      result = MAX (result, here);
    }
  return result;
}

static gboolean
is_digit_strings (const NqGroup *group)
{
  NqSpan last = group->numbers[group->count - 1].text;

  if (nq_span_count (last, nq_is_digit) < MAX (3, nq_span_length (last)))
    return FALSE;
  return group->count < 3
         || MIN (nq_span_length (last), nq_span_length (group->numbers[1].text)) >= FEWEST_DIGITS;
}

/* One or two numbers are a list only where a list was cut short, or in a matrix of size 2. */
static NqListsResult
read_short_group (NqLists *lists, const NqTextLine *line, const NqGroup *group, guint shape)
{
  NqFind find = { .line = line->number,
                  .form = NQ_FORM_LIST,
                  .shape = shape,
                  .certainty = NQ_DOUBTFUL,
                  .unterminated = line->unterminated };
  gboolean alone = shape == NQ_BARE_SHAPE && nq_span_count (line->text, nq_is_letter) == 0;

  if (lists->firm_count > 0 && shape == lists->last_shape
      && (group->broken_off || (shape != NQ_BARE_SHAPE && !group->bracketed))
      && count_in_range (group->values, group->count, NQ_MAX_SIZE) == group->count)
    {
      if (group->broken_off)
        nq_finds_add_flawed (lists->grids->finds, find, NQ_FLAW_BROKEN_OFF, 0, 0);
      else
        add_list (lists, find, group->values, group->count);
      return NQ_LISTS_FOUND;
    }
  if (alone && group->count == 2 && read_matrix_row (lists, line, group))
    return NQ_LISTS_MATRIX_ROWS;
  if (alone && group->count == 1 && group->index == 0 && lists->singles->len <= NQ_READ_MAX_BOARDS
      && (line->contents & NQ_HAS_COLON) == 0 && group->values[0] != NQ_NO_NUMBER)
    g_array_append_vals (lists->singles, &(NqSingle){ line->number, group->values[0] }, 1);
  return NQ_LISTS_NONE;
}

NqListsResult
nq_lists_read (NqLists *lists, const NqTextLine *line, const NqGroup *groups, int group_count)
{
  NqListsResult result = NQ_LISTS_NONE;
  gboolean shape_is_known = FALSE;
  guint shape = NQ_BARE_SHAPE;

  for (const NqGroup *group = groups; group < groups + group_count; group++)
    {
      gboolean in_digits = is_digit_strings (group);
      NqListsResult here = NQ_LISTS_FOUND;

      if (group->count < 3 && !in_digits && group + 1 < groups + group_count)
        continue;
      /* The lists of one line share the shape of the first. */
      if (!shape_is_known)
        shape = get_shape (line, group);

      if (in_digits)
        here = read_digit_strings (lists, line, group, shape);
      else if (group->count < 3)
        here = result == NQ_LISTS_NONE || group->broken_off
                   ? read_short_group (lists, line, group, shape)
                   : NQ_LISTS_NONE;
      else if (read_matrix_row (lists, line, group))
        here = NQ_LISTS_MATRIX_ROWS;
      else
        read_group (lists, line, group, shape);
      result = MAX (result, here);
      shape_is_known = result != NQ_LISTS_NONE || group - groups >= MOST_CAPTION_NUMBERS;
    }
  return result;
}
