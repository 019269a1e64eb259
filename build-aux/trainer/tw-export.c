#include "tw-export.h"

#include "tw-pruner.h"
#include "tw-quantiser.h"

/* The parts of a file in the making. */
typedef struct
{
  TwWeightsFront *front;
  GArray *pages;
  GArray *fine_blocks;
  GArray *blocks;

  const TwLearner *learner;
  const TwPruning *pruning;
  double points_per_unit;
  GArray *errors;  /* of each of the blocks, while it is coarse */
  GArray *sources; /* the number of each in the learner */
} Draft;

/* Returns the smallest unit, in thousandths of a point, with which every weight fits 16 bits. */
static guint32
choose_unit (const TwLearner *learner)
{
  float largest = 1;

  for (gsize i = 0; i < tw_learner_count_weights (learner); i++)
    largest = MAX (largest, fabsf (learner->weights[i]));

  return (guint32) ceil (1000.0 * largest / G_MAXINT16);
}

static TwWeightsGroup
make_group (guint32 kept, guint32 first, guint32 stand_in)
{
  return (TwWeightsGroup){ GUINT32_TO_LE (kept),
                           GUINT32_TO_LE (first | stand_in << TW_BLOCK_NUMBER_BITS) };
}

static void
append_block (Draft *draft, TwBlock block, guint32 source, float error)
{
  g_array_append_val (draft->blocks, block);
  g_array_append_val (draft->sources, source);
  g_array_append_val (draft->errors, error);
}

static void
append_stand_ins (Draft *draft)
{
  for (int number = 0; number < TW_N_STAND_INS; number++)
    {
      TwWeightsPage page;

      for (guint i = 0; i < TW_PAGE_GROUPS; i++)
        page.groups[i] = make_group (0, 0, number);

      g_array_append_val (draft->pages, page);
      append_block (draft, (TwBlock){ TW_STAND_IN_STEP, (gint8) (number + G_MININT8) }, 0, 0);
    }
}

/* Returns the number of the stand-in for the pruned ones among @n_blocks from @first. */
static guint32
choose_stand_in (const Draft *draft, gsize first, gsize n_blocks)
{
  const double spacing = draft->points_per_unit * TW_UNITS_PER_STEP * TW_STAND_IN_STEP;
  const long level = lround (tw_pruning_get_stand_in (draft->pruning, first, n_blocks) / spacing);

  return (guint32) (CLAMP (level, G_MININT8, G_MAXINT8) - G_MININT8);
}

static TwWeightsGroup
append_group (Draft *draft, gsize first)
{
  const guint32 first_in_file = draft->blocks->len;
  guint32 kept = 0;

  for (guint i = 0; i < TW_GROUP_BLOCKS; i++)
    if (tw_pruning_keeps (draft->pruning, first + i))
      {
        float error;
        const TwBlock block =
            tw_quantise_coarsely (draft->learner, first + i, draft->points_per_unit, &error);

        append_block (draft, block, (guint32) (first + i), error);
        kept |= 1u << i;
      }

  return make_group (kept, first_in_file, choose_stand_in (draft, first, TW_GROUP_BLOCKS));
}

static void
append_page (Draft *draft, gsize number)
{
  const gsize first = number * TW_PAGE_WEIGHTS / TW_BLOCK_WEIGHTS;
  const guint n_blocks_before = draft->blocks->len;
  guint32 number_in_file = draft->pages->len;
  TwWeightsPage page;

  for (gsize i = 0; i < TW_PAGE_GROUPS; i++)
    page.groups[i] = append_group (draft, first + i * TW_GROUP_BLOCKS);

  if (draft->blocks->len > n_blocks_before)
    g_array_append_val (draft->pages, page);
  else
    number_in_file = choose_stand_in (draft, first, (gsize) TW_PAGE_BLOCKS);

  draft->front->directory[number] = GUINT32_TO_LE (number_in_file);
}

static void
refine_worst_blocks (Draft *draft, guint n_blocks)
{
  const float *errors = &g_array_index (draft->errors, float, 0);
  const float threshold = tw_find_threshold (errors, draft->errors->len, n_blocks);

  for (guint i = 0; i < draft->blocks->len; i++)
    if (errors[i] > threshold)
      {
        TwFineBlock fine;

        g_array_index (draft->blocks, TwBlock, i) =
            tw_quantise_finely (draft->learner, g_array_index (draft->sources, guint32, i),
                                draft->points_per_unit, draft->fine_blocks->len, &fine);
        g_array_append_val (draft->fine_blocks, fine);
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
  header->field = GUINT32_TO_LE (experience->field);
  header->n_further_banks = GUINT32_TO_LE (experience->n_banks - 1);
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
  const guint n_banks = learner->experience.n_banks;
  g_autofree TwWeightsFront *front = g_malloc0 (TW_WEIGHTS_FRONT_SIZE (n_banks));
  g_autoptr (GArray) pages = g_array_new (FALSE, FALSE, sizeof (TwWeightsPage));
  g_autoptr (GArray) fine_blocks = g_array_new (FALSE, FALSE, sizeof (TwFineBlock));
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (TwBlock));
  g_autoptr (GArray) errors = g_array_new (FALSE, FALSE, sizeof (float));
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (TwPruning) pruning = tw_pruning_new (learner, max_blocks);
  const guint32 unit = choose_unit (learner);
  Draft draft = {
    .front = front,
    .pages = pages,
    .fine_blocks = fine_blocks,
    .blocks = blocks,
    .learner = learner,
    .pruning = pruning,
    .points_per_unit = unit / 1000.0,
    .errors = errors,
    .sources = sources,
  };
  GByteArray *file = g_byte_array_new ();

  append_stand_ins (&draft);
  for (gsize number = 0; number < n_banks * TW_BANK_PAGES; number++)
    append_page (&draft, number);
  refine_worst_blocks (&draft, max_fine_blocks);
  fill_front (&draft, &learner->experience, unit);

  g_byte_array_append (file, (gconstpointer) front, (guint) TW_WEIGHTS_FRONT_SIZE (n_banks));
  append_array (file, pages);
  append_array (file, fine_blocks);
  append_array (file, blocks);

  front->header.checksum = GUINT64_TO_LE (tw_weights_file_checksum (file->data, file->len));
  memcpy (file->data, &front->header, sizeof front->header);
  return g_byte_array_free_to_bytes (file);
}
