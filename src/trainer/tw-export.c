#include "trainer/tw-export.h"

#include "coach/2048/tw-weights-file.h"

#include <math.h>
#include <stdlib.h>

/* The parts of a file in the making. */
typedef struct
{
  TwWeightsGroup *groups;
  GArray *fine_blocks;
  GArray *blocks;
  double points_per_unit;
} Draft;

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

/* Returns the usage that no more than @n_blocks exceed. */
static float
get_threshold (const float *sorted_usage, guint n_blocks)
{
  return sorted_usage[TW_N_BLOCKS - 1 - MIN (n_blocks, TW_N_BLOCKS - 1)];
}

/* Returns the smallest unit, in thousandths of a point, with which every weight fits 16 bits. */
static guint32
choose_unit (const TwLearner *learner)
{
  float largest = 1;

  for (gsize i = 0; i < TW_N_WEIGHTS; i++)
    largest = MAX (largest, fabsf (learner->weights[i]));

  return (guint32) ceil (1000.0 * largest / G_MAXINT16);
}

static void
append_block (Draft *draft, guint8 step, gint8 offset, guint64 payload)
{
  const guint64 bytes = GUINT64_TO_LE (payload);
  TwBlock block = { .step = step, .offset = offset };

  memcpy (block.payload, &bytes, sizeof bytes);
  g_array_append_val (draft->blocks, block);
}

static void
append_finely (Draft *draft, const float weights[TW_BLOCK_WEIGHTS])
{
  TwFineBlock fine;

  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    fine.weights[i] = GINT16_TO_LE ((gint16) lround (weights[i] / draft->points_per_unit));

  append_block (draft, 0, 0, draft->fine_blocks->len);
  g_array_append_val (draft->fine_blocks, fine);
}

static void
append_coarsely (Draft *draft, const float weights[TW_BLOCK_WEIGHTS])
{
  const double points_per_step = draft->points_per_unit * TW_UNITS_PER_STEP;
  double lowest = weights[0];
  double highest = weights[0];
  double ideal_spacing, spacing;
  guint8 step;
  long offset;
  guint64 codes = 0;

  for (guint i = 1; i < TW_BLOCK_WEIGHTS; i++)
    {
      lowest = MIN (lowest, weights[i]);
      highest = MAX (highest, weights[i]);
    }

  /* The codes must span the weights, and the offset must reach the lowest. */
  ideal_spacing = MAX ((highest - lowest) / TW_MAX_CODE, fabs (lowest) / G_MAXINT8);
  step = (guint8) CLAMP (ceil (ideal_spacing / points_per_step), 1, G_MAXUINT8);
  spacing = step * points_per_step;
  offset = lround (lowest / spacing);

  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    {
      const long code = lround (weights[i] / spacing) - offset;

      codes |= (guint64) MIN (code, TW_MAX_CODE) << (TW_CODE_BITS * i);
    }

  append_block (draft, step, (gint8) offset, codes);
}

/* Makes the block that stands in for the pruned ones: their mean, by how often each came up. */
static void
append_stand_in (Draft *draft, const TwLearner *learner, const float *usage, float threshold)
{
  float weights[TW_BLOCK_WEIGHTS];
  double sum = 0;
  double total_usage = 1;

  for (gsize i = 0; i < TW_N_WEIGHTS; i++)
    if (usage[i / TW_BLOCK_WEIGHTS] <= threshold)
      {
        sum += (double) learner->weights[i] * learner->coherence[i].absolute_error;
        total_usage += learner->coherence[i].absolute_error;
      }

  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    weights[i] = (float) (sum / total_usage);

  append_finely (draft, weights);
}

static void
fill_draft (Draft *draft, const TwLearner *learner, guint max_blocks, guint max_fine_blocks)
{
  g_autofree float *usage = measure_usage (learner);
  g_autofree float *sorted_usage = g_memdup2 (usage, TW_N_BLOCKS * sizeof *usage);
  float threshold, fine_threshold;

  qsort (sorted_usage, TW_N_BLOCKS, sizeof *sorted_usage, compare_floats);
  threshold = get_threshold (sorted_usage, max_blocks);
  fine_threshold = get_threshold (sorted_usage, max_fine_blocks);
  append_stand_in (draft, learner, usage, threshold);

  for (gsize block = 0; block < TW_N_BLOCKS; block++)
    {
      TwWeightsGroup *group = &draft->groups[block / TW_GROUP_BLOCKS];
      const float *weights = &learner->weights[block * TW_BLOCK_WEIGHTS];

      if (block % TW_GROUP_BLOCKS == 0)
        *group = (TwWeightsGroup){ .first = GUINT32_TO_LE (draft->blocks->len) };

      if (usage[block] <= threshold)
        continue;

      group->kept |= GUINT32_TO_LE (1u << (block % TW_GROUP_BLOCKS));
      if (usage[block] > fine_threshold)
        append_finely (draft, weights);
      else
        append_coarsely (draft, weights);
    }
}

static void
append_array (GByteArray *file, GArray *array)
{
  g_byte_array_append (file, (gconstpointer) array->data,
                       array->len * g_array_get_element_size (array));
}

GBytes *
tw_export_weights (const TwLearner *learner, guint max_blocks, guint max_fine_blocks)
{
  g_autofree TwWeightsGroup *groups = g_new (TwWeightsGroup, TW_N_GROUPS);
  g_autoptr (GArray) fine_blocks = g_array_new (FALSE, FALSE, sizeof (TwFineBlock));
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (TwBlock));
  const guint32 unit = choose_unit (learner);
  Draft draft = { groups, fine_blocks, blocks, unit / 1000.0 };
  GByteArray *file = g_byte_array_new ();
  TwWeightsHeader header = { .side = GUINT32_TO_LE (learner->side), .unit = GUINT32_TO_LE (unit) };

  fill_draft (&draft, learner, max_blocks, max_fine_blocks);
  memcpy (header.magic, TW_WEIGHTS_MAGIC, sizeof header.magic);
  header.n_fine_blocks = GUINT32_TO_LE (fine_blocks->len);
  header.n_blocks = GUINT32_TO_LE (blocks->len);

  g_byte_array_append (file, (gconstpointer) &header, sizeof header);
  g_byte_array_append (file, (gconstpointer) groups, TW_N_GROUPS * sizeof *groups);
  append_array (file, fine_blocks);
  append_array (file, blocks);

  header.checksum = GUINT64_TO_LE (tw_weights_file_checksum (file->data, file->len));
  memcpy (file->data, &header, sizeof header);
  return g_byte_array_free_to_bytes (file);
}
