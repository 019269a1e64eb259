#include "trainer/tw-export.h"

#include "coach/2048/tw-weights-file.h"

#include <math.h>

/* The parts of a file in the making. */
typedef struct
{
  TwWeightsFront *front;
  GArray *pages;
  GArray *fine_blocks;
  GArray *blocks;
  double points_per_unit;

  const float *usage; /* of each block, and what it takes to be kept, or kept finely */
  float threshold;
  float fine_threshold;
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

/* Returns the usage of the blocks that have any, from least to most. */
static GArray *
sort_usage (const float *usage)
{
  GArray *sorted = g_array_new (FALSE, FALSE, sizeof (float));

  for (gsize block = 0; block < TW_N_BLOCKS; block++)
    if (usage[block] > 0)
      g_array_append_val (sorted, usage[block]);

  g_array_sort (sorted, compare_floats);
  return sorted;
}

/* Returns the usage that no more than @n_blocks exceed. */
static float
get_threshold (const GArray *sorted_usage, guint n_blocks)
{
  if (n_blocks >= sorted_usage->len)
    return 0;

  return g_array_index (sorted_usage, float, sorted_usage->len - 1 - n_blocks);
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

/* Makes the block that stands in for the pruned ones of @table: their mean, by how often each came
 * up. */
static void
append_stand_in (Draft *draft, const TwLearner *learner, gsize table)
{
  float weights[TW_BLOCK_WEIGHTS];
  double sum = 0;
  double total_usage = 1;

  for (gsize i = table << TW_TUPLE_BITS; i < (table + 1) << TW_TUPLE_BITS; i++)
    if (draft->usage[i / TW_BLOCK_WEIGHTS] <= draft->threshold)
      {
        sum += (double) learner->weights[i] * learner->coherence[i].absolute_error;
        total_usage += learner->coherence[i].absolute_error;
      }

  for (guint i = 0; i < TW_BLOCK_WEIGHTS; i++)
    weights[i] = (float) (sum / total_usage);

  append_finely (draft, weights);
}

static void
append_page (Draft *draft, const TwLearner *learner, gsize number)
{
  const guint n_blocks_before = draft->blocks->len;
  TwWeightsPage page;

  for (guint i = 0; i < TW_PAGE_BLOCKS; i++)
    {
      const gsize block = number * TW_PAGE_WEIGHTS / TW_BLOCK_WEIGHTS + i;
      const float *weights = &learner->weights[block * TW_BLOCK_WEIGHTS];
      TwWeightsGroup *group = &page.groups[i / TW_GROUP_BLOCKS];

      if (i % TW_GROUP_BLOCKS == 0)
        *group = (TwWeightsGroup){ .first = GUINT32_TO_LE (draft->blocks->len) };

      if (draft->usage[block] <= draft->threshold)
        continue;

      group->kept |= GUINT32_TO_LE (1u << (i % TW_GROUP_BLOCKS));
      if (draft->usage[block] > draft->fine_threshold)
        append_finely (draft, weights);
      else
        append_coarsely (draft, weights);
    }

  if (draft->blocks->len > n_blocks_before)
    {
      draft->front->directory[number] = GUINT16_TO_LE ((guint16) draft->pages->len);
      g_array_append_val (draft->pages, page);
    }
}

static guint32
to_millionths (double share)
{
  return GUINT32_TO_LE ((guint32) lround (share * 1e6));
}

static void
fill_front (const Draft *draft, const TwExperience *experience, guint32 unit)
{
  TwWeightsHeader *header = &draft->front->header;

  memcpy (header->magic, TW_WEIGHTS_MAGIC, sizeof header->magic);
  header->side = GUINT32_TO_LE (experience->side);
  header->unit = GUINT32_TO_LE (unit);
  header->n_pages = GUINT32_TO_LE (draft->pages->len);
  header->n_fine_blocks = GUINT32_TO_LE (draft->fine_blocks->len);
  header->n_blocks = GUINT32_TO_LE (draft->blocks->len);

  for (guint stage = 0; stage < TW_N_STAGES; stage++)
    draft->front->stages[stage] = (TwWeightsStage){
      .entry_value = to_millionths (experience->stages[stage].entry_value / TW_STAGE_BONUS),
      .pass_rate = to_millionths (experience->stages[stage].pass_rate),
    };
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
  g_autofree TwWeightsFront *front = g_new0 (TwWeightsFront, 1);
  g_autoptr (GArray) pages = g_array_new (FALSE, TRUE, sizeof (TwWeightsPage));
  g_autoptr (GArray) fine_blocks = g_array_new (FALSE, FALSE, sizeof (TwFineBlock));
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (TwBlock));
  g_autofree float *usage = measure_usage (learner);
  g_autoptr (GArray) sorted_usage = sort_usage (usage);
  const guint32 unit = choose_unit (learner);
  Draft draft = {
    .front = front,
    .pages = pages,
    .fine_blocks = fine_blocks,
    .blocks = blocks,
    .points_per_unit = unit / 1000.0,
    .usage = usage,
    .threshold = get_threshold (sorted_usage, max_blocks),
    .fine_threshold = get_threshold (sorted_usage, max_fine_blocks),
  };
  GByteArray *file = g_byte_array_new ();

  g_array_set_size (pages, 1);
  for (gsize table = 0; table < TW_N_TABLES; table++)
    append_stand_in (&draft, learner, table);
  for (gsize number = 0; number < TW_N_PAGES; number++)
    append_page (&draft, learner, number);
  fill_front (&draft, &learner->experience, unit);

  g_byte_array_append (file, (gconstpointer) front, sizeof *front);
  append_array (file, pages);
  append_array (file, fine_blocks);
  append_array (file, blocks);

  front->header.checksum = GUINT64_TO_LE (tw_weights_file_checksum (file->data, file->len));
  memcpy (file->data, &front->header, sizeof front->header);
  return g_byte_array_free_to_bytes (file);
}
