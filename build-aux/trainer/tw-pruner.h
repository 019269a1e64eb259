#pragma once

#include "coach/2048/tw-weights-file.h"
#include "tw-learner.h"

G_BEGIN_DECLS

/* The choice of the blocks that a weights file keeps. */
typedef struct _TwPruning TwPruning;

/* Keeps the @max_blocks that would be missed most. @learner must outlive it. */
TwPruning *tw_pruning_new (const TwLearner *learner, guint max_blocks);
void tw_pruning_free (TwPruning *self);

gboolean tw_pruning_keeps (const TwPruning *self, gsize block);

/* Returns the weight that best stands for all pruned ones among @n_blocks from @first. */
double tw_pruning_get_stand_in (const TwPruning *self, gsize first, gsize n_blocks);

/* Returns what no more than @n_wanted of @scores exceed, or 0 if fewer are positive. */
float tw_find_threshold (const float *scores, gsize n_scores, guint n_wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPruning, tw_pruning_free)

G_END_DECLS
