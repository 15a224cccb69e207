/* Bytes in any usual encoding to characters, a chunk at a time. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *start;
  const char *at;
  const char *end;
  GIConv converter; /* NULL for UTF-8 */
  gsize unit;       /* the bytes to skip where the text is damaged */
} NqDecoder;

/* Tells UTF-8, UTF-16, UTF-32, GB18030 (so GBK too) and Windows-1252 apart. Borrows the bytes. */
void nq_decoder_init (NqDecoder *decoder, GBytes *input);

void nq_decoder_clear (NqDecoder *decoder);

/* The number of characters written: 0 at the end. Damage becomes U+FFFD. */
gsize nq_decoder_read (NqDecoder *decoder, gunichar *characters, gsize room);

double nq_decoder_get_progress (const NqDecoder *decoder);
