#include "model/solutions/variants.h"

struct _NqVariants
{
  GObject parent_instance;
  NqBoard solution;
  NqSymmetry shown;
  NqIdentity identity;
  NqJob *identifying;
};

G_DEFINE_FINAL_TYPE (NqVariants, nq_variants, G_TYPE_OBJECT)

static guint changed_signal;

void
nq_variants_set_solution (NqVariants *self, const NqBoard *solution)
{
  self->solution = *solution;
  nq_variants_show (self, NQ_SYMMETRY_IDENTITY);
}

gboolean
nq_variants_has_solution (NqVariants *self)
{
  return nq_board_count (&self->solution) > 0;
}

NqBoard
nq_variants_get_board (NqVariants *self, NqSymmetry symmetry)
{
  return nq_symmetry_map_board (symmetry, &self->solution);
}

gboolean
nq_variants_is_repeat (NqVariants *self, NqSymmetry symmetry)
{
  NqBoard board = nq_variants_get_board (self, symmetry);

  for (NqSymmetry earlier = NQ_SYMMETRY_IDENTITY; earlier < symmetry; earlier++)
    {
      NqBoard other = nq_variants_get_board (self, earlier);

      if (nq_board_equal (&board, &other))
        return TRUE;
    }
  return FALSE;
}

static void
on_identified (gpointer owner, gpointer identity)
{
  NqVariants *self = owner;

  self->identity = *(NqIdentity *)identity;
  g_signal_emit (self, changed_signal, 0);
}

void
nq_variants_show (NqVariants *self, NqSymmetry symmetry)
{
  NqBoard board = nq_variants_get_board (self, symmetry);

  nq_job_clear (&self->identifying);
  self->shown = symmetry;
  self->identity = (NqIdentity){ 0 };
  if (symmetry != NQ_SYMMETRY_IDENTITY)
    self->identifying = nq_identify_start (&board, on_identified, self);
  g_signal_emit (self, changed_signal, 0);
}

NqSymmetry
nq_variants_get_shown (NqVariants *self)
{
  return self->shown;
}

NqIdentity
nq_variants_get_identity (NqVariants *self)
{
  return self->identity;
}

static void
nq_variants_finalize (GObject *object)
{
  nq_job_clear (&NQ_VARIANTS (object)->identifying);
  G_OBJECT_CLASS (nq_variants_parent_class)->finalize (object);
}

static void
nq_variants_class_init (NqVariantsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_variants_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_variants_init (NqVariants *self)
{
  self->solution = nq_board_empty (1);
}

NqVariants *
nq_variants_new (void)
{
  return g_object_new (NQ_TYPE_VARIANTS, NULL);
}
