#include "trainer/tw-export.h"

#include "coach/2048/tw-weights-file.h"

#include <math.h>
#include <stdlib.h>

/* The share of kept weights, at each end, that is clipped to give the rest finer steps. */
#define CLIPPED_SHARE 1e-5

typedef struct
{
  guint32 zero_code;
  guint32 millipoints;
} Scale;

static int
compare_floats (gconstpointer a, gconstpointer b)
{
  const float first = *(const float *) a;
  const float second = *(const float *) b;

  return (first > second) - (first < second);
}

/* The summed errors grow with every update, so they tell how much a block has been used. */
static float *
measure_usage (const TwLearner *learner)
{
  float *usage = g_new0 (float, TW_N_BLOCKS);

  for (gsize i = 0; i < TW_N_WEIGHTS; i++)
    usage[i / TW_BLOCK_WEIGHTS] += learner->coherence[i].absolute_error;

  return usage;
}

/* Returns the usage that no more than @max_blocks exceed. */
static float
find_threshold (const float *usage, guint max_blocks)
{
  g_autofree float *sorted = g_memdup2 (usage, TW_N_BLOCKS * sizeof *usage);

  qsort (sorted, TW_N_BLOCKS, sizeof *sorted, compare_floats);
  return sorted[TW_N_BLOCKS - 1 - MIN (max_blocks, TW_N_BLOCKS - 1)];
}

/* Makes the block that stands in for the pruned ones: their mean, by how often each came up. */
static void
append_stand_in (GArray *kept, const TwLearner *learner, const float *usage, float threshold)
{
  double sum = 0;
  double total_usage = 1;
  float mean;

  for (gsize i = 0; i < TW_N_WEIGHTS; i++)
    if (usage[i / TW_BLOCK_WEIGHTS] <= threshold)
      {
        sum += (double) learner->weights[i] * learner->coherence[i].absolute_error;
        total_usage += learner->coherence[i].absolute_error;
      }

  mean = (float) (sum / total_usage);
  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    g_array_append_val (kept, mean);
}

/* Fills in the directory, and returns the weights that it leads to. */
static GArray *
prune (const TwLearner *learner, guint max_blocks, TwWeightsGroup *groups)
{
  g_autofree float *usage = measure_usage (learner);
  const float threshold = find_threshold (usage, max_blocks);
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (float));

  append_stand_in (kept, learner, usage, threshold);

  for (gsize block = 0; block < TW_N_BLOCKS; block++)
    {
      TwWeightsGroup *group = &groups[block / TW_GROUP_BLOCKS];

      if (block % TW_GROUP_BLOCKS == 0)
        *group = (TwWeightsGroup){ .first = GUINT32_TO_LE (kept->len / TW_BLOCK_WEIGHTS) };

      if (usage[block] > threshold)
        {
          group->kept |= GUINT32_TO_LE (1u << (block % TW_GROUP_BLOCKS));
          g_array_append_vals (kept, &learner->weights[block * TW_BLOCK_WEIGHTS], TW_BLOCK_WEIGHTS);
        }
    }

  return kept;
}

static Scale
choose_scale (GArray *weights)
{
  g_autoptr (GArray) sorted = g_array_copy (weights);
  const guint n_clipped = (guint) (weights->len * CLIPPED_SHARE);
  double lowest, highest, millipoints;

  g_array_sort (sorted, compare_floats);
  lowest = MIN (g_array_index (sorted, float, n_clipped), 0);
  highest = MAX (g_array_index (sorted, float, sorted->len - 1 - n_clipped), 1);
  millipoints = ceil (1000 * (highest - lowest) / TW_MAX_CODE);

  return (Scale){ (guint32) lround (-1000 * lowest / millipoints), (guint32) millipoints };
}

static guint
encode (float weight, Scale scale)
{
  const long code = lround (1000.0 * weight / scale.millipoints) + scale.zero_code;

  return (guint) CLAMP (code, 0, TW_MAX_CODE);
}

static void
append_codes (GByteArray *file, const GArray *weights, Scale scale)
{
  for (guint i = 0; i < weights->len; i += 2)
    {
      const guint pair = encode (g_array_index (weights, float, i), scale) |
                         encode (g_array_index (weights, float, i + 1), scale) << TW_CODE_BITS;
      const guint8 bytes[] = { pair & 0xff, (pair >> 8) & 0xff, (pair >> 16) & 0xff };

      g_byte_array_append (file, bytes, sizeof bytes);
    }
}

GBytes *
tw_export_weights (const TwLearner *learner, guint max_blocks)
{
  g_autofree TwWeightsGroup *groups = g_new (TwWeightsGroup, TW_N_GROUPS);
  g_autoptr (GArray) weights = prune (learner, max_blocks, groups);
  const Scale scale = choose_scale (weights);
  GByteArray *file = g_byte_array_new ();
  TwWeightsHeader header = {
    .side = GUINT32_TO_LE (learner->side),
    .n_blocks = GUINT32_TO_LE (weights->len / TW_BLOCK_WEIGHTS),
    .zero_code = GUINT32_TO_LE (scale.zero_code),
    .millipoints = GUINT32_TO_LE (scale.millipoints),
  };

  memcpy (header.magic, TW_WEIGHTS_MAGIC, sizeof header.magic);
  g_byte_array_append (file, (gconstpointer) &header, sizeof header);
  g_byte_array_append (file, (gconstpointer) groups, TW_N_GROUPS * sizeof *groups);
  append_codes (file, weights, scale);

  header.checksum = GUINT64_TO_LE (tw_weights_file_checksum (file->data, file->len));
  memcpy (file->data, &header, sizeof header);
  return g_byte_array_free_to_bytes (file);
}
