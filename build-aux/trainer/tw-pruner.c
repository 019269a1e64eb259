#include "tw-pruner.h"

/* These give a mean where no pruned weight was ever used, and where none is pruned. */
#define UNUSED_SHARE 1e-3
#define KEPT_SHARE 1e-9

struct _TwPruning
{
  const TwLearner *learner;
  float *usage; /* of each block */
  float threshold;
};

static int
compare_floats (gconstpointer a, gconstpointer b)
{
  const float first = *(const float *) a;
  const float second = *(const float *) b;

  return (first > second) - (first < second);
}

float
tw_find_threshold (const float *scores, gsize n_scores, guint n_wanted)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (float));

  for (gsize i = 0; i < n_scores; i++)
    if (scores[i] > 0)
      g_array_append_vals (sorted, &scores[i], 1);

  g_array_sort (sorted, compare_floats);
  return n_wanted < sorted->len ? g_array_index (sorted, float, sorted->len - 1 - n_wanted) : 0;
}

static float *
measure_usage (const TwLearner *learner)
{
  float *usage = g_new0 (float, TW_N_BLOCKS);

  for (gsize i = 0; i < TW_N_WEIGHTS; i++)
    usage[i / TW_BLOCK_WEIGHTS] += tw_learner_get_usage (learner, i);

  return usage;
}

TwPruning *
tw_pruning_new (const TwLearner *learner, guint max_blocks)
{
  TwPruning *self = g_new0 (TwPruning, 1);

  self->learner = learner;
  self->usage = measure_usage (learner);
  self->threshold = tw_find_threshold (self->usage, TW_N_BLOCKS, max_blocks);
  return self;
}

void
tw_pruning_free (TwPruning *self)
{
  g_free (self->usage);
  g_free (self);
}

gboolean
tw_pruning_keeps (const TwPruning *self, gsize block)
{
  return self->usage[block] > self->threshold;
}

double
tw_pruning_get_stand_in (const TwPruning *self, gsize first, gsize n_blocks)
{
  double sum = 0;
  double total = 0;

  for (gsize i = first * TW_BLOCK_WEIGHTS; i < (first + n_blocks) * TW_BLOCK_WEIGHTS; i++)
    {
      const gboolean kept = tw_pruning_keeps (self, i / TW_BLOCK_WEIGHTS);
      const double share =
          kept ? KEPT_SHARE : UNUSED_SHARE + tw_learner_get_usage (self->learner, i);

      sum += share * self->learner->weights[i];
      total += share;
    }

  return sum / total;
}
