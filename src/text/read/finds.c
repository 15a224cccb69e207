#include "text/read/finds.h"

#include "text/read/reader.h"

/* A board may be written twice, and doubtful finds take room too. */
#define MAX_FINDS (2 * NQ_READ_MAX_BOARDS)

void
nq_finds_init (NqFinds *finds)
{
  finds->all = g_array_new (FALSE, FALSE, sizeof (NqFind));
  finds->values = g_array_sized_new (FALSE, FALSE, sizeof (int), NQ_MAX_SIZE);
  finds->overflowed = FALSE;
}

void
nq_finds_clear (NqFinds *finds)
{
  g_clear_pointer (&finds->all, g_array_unref);
  g_clear_pointer (&finds->values, g_array_unref);
}

void
nq_finds_add (NqFinds *finds, NqFind find, const int *values)
{
  if (finds->all->len == MAX_FINDS || finds->values->len + find.count > NQ_MAX_FOUND_VALUES)
    {
      finds->overflowed = TRUE;
      return;
    }
  find.start = finds->values->len;
  find.last_line = MAX (find.last_line, find.line);
  g_array_append_vals (finds->values, values, find.count);
  g_array_append_val (finds->all, find);
}

void
nq_find_set_flaw (NqFind *find, NqFlaw flaw, int found, int expected)
{
  find->flawed = TRUE;
  find->flaw = flaw;
  find->found = found;
  find->expected = expected;
  find->count = 0;
}

void
nq_finds_add_flawed (NqFinds *finds, NqFind find, NqFlaw flaw, int found, int expected)
{
  nq_find_set_flaw (&find, flaw, found, expected);
  nq_finds_add (finds, find, NULL);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  guint first = ((const NqFind *)a)->line;
  guint second = ((const NqFind *)b)->line;

  return (first > second) - (first < second);
}

static void
sort_by_line (NqFinds *finds)
{
  for (guint i = 1; i < finds->all->len; i++)
    if (nq_finds_get (finds, i)->line < nq_finds_get (finds, i - 1)->line)
      {
        g_array_sort (finds->all, compare_lines);
        return;
      }
}

static gpointer
shape_key (const NqFind *find)
{
  return GUINT_TO_POINTER (nq_shape_add (find->shape, find->form));
}

void
nq_finds_sift (NqFinds *finds)
{
  g_autoptr (GHashTable) shapes = g_hash_table_new (NULL, NULL);
  NqCertainty surest = NQ_LIKELY;
  guint kept = 0;

  for (guint i = 0; i < finds->all->len; i++)
    if (nq_finds_get (finds, i)->certainty == NQ_FIRM)
      surest = NQ_FIRM;
  for (guint i = 0; i < finds->all->len; i++)
    if (nq_finds_get (finds, i)->certainty == surest)
      g_hash_table_add (shapes, shape_key (nq_finds_get (finds, i)));
  for (guint i = 0; i < finds->all->len; i++)
    if (nq_finds_get (finds, i)->certainty != NQ_DISCARDED
        && g_hash_table_contains (shapes, shape_key (nq_finds_get (finds, i))))
      *nq_finds_get (finds, kept++) = *nq_finds_get (finds, i);
  g_array_set_size (finds->all, kept);
  sort_by_line (finds);
}
