#include "text/read/passes.h"

#include <glib/gi18n.h>

#include "text/read/blanks.h"
#include "text/read/chess.h"
#include "text/read/fen.h"
#include "text/read/headings.h"
#include "text/read/pairs.h"
#include "text/read/singles.h"

#define SURVEY_ROWS 4096
#define SURVEY_HEADINGS 20
#define SHORTEST_OUTLINE 4
#define CHARACTERS_BETWEEN_REPORTS (1 << 20)

/* The words of a line, and how many numbers it has. */
typedef struct
{
  guint words;
  int numbers;
} Outline;

/* What the first pass learns for the second. */
typedef struct
{
  NqMarks marks;
  NqMatrixSurvey matrices;
  NqReadOptions hints;
  int headings;
  Outline list_line; /* of the latest line that surely held one list */
} Survey;

typedef struct
{
  Survey *survey;
  NqFinds *finds;
  NqNumbers *numbers;
  NqGrids grids;
  NqBlanks blanks;
  NqLists lists;
  NqSquares squares;
} Scan;

typedef enum
{
  LINE_OTHER,
  LINE_DRAWN,
  LINE_SQUARES,
  LINE_LISTS,
} LineKind;

static void
scan_init (Scan *scan, Survey *survey, NqFinds *finds, gboolean surveying)
{
  *scan = (Scan){
    .survey = survey,
    .finds = finds,
    .numbers = nq_numbers_new (),
    .grids = { finds, &survey->marks, surveying },
    .blanks = { &scan->grids },
    .lists = { &scan->grids, &survey->matrices, g_array_new (FALSE, FALSE, sizeof (NqSingle)) },
    .squares = { finds, g_array_new (FALSE, FALSE, sizeof (NqListedSquare)) },
  };
}

static void
scan_clear (Scan *scan)
{
  nq_numbers_free (scan->numbers);
  nq_grids_clear (&scan->grids);
  g_array_unref (scan->lists.singles);
  g_array_unref (scan->squares.pending);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scan, scan_clear)

static Outline
get_outline (const NqTextLine *line, const NqGroup *last)
{
  Outline outline = { .numbers = last->index + last->count };

  for (const gunichar *at = line->text.start; at < line->text.end; at++)
    if (nq_is_letter (*at))
      outline.words = nq_shape_add (outline.words, *at);
  return outline;
}

/* One wrong character splits a number, drops one, or makes a fraction of two. */
static gboolean
is_like (Outline outline, Outline usual)
{
  int lost = usual.numbers - outline.numbers;

  return outline.words == usual.words && usual.numbers >= SHORTEST_OUTLINE
         && (ABS (lost) <= 1 || (lost == 2 && outline.numbers >= SHORTEST_OUTLINE));
}

static gboolean
has_sure_find (const Scan *scan, guint since, guint line)
{
  /* The find before may have been continued on this line. */
  for (guint i = MAX (since, 1) - 1; i < scan->finds->all->len; i++)
    {
      const NqFind *find = nq_finds_get (scan->finds, i);

      if (find->last_line == line
          && (find->certainty == NQ_FIRM
              || (find->form == NQ_FORM_LIST && find->shape == scan->lists.last_shape)))
        return TRUE;
    }
  return FALSE;
}

/* A line that is like those of the lists is never passed over, however garbled it is. */
static void
catch_garbled_list (Scan *scan, const NqTextLine *line, Outline outline, guint finds_before,
                    guint lists_before)
{
  Outline *usual = &scan->survey->list_line;

  if (scan->lists.firm_count == lists_before + 1)
    *usual = outline;
  else if (is_like (outline, *usual) && !has_sure_find (scan, finds_before, line->number))
    nq_finds_add_flawed (
        scan->finds,
        (NqFind){
            .line = line->number, .form = NQ_FORM_LIST, .certainty = NQ_FIRM, .shape = G_MAXUINT },
        NQ_FLAW_STRAY_TEXT, 0, 0);
}

static LineKind
read_groups (Scan *scan, const NqTextLine *line, const NqGroup *groups, int count)
{
  int pairs = 0;
  NqListsResult result = NQ_LISTS_NONE;

  for (int i = 0; i < count; i++)
    pairs += groups[i].count == 2 ? 1 : groups[i].count > 2 ? -1 : 0;
  if (pairs < 2)
    result = nq_lists_read (&scan->lists, line, groups, count);
  if (result != NQ_LISTS_NONE)
    return result == NQ_LISTS_MATRIX_ROWS ? LINE_DRAWN : LINE_LISTS;
  return nq_pairs_read (&scan->squares, line, groups, count) ? LINE_SQUARES : LINE_OTHER;
}

static LineKind
read_numbers (Scan *scan, const NqTextLine *line)
{
  int count;
  const NqGroup *groups = nq_numbers_read (scan->numbers, line->text, &count);
  guint finds_before = scan->finds->all->len;
  guint lists_before = scan->lists.firm_count;
  LineKind kind = read_groups (scan, line, groups, count);

  if (count > 0 && kind != LINE_DRAWN)
    catch_garbled_list (scan, line, get_outline (line, &groups[count - 1]), finds_before,
                        lists_before);
  return kind;
}

static LineKind
offer_line (Scan *scan, const NqTextLine *line)
{
  if (nq_blanks_read (&scan->blanks, line))
    return LINE_DRAWN;
  if (scan->blanks.count > 0)
    nq_blanks_flush (&scan->blanks);
  if (nq_fen_read (line, scan->finds))
    return LINE_LISTS;
  if (nq_grids_read (&scan->grids, line))
    return LINE_DRAWN;
  if (nq_chess_read (&scan->squares, line))
    return LINE_SQUARES;
  return read_numbers (scan, line);
}

static void
read_heading (Scan *scan, const NqTextLine *line)
{
  if (nq_heading_find_axes (line->text) == NQ_AXES_COLUMN)
    scan->lists.column_title = line->number;
  if (scan->grids.surveying && scan->survey->headings++ < SURVEY_HEADINGS)
    nq_heading_read_hints (line->text, &scan->survey->hints);
}

static void
end_drawing (Scan *scan)
{
  nq_blanks_flush (&scan->blanks);
  nq_grids_flush (&scan->grids);
  scan->lists.label_count = 0;
  if (scan->grids.surveying)
    scan->survey->matrices.run = 0;
}

static void
read_line (Scan *scan, const NqTextLine *line)
{
  LineKind kind;

  if (nq_span_length (nq_span_trim (line->text)) == 0)
    {
      nq_grids_add_gap (&scan->grids);
      return;
    }
  kind = offer_line (scan, line);
  scan->lists.line_above = line->number;
  if (kind != LINE_SQUARES)
    nq_squares_flush (&scan->squares);
  if (kind == LINE_DRAWN)
    return;
  end_drawing (scan);
  if (nq_blanks_note_labels (&scan->blanks, line))
    scan->lists.label_count = scan->blanks.label_count;
  else if (kind == LINE_OTHER)
    read_heading (scan, line);
}

static gboolean
has_seen_enough (const Scan *scan)
{
  const Survey *survey = scan->survey;

  if (!scan->grids.surveying)
    return scan->finds->overflowed;
  return scan->finds->overflowed || survey->marks.mixed_rows >= SURVEY_ROWS
         || scan->lists.firm_count >= SURVEY_ROWS
         || (survey->matrices.rows >= SURVEY_ROWS
             && (survey->matrices.has_nine || survey->matrices.rows_with_one_queen > 0));
}

static gboolean
report (const NqReadMonitor *monitor, double fraction, GError **error)
{
  if (monitor->progress != NULL)
    monitor->progress (fraction, monitor->data);
  if (!nq_stop_is_raised (monitor->stop))
    return TRUE;
  g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_STOPPED, _ ("Reading was stopped"));
  return FALSE;
}

static gboolean
read_lines (Scan *scan, GBytes *input, const NqReadMonitor *monitor, GError **error)
{
  g_autoptr (NqLines) lines = nq_lines_new (input);
  GError *failure = NULL;
  int unreported = 0;

  for (NqTextLine line; !has_seen_enough (scan) && nq_lines_next (lines, &line, &failure);)
    {
      read_line (scan, &line);
      unreported += nq_span_length (line.text) + 1;
      if (unreported < CHARACTERS_BETWEEN_REPORTS)
        continue;
      unreported = 0;
      if (!report (monitor, scan->grids.surveying ? 0 : nq_lines_get_progress (lines), error))
        return FALSE;
    }
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return FALSE;
    }
  nq_squares_flush (&scan->squares);
  end_drawing (scan);
  return TRUE;
}

static gboolean
take_survey (GBytes *input, const NqReadMonitor *monitor, Survey *survey, GError **error)
{
  g_auto (NqFinds) unused;
  g_auto (Scan) scan;

  nq_finds_init (&unused);
  scan_init (&scan, survey, &unused, TRUE);
  if (!read_lines (&scan, input, monitor, error))
    return FALSE;
  nq_marks_decide (&survey->marks);
  return TRUE;
}

static gboolean
find_boards (GBytes *input, const NqReadMonitor *monitor, Survey *survey, NqFinds *finds,
             GError **error)
{
  g_auto (Scan) scan;

  scan_init (&scan, survey, finds, FALSE);
  if (!read_lines (&scan, input, monitor, error))
    return FALSE;
  nq_finds_sift (finds);
  nq_singles_settle (scan.lists.singles, finds);
  return TRUE;
}

gboolean
nq_passes_run (GBytes *input, const NqReadMonitor *monitor, NqFinds *finds, NqInputNotes *notes,
               GError **error)
{
  Survey survey = { 0 };

  if (!take_survey (input, monitor, &survey, error)
      || !find_boards (input, monitor, &survey, finds, error))
    return FALSE;
  notes->hints = survey.hints;
  notes->queen = survey.matrices.rows > survey.marks.mixed_rows || survey.matrices.has_other_queen
                     ? nq_matrix_get_queen (&survey.matrices)
                     : survey.marks.queen;
  return TRUE;
}
