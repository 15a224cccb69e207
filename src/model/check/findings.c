#include "model/check/findings.h"

#include <glib/gi18n.h>

#include "text/writer.h"

typedef struct
{
  guint kind : 3;
  guint index : 29; /* among the boards, the unreadable lines or the missing solutions */
} Entry;

struct _NqFindings
{
  GObject parent_instance;

  NqReport report;
  GPtrArray *quotes;
  NqFilter filter;
  GArray *entries; /* of Entry: those that pass the filter */
};

struct _NqFinding
{
  GObject parent_instance;

  NqFindings *findings;
  Entry entry;
};

static void nq_findings_list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE (NqFinding, nq_finding, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (NqFindings, nq_findings, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      nq_findings_list_model_init))

static const NqBoard *
get_board (const NqReport *report, Entry entry)
{
  if (entry.kind == NQ_FINDING_UNREADABLE)
    return NULL;
  return &g_array_index (entry.kind == NQ_FINDING_MISSING ? report->coverage->named
                                                          : report->reading->boards,
                         NqBoard, entry.index);
}

static const NqUnreadable *
get_unreadable (const NqReport *report, guint index)
{
  return &g_array_index (report->reading->unreadable, NqUnreadable, index);
}

NqFindingKind
nq_finding_get_kind (NqFinding *self)
{
  return self->entry.kind;
}

const NqBoard *
nq_finding_get_board (NqFinding *self)
{
  return get_board (&self->findings->report, self->entry);
}

char *
nq_finding_dup_title (NqFinding *self)
{
  const NqReport *report = &self->findings->report;
  const GPtrArray *quotes = self->findings->quotes;
  guint index = self->entry.index;

  if (self->entry.kind == NQ_FINDING_MISSING)
    return g_strdup_printf (_ ("Missing solution %u"), index + 1);
  if (self->entry.kind == NQ_FINDING_UNREADABLE)
    return g_strdup_printf (_ ("Line %1$u: %2$s"), get_unreadable (report, index)->line,
                            index < quotes->len ? (const char *)quotes->pdata[index] : "…");
  return nq_report_describe_place (report, index);
}

/* En spaces, because with ordinary ones the numbers run together. */
static char *
describe_missing (const NqReading *reading, const NqBoard *solution, NqNotation notation)
{
  g_autofree char *text = nq_board_to_text (
      solution, notation == NQ_NOTATION_CHESS ? NQ_FORMAT_CHESS : NQ_FORMAT_COLUMNS, NULL);
  g_autoptr (GString) queens = g_string_new (g_strchomp (text));

  g_string_replace (queens, " ", "\u2002", 0);
  if (notation == NQ_NOTATION_NUMBERS && nq_reading_has_form (reading, NQ_FORM_LIST)
      && reading->list_base == 0)
    return g_strdup_printf (_ ("The input lacks the solution %s (counted from 1)."), queens->str);
  return g_strdup_printf (_ ("The input lacks the solution %s."), queens->str);
}

char *
nq_finding_dup_reason (NqFinding *self, NqNotation notation)
{
  const NqReport *report = &self->findings->report;

  if (self->entry.kind == NQ_FINDING_MISSING)
    return describe_missing (report->reading, nq_finding_get_board (self), notation);
  if (self->entry.kind == NQ_FINDING_UNREADABLE)
    return nq_unreadable_describe (get_unreadable (report, self->entry.index));
  return nq_report_describe_verdict (report, self->entry.index, notation);
}

static void
nq_finding_finalize (GObject *object)
{
  g_object_unref (NQ_FINDING (object)->findings);
  G_OBJECT_CLASS (nq_finding_parent_class)->finalize (object);
}

static void
nq_finding_class_init (NqFindingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_finding_finalize;
}

static void
nq_finding_init (NqFinding *self)
{
}

static void
add_entry (NqFindings *self, NqFindingKind kind, guint index)
{
  Entry entry = { kind, index };

  if (kind != NQ_FINDING_VALID || self->filter == NQ_FILTER_ALL)
    g_array_append_val (self->entries, entry);
}

/* Boards and unreadable lines, in the order of the input. */
static void
add_input (NqFindings *self)
{
  const NqReading *reading = self->report.reading;
  guint unreadable = 0;

  for (guint board = 0; board <= reading->boards->len; board++)
    {
      while (unreadable < reading->unreadable->len
             && get_unreadable (&self->report, unreadable)->boards_before == board)
        add_entry (self, NQ_FINDING_UNREADABLE, unreadable++);
      if (board < reading->boards->len)
        add_entry (self, (NqFindingKind)nq_verdicts_get (self->report.verdicts, board), board);
    }
}

/* Emptying and filling are two changes, because a list view compares every item of one. */
void
nq_findings_set_filter (NqFindings *self, NqFilter filter)
{
  guint old_count = self->entries->len;

  self->filter = filter;
  g_array_set_size (self->entries, 0);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, old_count, 0);

  if (filter != NQ_FILTER_MISSING)
    add_input (self);
  for (guint i = 0; filter == NQ_FILTER_MISSING && i < self->report.coverage->named->len; i++)
    add_entry (self, NQ_FINDING_MISSING, i);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, self->entries->len);
}

NqFilter
nq_findings_get_filter (NqFindings *self)
{
  return self->filter;
}

NqFindings *
nq_findings_new (NqReport *report, GPtrArray *quotes)
{
  NqFindings *self = g_object_new (NQ_TYPE_FINDINGS, NULL);

  self->report = *report;
  *report = (NqReport){ 0 };
  self->quotes = quotes;
  nq_findings_set_filter (self, nq_findings_count (self, NQ_FILTER_FAULTS) > 0 ? NQ_FILTER_FAULTS
                                                                               : NQ_FILTER_ALL);
  return self;
}

const NqReport *
nq_findings_get_report (NqFindings *self)
{
  return &self->report;
}

guint
nq_findings_count (NqFindings *self, NqFilter filter)
{
  if (filter == NQ_FILTER_ALL)
    return self->report.reading->boards->len + self->report.reading->unreadable->len;
  return filter == NQ_FILTER_FAULTS ? nq_report_count_faults (&self->report)
                                    : self->report.coverage->named->len;
}

static GArray *
dup_boards (NqFindings *self)
{
  GArray *boards;

  if (self->filter == NQ_FILTER_ALL)
    return g_array_ref (self->report.reading->boards);
  boards = g_array_new (FALSE, FALSE, sizeof (NqBoard));
  for (guint i = 0; i < self->entries->len; i++)
    {
      const NqBoard *board = get_board (&self->report, g_array_index (self->entries, Entry, i));

      if (board != NULL)
        g_array_append_vals (boards, board, 1);
    }
  return boards;
}

NqBoardList *
nq_findings_dup_list (NqFindings *self)
{
  g_autoptr (GArray) boards = dup_boards (self);

  return boards->len > 0 ? nq_board_list_new_for_boards (boards) : NULL;
}

static GType
get_item_type (GListModel *model)
{
  return NQ_TYPE_FINDING;
}

static guint
get_n_items (GListModel *model)
{
  return NQ_FINDINGS (model)->entries->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  NqFindings *self = NQ_FINDINGS (model);
  NqFinding *item;

  if (position >= self->entries->len)
    return NULL;
  item = g_object_new (NQ_TYPE_FINDING, NULL);
  item->findings = g_object_ref (self);
  item->entry = g_array_index (self->entries, Entry, position);
  return item;
}

static void
nq_findings_list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
nq_findings_finalize (GObject *object)
{
  NqFindings *self = NQ_FINDINGS (object);

  nq_report_clear (&self->report);
  g_ptr_array_unref (self->quotes);
  g_array_unref (self->entries);
  G_OBJECT_CLASS (nq_findings_parent_class)->finalize (object);
}

static void
nq_findings_class_init (NqFindingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_findings_finalize;
}

static void
nq_findings_init (NqFindings *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
}
