#include "text/read/decoder.h"

#define SAMPLE_BYTES 65536
#define REPLACEMENT 0xFFFD
#define CHARACTERS (G_BYTE_ORDER == G_LITTLE_ENDIAN ? "UTF-32LE" : "UTF-32BE")

typedef struct
{
  const char *name; /* NULL for UTF-8 */
  gsize unit;
} Encoding;

static Encoding
guess_wide_encoding (const char *bytes, gsize length)
{
  gsize zeros[2] = { 0, 0 };

  if (length >= 4 && memcmp (bytes, "\xFF\xFE\0\0", 4) == 0)
    return (Encoding){ "UTF-32LE", 4 };
  if (length >= 4 && memcmp (bytes, "\0\0\xFE\xFF", 4) == 0)
    return (Encoding){ "UTF-32BE", 4 };
  if (length >= 2 && memcmp (bytes, "\xFF\xFE", 2) == 0)
    return (Encoding){ "UTF-16LE", 2 };
  if (length >= 2 && memcmp (bytes, "\xFE\xFF", 2) == 0)
    return (Encoding){ "UTF-16BE", 2 };

  /* Without a byte order mark, the high bytes of line ends and digits give UTF-16 away. */
  length = MIN (length, SAMPLE_BYTES);
  for (gsize i = 0; i < length; i++)
    zeros[i % 2] += bytes[i] == 0;
  for (int high = 0; high < 2; high++)
    if (zeros[high] > 1 + length / 64 && zeros[high] > 8 * zeros[1 - high])
      return (Encoding){ high == 1 ? "UTF-16LE" : "UTF-16BE", 2 };
  return (Encoding){ NULL, 1 };
}

static gboolean
is_damaged (gunichar decoded)
{
  return decoded >= (gunichar)-2;
}

/* UTF-8 that was cut off or has a stray byte still has more long characters than damage. */
static gboolean
is_mostly_utf8 (const char *at, const char *end)
{
  int balance = 0;

  while (at < end)
    {
      gunichar c = g_utf8_get_char_validated (at, end - at);

      balance += is_damaged (c) ? -1 : c >= 0x800;
      at = is_damaged (c) ? at + 1 : g_utf8_next_char (at);
    }
  return balance > 0;
}

static gboolean
is_gb18030 (const char *bytes, gsize length)
{
  gsize converted;
  g_autofree char *text =
      g_convert (bytes, (gssize)length, "UTF-8", "GB18030", &converted, NULL, NULL);

  return text != NULL;
}

static Encoding
guess_encoding (const char *bytes, gsize length)
{
  Encoding wide = guess_wide_encoding (bytes, length);
  const char *damage;
  gsize after;

  if (wide.name != NULL || g_utf8_validate_len (bytes, length, &damage))
    return wide;
  after = MIN ((gsize)(bytes + length - damage), SAMPLE_BYTES);
  if (is_mostly_utf8 (damage - MIN (damage - bytes, SAMPLE_BYTES), damage + after))
    return wide;

  /* The damage may begin in the middle of a Chinese character. */
  for (int back = 0; back < SAMPLE_BYTES && damage > bytes && (guchar)damage[-1] >= '0';
       back++, after++)
    damage--;
  return (Encoding){ is_gb18030 (damage, after) ? "GB18030" : "WINDOWS-1252", 1 };
}

void
nq_decoder_init (NqDecoder *decoder, GBytes *input)
{
  gsize length = g_bytes_get_size (input);
  const char *bytes = length > 0 ? g_bytes_get_data (input, NULL) : "";
  Encoding encoding = guess_encoding (bytes, length);

  /* Some programs copy the end of their string to the clipboard along with it. */
  if (encoding.unit == 1 && length > 1 && bytes[length - 1] == '\0')
    length--;
  *decoder = (NqDecoder){ bytes, bytes, bytes + length, NULL, encoding.unit };
  if (encoding.name != NULL)
    decoder->converter = g_iconv_open (CHARACTERS, encoding.name);
  if ((gintptr)decoder->converter == -1)
    decoder->converter = NULL;
}

void
nq_decoder_clear (NqDecoder *decoder)
{
  g_clear_pointer (&decoder->converter, g_iconv_close);
}

static gsize
read_utf8 (NqDecoder *decoder, gunichar *characters, gsize room)
{
  const char *at = decoder->at;
  gsize count = 0;

  while (count < room && at < decoder->end)
    if ((guchar)*at < 0x80)
      characters[count++] = (guchar)*at++;
    else
      {
        gunichar c = g_utf8_get_char_validated (at, decoder->end - at);

        characters[count++] = is_damaged (c) ? REPLACEMENT : c;
        at = is_damaged (c) ? at + 1 : g_utf8_next_char (at);
      }
  decoder->at = at;
  return count;
}

static gsize
read_converted (NqDecoder *decoder, gunichar *characters, gsize room)
{
  /* iconv() converts far ahead of what fits, so it is offered no more than can. */
  gsize left = MIN ((gsize)(decoder->end - decoder->at), room);
  gsize free_bytes = room * sizeof *characters;
  char *out = (char *)characters;
  gsize count;

  g_iconv (decoder->converter, (char **)&decoder->at, &left, &out, &free_bytes);
  count = room - free_bytes / sizeof *characters;
  if (count > 0 || decoder->at == decoder->end)
    return count;
  decoder->at += MIN (decoder->unit, left);
  characters[0] = REPLACEMENT;
  return 1;
}

gsize
nq_decoder_read (NqDecoder *decoder, gunichar *characters, gsize room)
{
  if (decoder->converter == NULL)
    return read_utf8 (decoder, characters, room);
  return read_converted (decoder, characters, room);
}

double
nq_decoder_get_progress (const NqDecoder *decoder)
{
  return (double)(decoder->at - decoder->start) / (double)MAX (1, decoder->end - decoder->start);
}
