#include "core/count/total.h"

gboolean
nq_total_add (NqTotal *total, NqTotal addend)
{
  guint64 low = total->low + addend.low;
  guint64 high;

  if (!g_uint64_checked_add (&high, total->high, addend.high)
      || !g_uint64_checked_add (&high, high, low < addend.low))
    return FALSE;
  *total = (NqTotal){ .high = high, .low = low };
  return TRUE;
}

/* Long division in halves of a word, since not every processor has a 128-bit type. */
guint32
nq_total_divide (NqTotal *total, guint32 divisor)
{
  guint64 upper = (total->high % divisor) << 32 | total->low >> 32;
  guint64 lower = (upper % divisor) << 32 | (total->low & G_MAXUINT32);

  total->high /= divisor;
  total->low = (upper / divisor) << 32 | lower / divisor;
  return (guint32)(lower % divisor);
}

char *
nq_total_to_string (NqTotal total)
{
  GString *digits = g_string_new (NULL);

  do
    g_string_prepend_c (digits, (char)('0' + nq_total_divide (&total, 10)));
  while (total.high != 0 || total.low != 0);
  return g_string_free (digits, FALSE);
}

static gboolean
append_digit (NqTotal *total, int digit)
{
  NqTotal before = *total;

  *total = nq_total_from (digit);
  for (int i = 0; i < 10; i++)
    if (!nq_total_add (total, before))
      return FALSE;
  return TRUE;
}

gboolean
nq_total_parse (const char *digits, NqTotal *total)
{
  NqTotal value = { 0 };

  if (*digits == '\0')
    return FALSE;
  for (; *digits != '\0'; digits++)
    if (!g_ascii_isdigit (*digits) || !append_digit (&value, g_ascii_digit_value (*digits)))
      return FALSE;
  *total = value;
  return TRUE;
}
