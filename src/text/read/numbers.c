#include "text/read/numbers.h"

#include "text/read/finds.h"

#define FEWEST_ALTERNATING_PAIRS 3

struct NqNumbers
{
  int count;
  int capacity;
  NqNumber *numbers;
  int *values;
  NqGroup *groups;
};

NqNumbers *
nq_numbers_new (void)
{
  return g_new0 (NqNumbers, 1);
}

void
nq_numbers_free (NqNumbers *numbers)
{
  g_free (numbers->numbers);
  g_free (numbers->values);
  g_free (numbers->groups);
  g_free (numbers);
}

static void
make_room (NqNumbers *self, int most_numbers)
{
  if (most_numbers <= self->capacity)
    return;
  self->capacity = 2 * most_numbers;
  self->numbers = g_renew (NqNumber, self->numbers, self->capacity);
  self->values = g_renew (int, self->values, self->capacity);
  self->groups = g_renew (NqGroup, self->groups, self->capacity);
}

static gboolean
take_word (NqSpan *rest, int *value)
{
  static const struct
  {
    const gunichar *word;
    int length;
    int value;
  } words[] = {
    { U"true", 4, 1 },
    { U"false", 5, 0 },
    { U"none", 4, NQ_NO_NUMBER },
    { U"null", 4, NQ_NO_NUMBER },
  };
  NqSpan word = { rest->start, rest->start };

  while (nq_is_latin (*word.end))
    word.end++;
  rest->start = word.end;
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (nq_span_length (word) == words[i].length && nq_span_opens_with (word, words[i].word))
      {
        *value = words[i].value;
        return TRUE;
      }
  return FALSE;
}

/* The end of "2024-03-05" or "10:14:07,512" if one starts here; NULL otherwise. */
static const gunichar *
find_end_of_timestamp (const gunichar *start)
{
  const gunichar *at = start;
  int first = nq_take_number (&at);
  gunichar sign = *at;

  if (at - start == 4 ? first < 1900 || !nq_is_one_of (sign, "-/") : at - start > 2 || sign != ':')
    return NULL;
  for (int part = 0; part < 2; part++, at += 3)
    if (at[0] != sign || !nq_is_digit (at[1]) || !nq_is_digit (at[2]))
      return NULL;
  if (nq_is_one_of (at[0], ".,") && nq_is_digit (at[1]) && nq_is_digit (at[2]))
    at++;
  nq_take_number (&at);
  return at;
}

static const gunichar *
find_end_of_decimal (const gunichar *at)
{
  while (nq_is_digit (at[0]) || (at[0] == '.' && nq_is_digit (at[1])))
    at++;
  if ((at[0] | 0x20) == 'e' && nq_is_one_of (at[1], "+-") && nq_is_digit (at[2]))
    {
      at += 2;
      nq_take_number (&at);
    }
  return at;
}

/* "3.0" and "1.2e+01" are whole, as numerical libraries print them. */
static gboolean
read_whole_decimal (NqSpan text, int *value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE] = "";
  char *end;
  double number;

  if (nq_span_length (text) >= (int)sizeof digits)
    return FALSE;
  for (int i = 0; i < nq_span_length (text); i++)
    digits[i] = (char)text.start[i];
  number = g_ascii_strtod (digits, &end);
  *value = (int)MIN (number, G_MAXINT16);
  return *end == '\0' && *value == number;
}

static gboolean
take_whole_number (NqSpan *rest, int *value)
{
  const gunichar *start = rest->start;
  const gunichar *at = start;
  gboolean negative = at[-1] == '-' && (at[-2] == 0 || nq_is_one_of (at[-2], " ,;[({\"|"));

  rest->start = find_end_of_timestamp (start);
  if (rest->start != NULL)
    return FALSE;
  *value = nq_take_number (&at);
  rest->start = find_end_of_decimal (at);
  if (rest->start > at && !read_whole_decimal ((NqSpan){ start, rest->start }, value))
    return FALSE;
  *value *= negative ? -1 : 1;
  return TRUE;
}

static void
describe_separator (NqSpan between, NqNumber *number)
{
  int signs = 0;
  int others = 0;
  gunichar other = 0;

  for (const gunichar *at = between.start; at < between.end; at++)
    if (*at != ' ' && !nq_is_quote (*at))
      {
        number->separator = nq_shape_add (number->separator, *at);
        if (nq_is_one_of (*at, ",;|.->") || *at == U'→')
          signs++;
        else
          {
            others++;
            other = *at;
          }
      }
  number->after_stray = others == 1 && (nq_is_latin (other) || nq_is_one_of (other, "?_*"));
  number->joins = others == 0 && signs <= 3;

  /* Two commas have lost the number between them. */
  if (number->separator == nq_shape_add (nq_shape_add (0, ','), ',') && others == 0)
    {
      number->after_stray = TRUE;
      number->joins = FALSE;
    }
}

static void
find_numbers (NqNumbers *self, NqSpan rest)
{
  const gunichar *last_end = rest.start;

  for (self->count = 0; rest.start < rest.end;)
    {
      const gunichar *start = rest.start;
      int *value = &self->values[self->count];
      NqNumber *number = &self->numbers[self->count];

      if (!nq_is_digit (*start) && !nq_is_latin (*start))
        rest.start++;
      else if (nq_is_digit (*start) ? take_whole_number (&rest, value) : take_word (&rest, value))
        {
          *number =
              (NqNumber){ .text = { start - (*value < 0 && *value != NQ_NO_NUMBER), rest.start } };
          describe_separator ((NqSpan){ last_end, number->text.start }, number);
          number->joins &= self->count++ > 0;
          last_end = rest.start;
        }
    }
}

static NqSpan
get_separator (const NqNumber *number)
{
  return (NqSpan){ number[-1].text.end, number->text.start };
}

/* Two separators in turn make pairs, whatever they are: "0,5 1,2 2,0" or "{0: 5, 1: 2, 2: 0}". */
static int
pair_up (NqNumber *first, int available)
{
  guint inner = first[1].separator;
  guint outer = first[2].separator;
  NqSpan between = get_separator (first + 1);
  int count = 2;

  if (inner == outer
      || (nq_span_count (between, nq_is_closer) > 0 && nq_span_count (between, nq_is_opener) > 0))
    return 0;
  while (count + 1 < available && first[count].separator == outer
         && first[count + 1].separator == inner)
    count += 2;
  if (count < 2 * FEWEST_ALTERNATING_PAIRS)
    return 0;
  for (int i = 0; i < MIN (count + 1, available); i++)
    {
      first[i].joins = i % 2 == 1;
      first[i].after_stray = FALSE;
    }
  return count;
}

/* One run of numbers may hold a label, as in "1 | 2 4 1 3", or several lists: "2 4 1 3; 3 1 4 2".
 */
static void
split_run (NqNumber *first, int count)
{
  int part = 2;
  gboolean even;

  if (count > 3 && first[1].separator != first[2].separator
      && first[2].separator == first[3].separator
      && first[2].separator == first[count - 1].separator && first[1].separator != 0)
    {
      first[1].joins = FALSE;
      return;
    }
  while (part < count && first[part].separator == first[1].separator)
    part++;
  even = count % part == 0;
  for (int i = part; i < count; i++)
    even &= (first[i].separator == first[1].separator) == (i % part != 0);
  for (int i = part; i < count; i++)
    if (first[i].separator != first[1].separator
        && (even || first[i].separator == nq_shape_add (0, ';')))
      first[i].joins = FALSE;
}

static int
measure_run (const NqNumbers *self, int start)
{
  int end = start + 1;

  while (end < self->count && self->numbers[end].joins)
    end++;
  return end - start;
}

static gboolean
is_bracketed (const NqGroup *group)
{
  const gunichar *at = group->numbers[0].text.start - 1;

  /* In "x[1]=2" the brackets hold only a part of the pair. */
  if (group->count > 1 && nq_is_closer (*group->numbers[0].text.end))
    return FALSE;

  while (*at == ' ' || nq_is_quote (*at))
    at--;
  return nq_is_opener (*at);
}

static gboolean
is_broken_off (const NqGroup *group)
{
  const gunichar *at = group->numbers[group->count - 1].text.end;

  for (; *at != 0 && !nq_is_opener (*at) && !nq_is_closer (*at); at++)
    if (*at == U'…' || (at[0] == '.' && at[1] == '.' && at[2] == '.'))
      return group->bracketed;
    else if (!group->bracketed || (nq_is_digit (*at) && group->count < 3))
      return FALSE;
  return group->bracketed && !nq_is_closer (*at);
}

/* A list with a stray letter in it is one damaged list, not two short ones. */
static int
measure_group (const NqNumbers *self, int start, gboolean *has_stray)
{
  int count = measure_run (self, start);

  while (start + count < self->count && self->numbers[start + count].after_stray)
    {
      int more = measure_run (self, start + count);

      if (count + more < 3)
        break;
      count += more;
      *has_stray = TRUE;
    }
  return count;
}

const NqGroup *
nq_numbers_read (NqNumbers *self, NqSpan line, int *group_count)
{
  make_room (self, nq_span_length (line) / 2 + 2);
  find_numbers (self, line);
  for (int i = 0; i + 2 < self->count;)
    {
      int paired = pair_up (self->numbers + i, self->count - i);

      i += MAX (1, paired);
    }
  for (int i = 0, count; i < self->count; i += count)
    {
      count = measure_run (self, i);
      split_run (self->numbers + i, count);
    }

  *group_count = 0;
  for (int i = 0; i < self->count;)
    {
      NqGroup *group = &self->groups[(*group_count)++];

      *group = (NqGroup){ self->numbers + i, self->values + i, .index = i };
      group->count = measure_group (self, i, &group->has_stray);
      group->bracketed = is_bracketed (group);
      group->broken_off = is_broken_off (group);
      i += group->count;
    }
  return self->groups;
}

int
nq_permutation_base (const int *values, int count)
{
  guint64 seen = 0;

  if (count > NQ_MAX_SIZE)
    return -1;
  for (int i = 0; i < count; i++)
    if (values[i] >= 0 && values[i] <= count)
      seen |= (guint64)1 << values[i];
  if (seen == nq_mask_full (count))
    return 0;
  return seen == (guint64)nq_mask_full (count) << 1 ? 1 : -1;
}
