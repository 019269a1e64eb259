#pragma once

#include "coach/2048/tw-tuples.h"

#include <math.h>

G_BEGIN_DECLS

#define TW_N_OPENINGS 256

/* The errors that one weight has seen. While they agree in sign it learns at the full rate, and
 * as they come to cancel out it settles: temporal coherence. Infinite ones hold it still. */
typedef struct
{
  float error;
  float absolute_error;
} TwCoherence;

/* The afterstates with which play has lately entered one stage. */
typedef struct
{
  guint64 n_seen;
  TwBitboard boards[TW_N_OPENINGS];
} TwOpenings;

/* All that a learner knows besides its weights. */
typedef struct
{
  TwField field;
  guint n_banks;
  guint64 n_moves; /* learnt from so far */
  TwStageRecord stages[TW_N_STAGES];
  TwOpenings openings[TW_N_STAGES];
} TwExperience;

/* A network in training, at full precision. */
typedef struct
{
  TwExperience experience;
  float *weights;         /* of all its banks */
  TwCoherence *coherence; /* likewise, and apart because choosing a move needs only weights */
} TwLearner;

TwLearner *tw_learner_new (TwField field, guint n_banks);

/* Goes on from a weights file, which has lost the rarely used weights. With @keeps_pruning those
 * stay as they are, so that the others learn to make up for them. It has at least @n_banks; one
 * that the file lacks begins at 0, and learns what the others get wrong. */
TwLearner *tw_learner_new_from_weights (const char *path, TwField field, guint n_banks,
                                        gboolean keeps_pruning, GError **error);
void tw_learner_free (TwLearner *self);

/* Forgets the errors seen so far, and with them which weights were of use. */
void tw_learner_unsettle (TwLearner *self);

/* A checkpoint is a plain dump, for the kind of machine that wrote it. */
TwLearner *tw_learner_load (const char *path, GError **error);
gboolean tw_learner_save (const TwLearner *self, const char *path, GError **error);

static inline gsize
tw_learner_count_weights (const TwLearner *self)
{
  return self->experience.n_banks * TW_BANK_WEIGHTS;
}

static inline void
tw_learner_find_features (const TwLearner *self, TwView view, TwFeatures *features)
{
  tw_features_init (features, view, self->experience.field, self->experience.n_banks);
}

/* The summed errors grow with every update, so they tell how much a weight has been used. */
static inline float
tw_learner_get_usage (const TwLearner *self, gsize index)
{
  const float errors = self->coherence[index].absolute_error;

  return isinf (errors) ? 0 : errors;
}

static inline float
tw_learner_evaluate (const TwLearner *self, const TwFeatures *features)
{
  const float *weights = self->weights;
  const guint32 *indices = features->indices;
  float sum = 0;

  /* Adding in pairs keeps the chain of dependent additions short. */
#pragma GCC unroll 8
  for (guint i = 0; i < features->count; i += 4)
    sum += (weights[indices[i]] + weights[indices[i + 1]]) +
           (weights[indices[i + 2]] + weights[indices[i + 3]]);

  return sum;
}

/* Moves the value of a board towards @target, and returns the new value. */
static inline float
tw_learner_update (TwLearner *self, const TwFeatures *features, float target, float rate)
{
  float *weights = self->weights;
  TwCoherence *coherence = self->coherence;
  const float error = target - tw_learner_evaluate (self, features);
  const float step = error * rate / (float) features->count;
  float value = 0;

  for (guint i = 0; i < features->count; i++)
    {
      const guint32 index = features->indices[i];
      const TwCoherence seen = coherence[index];

      /* The ones give a weight that has seen nothing the full rate. */
      weights[index] += step * (fabsf (seen.error) + 1) / (seen.absolute_error + 1);
      value += weights[index];
      coherence[index] = (TwCoherence){ seen.error + error, seen.absolute_error + fabsf (error) };
    }

  return value;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLearner, tw_learner_free)

G_END_DECLS
