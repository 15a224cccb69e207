#include "model/solutions/census.h"

struct _NqCensus
{
  GObject parent_instance;
  NqSolutionSet set;
  NqCensusFacts facts;
  NqJob *job;
  NqCensusTask *task; /* the job's */
};

G_DEFINE_FINAL_TYPE (NqCensus, nq_census, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

static void on_step_done (gpointer owner, gpointer data);

static void
start_step (NqCensus *self, NqCensusStep step)
{
  nq_job_clear (&self->job);
  self->task = g_new0 (NqCensusTask, 1);
  *self->task = (NqCensusTask){ .set = self->set, .step = step, .facts = self->facts };
  self->job = nq_census_job_start (self->task, on_step_done, self);
}

static void
start_next_step (NqCensus *self)
{
  if (!self->facts.indexed)
    start_step (self, self->facts.has_total ? NQ_CENSUS_INDEX : NQ_CENSUS_COUNT);
}

static gboolean
next_step_is_quick (const NqCensusFacts *facts)
{
  if (facts->has_total)
    return facts->seconds < NQ_SECONDS_TO_INDEX_UNASKED;
  return facts->seconds * (1 - facts->counted) < NQ_SECONDS_TO_COUNT_UNASKED;
}

static void
on_step_done (gpointer owner, gpointer data)
{
  NqCensus *self = owner;
  const NqCensusTask *task = data;
  gboolean stopped = nq_stop_is_raised (nq_job_get_stop (self->job));

  self->facts = task->facts;
  nq_job_clear (&self->job);
  if (!stopped && next_step_is_quick (&self->facts))
    start_next_step (self);
  g_signal_emit (self, changed_signal, 0);
  if (task->trouble != NULL)
    g_signal_emit (self, trouble_signal, 0, task->trouble->message);
}

void
nq_census_open (NqCensus *self, const NqSolutionSet *set)
{
  self->set = *set;
  self->facts = (NqCensusFacts){ 0 };
  start_step (self, NQ_CENSUS_ASSESS);
  g_signal_emit (self, changed_signal, 0);
}

void
nq_census_proceed (NqCensus *self)
{
  if (self->job != NULL)
    return;
  start_next_step (self);
  g_signal_emit (self, changed_signal, 0);
}

void
nq_census_stop (NqCensus *self)
{
  if (nq_census_get_progress (self) != NULL)
    nq_stop_raise (nq_job_get_stop (self->job));
}

NqCensusState
nq_census_get_state (NqCensus *self)
{
  static const NqCensusState working[] = {
    [NQ_CENSUS_ASSESS] = NQ_CENSUS_ASSESSING,
    [NQ_CENSUS_COUNT] = NQ_CENSUS_COUNTING,
    [NQ_CENSUS_INDEX] = NQ_CENSUS_INDEXING,
  };

  if (self->job != NULL)
    return working[self->task->step];
  if (self->facts.indexed)
    return NQ_CENSUS_INDEXED;
  return self->facts.has_total ? NQ_CENSUS_UNINDEXED : NQ_CENSUS_UNCOUNTED;
}

const NqCensusFacts *
nq_census_get_facts (NqCensus *self)
{
  return &self->facts;
}

const NqProgress *
nq_census_get_progress (NqCensus *self)
{
  return self->job != NULL && self->task->step != NQ_CENSUS_ASSESS ? &self->task->progress : NULL;
}

static void
nq_census_finalize (GObject *object)
{
  nq_job_clear (&NQ_CENSUS (object)->job);
  G_OBJECT_CLASS (nq_census_parent_class)->finalize (object);
}

static void
nq_census_class_init (NqCensusClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_census_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_census_init (NqCensus *self)
{
}

NqCensus *
nq_census_new (void)
{
  return g_object_new (NQ_TYPE_CENSUS, NULL);
}
