#pragma once

#include "coach/2048/tw-tuples.h"

G_BEGIN_DECLS

/* The errors that one weight has seen. While they agree in sign it learns at the full rate, and
 * as they come to cancel out it settles: temporal coherence. */
typedef struct
{
  float error;
  float absolute_error;
} TwCoherence;

/* A network in training, at full precision. */
typedef struct
{
  guint side;
  guint64 n_moves;        /* learnt from so far */
  float *weights;         /* TW_N_WEIGHTS of them */
  TwCoherence *coherence; /* likewise, and apart because choosing a move needs only weights */
} TwLearner;

/* Every board starts out worth @initial_value points. */
TwLearner *tw_learner_new (guint side, float initial_value);
void tw_learner_free (TwLearner *self);

/* A checkpoint is a plain dump, for the kind of machine that wrote it. */
TwLearner *tw_learner_load (const char *path, GError **error);
gboolean tw_learner_save (const TwLearner *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLearner, tw_learner_free)

G_END_DECLS
