#include "text/read/chess.h"

#include "core/notation.h"

#define FEWEST_AMONG_WORDS 4
#define MOST_CAPTION_WORDS 3

/* Reads a name such as "b4", "Qb4" or "ab27" at the start of a word, and moves past the word. */
static gboolean
take_name (const gunichar **at, NqListedSquare *square)
{
  char letters[3];
  gsize length = 0;
  const gunichar *rank;

  if (**at == 'Q' && nq_is_latin ((*at)[1]))
    (*at)++;
  for (; nq_is_latin (**at); (*at)++)
    if (length < sizeof letters)
      letters[length++] = (char)**at;
  rank = *at;
  square->first = nq_take_number (at);
  square->second = nq_column_from_letters (letters, length) + 1;
  return square->second > 0 && *at > rank && *at - rank <= 2;
}

typedef struct
{
  int names;
  int words_before;
  int words_among;
  int words_after;
  gboolean is_heading; /* "c1 c2 c3 c4" names columns */
  NqListedSquare last;
} NameSurvey;

static NameSurvey
survey_names (const NqTextLine *line)
{
  NameSurvey survey = { .is_heading = TRUE };
  int words = 0;

  for (const gunichar *at = line->text.start; at < line->text.end;)
    {
      NqListedSquare square = { line->number };

      if (nq_is_digit (*at))
        words += nq_take_number (&at) >= 0;
      else if (!nq_is_latin (*at))
        at++;
      else if (!take_name (&at, &square))
        words++;
      else
        {
          *(survey.names == 0 ? &survey.words_before : &survey.words_among) += words;
          if (survey.names > 0
              && (square.second != survey.last.second || square.first != survey.last.first + 1))
            survey.is_heading = FALSE;
          survey.names++;
          survey.last = square;
          words = 0;
        }
    }
  survey.words_after = words;
  return survey;
}

static void
read_line_of_names (NqSquares *squares, const NqTextLine *line, const NameSurvey *survey)
{
  nq_squares_begin_list (
      squares, line,
      (NqFind){ .form = NQ_FORM_CHESS, .certainty = survey->is_heading ? NQ_LIKELY : NQ_FIRM });
  for (const gunichar *at = line->text.start; at < line->text.end;)
    {
      NqListedSquare square = { line->number };

      if (nq_is_latin (*at))
        {
          if (take_name (&at, &square))
            nq_squares_add (squares, square);
        }
      else if (nq_is_closer (*at++) && squares->pending->len > 1)
        nq_squares_end_list (squares, FALSE, 0);
    }
  nq_squares_end_list (squares, survey->words_among > 0 && (line->contents & NQ_HAS_BRACKET) == 0,
                       NQ_FLAW_STRAY_TEXT);
}

gboolean
nq_chess_read (NqSquares *squares, const NqTextLine *line)
{
  NameSurvey survey;

  if ((line->contents & NQ_HAS_LATIN) == 0 || (line->contents & NQ_HAS_DIGIT) == 0)
    return FALSE;
  survey = survey_names (line);
  if (survey.names == 0 || (survey.names < FEWEST_AMONG_WORDS && survey.words_among > 0)
      || 2 * survey.words_among > survey.names)
    return FALSE;
  /* "R8 C7" is a row and a column. */
  if (survey.names == 2 && (*nq_span_trim (line->text).start | 0x20) == 'r'
      && survey.last.second < 'r' - 'a' + 1)
    return FALSE;
  if (survey.names > 1)
    {
      if (survey.names == 2 && survey.words_before + survey.words_after > MOST_CAPTION_WORDS)
        return FALSE;
      read_line_of_names (squares, line, &survey);
      return TRUE;
    }
  if (survey.words_after > 0 || survey.words_before > MOST_CAPTION_WORDS)
    return FALSE;
  nq_squares_add_line (squares, line, (NqFind){ .form = NQ_FORM_CHESS }, survey.last);
  squares->is_plain = survey.words_before == 0;
  return TRUE;
}
