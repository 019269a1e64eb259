#include "tw-pruner.h"

/* These give a mean where no pruned weight was ever used, and where none is pruned. */
#define UNUSED_SHARE 1e-3
#define KEPT_SHARE 1e-9

/* How much a block's squared distance from its stand-in counts beside its use. At 1 instead of 0 a
 * freshly pruned network scores a seventh more, and at 2 a fifth less. */
#define DISTANCE_POWER 0.8

struct _TwPruning
{
  const TwLearner *learner;
  float *merits; /* of each block */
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

static gboolean
is_group_used (const TwPruning *self, gsize first)
{
  for (gsize block = first; block < first + TW_GROUP_BLOCKS; block++)
    if (self->merits[block] > 0)
      return TRUE;

  return FALSE;
}

/* A weight near the one that would stand in for it is little loss, however often it is used. */
static void
weigh_group (TwPruning *self, gsize first)
{
  const double stand_in = tw_pruning_get_stand_in (self, first, TW_GROUP_BLOCKS);

  for (gsize block = first; block < first + TW_GROUP_BLOCKS; block++)
    if (self->merits[block] > 0)
      {
        double squares = 0;

        for (gsize i = block * TW_BLOCK_WEIGHTS; i < (block + 1) * TW_BLOCK_WEIGHTS; i++)
          {
            const double distance = self->learner->weights[i] - stand_in;

            squares += tw_learner_get_usage (self->learner, i) * distance * distance;
          }
        self->merits[block] *= (float) pow (squares / self->merits[block] + 1, DISTANCE_POWER);
      }
}

TwPruning *
tw_pruning_new (const TwLearner *learner, guint max_blocks)
{
  const gsize n_blocks = tw_learner_count_weights (learner) / TW_BLOCK_WEIGHTS;
  TwPruning *self = g_new0 (TwPruning, 1);

  self->learner = learner;
  self->merits = g_new0 (float, n_blocks);

  /* A first choice, by use alone, tells what the stand-ins will be. */
  for (gsize i = 0; i < tw_learner_count_weights (learner); i++)
    self->merits[i / TW_BLOCK_WEIGHTS] += tw_learner_get_usage (learner, i);
  self->threshold = tw_find_threshold (self->merits, n_blocks, max_blocks);

  for (gsize first = 0; first < n_blocks; first += TW_GROUP_BLOCKS)
    if (is_group_used (self, first))
      weigh_group (self, first);
  self->threshold = tw_find_threshold (self->merits, n_blocks, max_blocks);
  return self;
}

void
tw_pruning_free (TwPruning *self)
{
  g_free (self->merits);
  g_free (self);
}

gboolean
tw_pruning_keeps (const TwPruning *self, gsize block)
{
  return self->merits[block] > self->threshold;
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
