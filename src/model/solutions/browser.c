#include "model/solutions/browser.h"

#include "model/solutions/numbering.h"

struct _NqBrowser
{
  GObject parent_instance;
  NqSolutionSet set;
  NqSolutionList *list;
  NqCensus *census;
  NqNumbering numbering;

  gboolean has_selection;
  NqSelection selection;

  int steps_owed; /* taken before their rows had arrived; negative for backward */
  NqJob *jump_job;
  NqJump *jump; /* the job's */
};

G_DEFINE_FINAL_TYPE (NqBrowser, nq_browser, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;
static guint missed_signal;

static guint
count_rows (NqBrowser *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->list));
}

static gboolean
find_selection (NqBrowser *self, guint *position)
{
  return self->has_selection
         && nq_solution_list_find (self->list, &self->selection.solution, position);
}

static void
cancel_moves (NqBrowser *self)
{
  self->steps_owed = 0;
  nq_job_clear (&self->jump_job);
}

static void
set_selection (NqBrowser *self, NqSelection selection)
{
  self->selection = selection;
  self->has_selection = TRUE;
  nq_solution_list_move_to (self->list, &selection.solution, selection.number);
  g_signal_emit (self, moved_signal, 0);
}

static void
select_row (NqBrowser *self, guint position)
{
  set_selection (self, (NqSelection){ nq_solution_list_get_solution (self->list, position),
                                      nq_solution_list_get_number (self->list, position) });
}

/* Takes as many of the steps as there are rows for, and asks for the rest. */
static void
take_owed_steps (NqBrowser *self, guint position)
{
  int owed = self->steps_owed;
  int target = CLAMP ((int)position + owed, 0, (int)count_rows (self) - 1);
  int left = owed - (target - (int)position);

  self->steps_owed = 0;
  if (target != (int)position)
    select_row (self, target);
  nq_solution_list_look_at (self->list, target, target);
  if (!nq_solution_list_reaches_end (self->list, owed > 0 ? NQ_FORWARD : NQ_BACKWARD))
    self->steps_owed = left;
}

static void
on_list_changed (NqBrowser *self)
{
  guint position;

  nq_numbering_number_rows (&self->numbering);
  nq_numbering_note_rows (&self->numbering);
  if (find_selection (self, &position))
    self->selection.number = nq_solution_list_get_number (self->list, position);
  if (!self->has_selection && count_rows (self) > 0)
    select_row (self, 0);
  else if (self->steps_owed != 0 && find_selection (self, &position))
    take_owed_steps (self, position);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_jump_done (gpointer owner, gpointer data)
{
  NqBrowser *self = owner;
  const NqJump *jump = data;

  cancel_moves (self);
  nq_numbering_note_jump (&self->numbering, &jump->learned);
  if (jump->outcome == NQ_FOUND)
    set_selection (self,
                   (NqSelection){ jump->solution, jump->number, jump->kind == NQ_JUMP_TO_RANDOM });
  else if (jump->outcome == NQ_IMPOSSIBLE && jump->kind == NQ_JUMP_TO_NUMBER)
    g_signal_emit (self, missed_signal, 0, jump->number);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_jump (NqBrowser *self, NqJumpKind kind, guint64 number)
{
  cancel_moves (self);
  self->jump = g_new (NqJump, 1);
  *self->jump = (NqJump){ .set = self->set, .kind = kind, .number = number };
  self->jump_job = nq_jump_start (self->jump, on_jump_done, self);
  g_signal_emit (self, changed_signal, 0);
}

/* A total can shorten a jump or show that it is in vain. Starting one again loses nothing, since
 * the index keeps what it has counted. */
static void
on_census_changed (NqBrowser *self)
{
  const NqJump *jump = nq_browser_get_jump (self);

  nq_numbering_number_rows (&self->numbering);
  if (jump != NULL && jump->kind == NQ_JUMP_TO_NUMBER
      && nq_census_get_facts (self->census)->has_total)
    nq_browser_go_to (self, jump->number);
  g_signal_emit (self, changed_signal, 0);
}

void
nq_browser_open (NqBrowser *self, const NqSolutionSet *set)
{
  g_return_if_fail (!set->fundamental || nq_problem_is_empty (&set->problem));

  cancel_moves (self);
  nq_numbering_clear (&self->numbering);
  self->set = *set;
  self->has_selection = FALSE;

  /* Nobody hears of the new set while the census still describes the old one. */
  g_signal_handlers_block_by_func (self->list, on_list_changed, self);
  nq_solution_list_open (self->list, &self->set);
  g_signal_handlers_unblock_by_func (self->list, on_list_changed, self);
  nq_census_open (self->census, &self->set);
}

const NqSolutionSet *
nq_browser_get_set (NqBrowser *self)
{
  return &self->set;
}

gboolean
nq_browser_has_given_queens (NqBrowser *self)
{
  return !nq_problem_is_empty (&self->set.problem);
}

NqSolutionList *
nq_browser_get_list (NqBrowser *self)
{
  return self->list;
}

NqCensus *
nq_browser_get_census (NqBrowser *self)
{
  return self->census;
}

const NqSelection *
nq_browser_get_selection (NqBrowser *self)
{
  return self->has_selection ? &self->selection : NULL;
}

gboolean
nq_browser_get_total (NqBrowser *self, guint64 *total)
{
  return nq_numbering_get_total (&self->numbering, total);
}

gboolean
nq_browser_is_empty (NqBrowser *self)
{
  guint64 total;

  return nq_browser_get_total (self, &total) && total == 0;
}

gboolean
nq_browser_is_indexed (NqBrowser *self)
{
  return nq_census_get_facts (self->census)->indexed
         || (nq_solution_list_reaches_end (self->list, NQ_FORWARD)
             && nq_solution_list_reaches_end (self->list, NQ_BACKWARD));
}

gboolean
nq_browser_can_step (NqBrowser *self, NqDirection direction)
{
  guint end = direction == NQ_FORWARD ? count_rows (self) - 1 : 0;
  guint position;
  guint64 total;

  if (!self->has_selection)
    return FALSE;
  if (find_selection (self, &position) && position == end
      && nq_solution_list_reaches_end (self->list, direction))
    return FALSE;
  if (direction == NQ_BACKWARD)
    return self->selection.number != 1;
  return !nq_browser_get_total (self, &total) || self->selection.number != total;
}

void
nq_browser_select_row (NqBrowser *self, guint position)
{
  cancel_moves (self);
  select_row (self, position);
}

void
nq_browser_step (NqBrowser *self, NqDirection direction)
{
  if (!nq_browser_can_step (self, direction))
    return;
  nq_job_clear (&self->jump_job);
  self->steps_owed += direction == NQ_FORWARD ? 1 : -1;
  nq_solution_list_move_to (self->list, &self->selection.solution, self->selection.number);
}

void
nq_browser_go_to (NqBrowser *self, guint64 number)
{
  guint64 first = nq_solution_list_get_number (self->list, 0);
  guint64 total;

  if (number == 0 || (nq_browser_get_total (self, &total) && number > total))
    {
      nq_browser_stop_jump (self);
      g_signal_emit (self, missed_signal, 0, number);
    }
  else if (first != 0 && number >= first && number - first < count_rows (self))
    nq_browser_select_row (self, (guint)(number - first));
  else
    start_jump (self, NQ_JUMP_TO_NUMBER, number);
}

void
nq_browser_go_to_first (NqBrowser *self)
{
  if (nq_solution_list_get_number (self->list, 0) == 1 && count_rows (self) > 0)
    {
      nq_browser_select_row (self, 0);
      return;
    }
  cancel_moves (self);
  self->has_selection = FALSE;
  nq_solution_list_open (self->list, &self->set);
}

void
nq_browser_go_to_last (NqBrowser *self)
{
  guint64 total;

  if (!nq_browser_is_indexed (self))
    start_jump (self, NQ_JUMP_TO_LAST, 0);
  else if (nq_browser_get_total (self, &total) && total > 0)
    nq_browser_go_to (self, total);
}

/* Draws again past the last whole multiple of the limit, so that no number is favoured. */
static guint64
draw_below (guint64 limit)
{
  guint64 drawn;

  do
    drawn = (guint64)g_random_int () << 32 | g_random_int ();
  while (drawn >= G_MAXUINT64 - G_MAXUINT64 % limit);
  return drawn % limit;
}

void
nq_browser_go_to_random (NqBrowser *self)
{
  guint64 total;

  if (!nq_browser_is_indexed (self))
    start_jump (self, NQ_JUMP_TO_RANDOM, 0);
  else if (nq_browser_get_total (self, &total) && total > 0)
    nq_browser_go_to (self, 1 + draw_below (total));
}

const NqJump *
nq_browser_get_jump (NqBrowser *self)
{
  return self->jump_job != NULL ? self->jump : NULL;
}

void
nq_browser_stop_jump (NqBrowser *self)
{
  cancel_moves (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
nq_browser_finalize (GObject *object)
{
  NqBrowser *self = NQ_BROWSER (object);

  cancel_moves (self);
  nq_numbering_clear (&self->numbering);
  g_object_unref (self->list);
  g_object_unref (self->census);
  G_OBJECT_CLASS (nq_browser_parent_class)->finalize (object);
}

static void
nq_browser_class_init (NqBrowserClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_browser_finalize;
  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  moved_signal =
      g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  missed_signal = g_signal_new ("missed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_UINT64);
}

static void
nq_browser_init (NqBrowser *self)
{
  self->list = nq_solution_list_new ();
  self->census = nq_census_new ();
  self->numbering = (NqNumbering){ &self->set, self->list, self->census };
  g_signal_connect_object (self->list, "changed", G_CALLBACK (on_list_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->census, "changed", G_CALLBACK (on_census_changed), self,
                           G_CONNECT_SWAPPED);
}

NqBrowser *
nq_browser_new (const NqSolutionSet *set)
{
  NqBrowser *self = g_object_new (NQ_TYPE_BROWSER, NULL);

  nq_browser_open (self, set);
  return self;
}
