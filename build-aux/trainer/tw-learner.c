#include "tw-learner.h"

#include "coach/2048/tw-network.h"
#include "tw-pages.h"

#include <gio/gio.h>

#define CHECKPOINT_MAGIC 0x54574333
#define WEIGHTS_SIZE(experience) ((experience).n_banks * TW_BANK_WEIGHTS * sizeof (float))
#define COHERENCE_SIZE(experience) ((experience).n_banks * TW_BANK_WEIGHTS * sizeof (TwCoherence))

/* What an unknown board is taken to be worth: about half as much as a good one. With less, a
 * learner keeps to the first boards that it meets. With more, it puts off passing a stage. */
static const float initial_values[] = {
  [TW_FIELD_3X3] = 3000, [TW_FIELD_4X4] = 8000, [TW_FIELD_4X3] = 50000, [TW_FIELD_4X2] = 2000
};

/* Enough that it is not steered like a new network. */
#define MOVES_BEHIND_A_FILE 1000000000

typedef struct
{
  guint64 magic;
  TwExperience experience;
} CheckpointHeader;

static TwLearner *
allocate_learner (TwField field, guint n_banks)
{
  TwLearner *self = g_new0 (TwLearner, 1);

  self->experience.field = field;
  self->experience.n_banks = n_banks;
  self->weights = tw_pages_new (WEIGHTS_SIZE (self->experience));
  self->coherence = tw_pages_new (COHERENCE_SIZE (self->experience));
  return self;
}

TwLearner *
tw_learner_new (TwField field, guint n_banks)
{
  TwLearner *self = allocate_learner (field, n_banks);

  for (gsize i = 0; i < TW_BANK_WEIGHTS; i++)
    self->weights[i] = initial_values[field] / TW_BANK_FEATURES;

  for (guint stage = 0; stage < TW_N_STAGES; stage++)
    self->experience.stages[stage].entry_value = TW_STAGE_BONUS;

  return self;
}

TwLearner *
tw_learner_new_from_weights (const char *path, TwField field, guint n_banks, gboolean keeps_pruning,
                             GError **error)
{
  g_autoptr (TwNetwork) network = tw_network_open (path, field, error);
  TwLearner *self;
  gsize n_known;

  if (network == NULL)
    return NULL;

  n_known = tw_network_count_banks (network) * TW_BANK_WEIGHTS;
  self = allocate_learner (field, MAX (n_banks, tw_network_count_banks (network)));
  self->experience.n_moves = MOVES_BEHIND_A_FILE;

  for (guint32 i = 0; i < n_known; i++)
    self->weights[i] = tw_network_get_weight (network, i);
  for (guint32 i = 0; i < n_known && keeps_pruning; i++)
    self->coherence[i] = (TwCoherence){ 1, tw_network_is_pruned (network, i) ? INFINITY : 1 };
  for (guint stage = 0; stage < TW_N_STAGES; stage++)
    self->experience.stages[stage] = tw_network_get_stage (network, stage);

  return self;
}

void
tw_learner_free (TwLearner *self)
{
  tw_pages_free (self->weights, WEIGHTS_SIZE (self->experience));
  tw_pages_free (self->coherence, COHERENCE_SIZE (self->experience));
  g_free (self);
}

void
tw_learner_unsettle (TwLearner *self)
{
  memset (self->coherence, 0, COHERENCE_SIZE (self->experience));
}

TwLearner *
tw_learner_load (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autofree CheckpointHeader *header = g_new0 (CheckpointHeader, 1);
  const char *data;
  TwLearner *self;

  if (file == NULL)
    return NULL;

  data = g_mapped_file_get_contents (file);
  if (g_mapped_file_get_length (file) >= sizeof *header)
    memcpy (header, data, sizeof *header);

  if (header->magic != CHECKPOINT_MAGIC || header->experience.field < TW_FIELD_3X3 ||
      header->experience.field > TW_FIELD_4X2 || header->experience.n_banks < 1 ||
      header->experience.n_banks > tw_field_get_max_banks (header->experience.field) ||
      g_mapped_file_get_length (file) !=
          sizeof *header + WEIGHTS_SIZE (header->experience) + COHERENCE_SIZE (header->experience))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s is not a checkpoint", path);
      return NULL;
    }

  self = allocate_learner (header->experience.field, header->experience.n_banks);
  self->experience = header->experience;
  data += sizeof *header;
  memcpy (self->weights, data, WEIGHTS_SIZE (self->experience));
  memcpy (self->coherence, data + WEIGHTS_SIZE (self->experience),
          COHERENCE_SIZE (self->experience));
  return self;
}

gboolean
tw_learner_save (const TwLearner *self, const char *path, GError **error)
{
  const guint64 magic = CHECKPOINT_MAGIC;
  GOutputVector parts[] = {
    { &magic, sizeof magic },
    { &self->experience, sizeof self->experience },
    { self->weights, WEIGHTS_SIZE (self->experience) },
    { self->coherence, COHERENCE_SIZE (self->experience) },
  };
  g_autofree char *draft_path = g_strconcat (path, ".part", NULL);
  g_autoptr (GFile) draft = g_file_new_for_path (draft_path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (draft, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));

  /* The last checkpoint stays in place until this one is whole. */
  return stream != NULL &&
         g_output_stream_writev_all (stream, parts, G_N_ELEMENTS (parts), NULL, NULL, error) &&
         g_output_stream_close (stream, NULL, error) &&
         g_file_move (draft, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error);
}
