#include "coach/2048/tw-network.h"

#include "coach/2048/tw-weights-file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef int (*SumFunc) (const TwNetwork *self, TwBitboard board);

/* The parts of a mapped file. */
typedef struct
{
  const TwWeightsFront *front;
  const TwWeightsPage *pages;
  const TwFineBlock *fine_blocks;
  const TwBlock *blocks;
  guint n_banks;
  guint32 n_pages;
  guint32 n_fine_blocks;
  guint32 n_blocks;
  double points_per_unit;
} Tables;

struct _TwNetwork
{
  GMappedFile *file;
  Tables tables;
  TwField field;
  TwSlideTable *slides;
  SumFunc sum_weights;
  TwStageRecord stages[TW_N_STAGES];
  double prospects[TW_N_STAGES]; /* the points to expect from the start of each */
};

G_ALWAYS_INLINE static inline const TwBlock *
find_block (const Tables *tables, guint32 index)
{
  const guint32 block = index / TW_BLOCK_WEIGHTS;
  const guint32 page = GUINT32_FROM_LE (tables->front->directory[block / TW_PAGE_BLOCKS]);
  const TwWeightsGroup *group =
      &tables->pages[page].groups[block / TW_GROUP_BLOCKS % TW_PAGE_GROUPS];
  /* The block's own bit ends up on top, with those of the blocks before it below. */
  const guint32 kept = GUINT32_FROM_LE (group->kept) << (~block % TW_GROUP_BLOCKS);
  const guint32 numbers = GUINT32_FROM_LE (group->numbers);
  const guint32 number = (numbers & TW_BLOCK_NUMBER_MASK) + __builtin_popcount (kept) - 1;
  const guint32 stand_in = numbers >> TW_BLOCK_NUMBER_BITS;

  /* A branch here would be unpredictable. */
  return &tables->blocks[stand_in ^ ((stand_in ^ number) & -(kept >> 31))];
}

G_ALWAYS_INLINE static inline int
read_weight (const Tables *tables, const TwBlock *block, guint place)
{
  const guint64 payload = tw_block_get_payload (block);
  const int code = (int) ((payload >> (TW_CODE_BITS * place)) & TW_MAX_CODE);

  if (block->step == 0)
    {
      const TwFineReference fine = tw_block_get_reference (block);

      return fine.base + tables->fine_blocks[fine.number].codes[place] * fine.step;
    }

  return (block->offset + code) * block->step * TW_UNITS_PER_STEP;
}

G_ALWAYS_INLINE static inline int
sum_weights (const TwNetwork *self, TwBitboard board)
{
  const TwBlock *blocks[TW_MAX_FEATURES];
  TwFeatures features;
  int sum = 0;

  tw_features_init (&features, tw_view_of (board, self->field), self->field, self->tables.n_banks);

  /* Two passes let the cache misses overlap, however the branches of the second go. */
  for (guint i = 0; i < features.count; i++)
    {
      blocks[i] = find_block (&self->tables, features.indices[i]);
      __builtin_prefetch (blocks[i]);
    }

  for (guint i = 0; i < features.count; i++)
    sum += read_weight (&self->tables, blocks[i], features.indices[i] % TW_BLOCK_WEIGHTS);

  return sum;
}

static int
sum_weights_portably (const TwNetwork *self, TwBitboard board)
{
  return sum_weights (self, board);
}

#ifdef __x86_64__
/* Baseline x86-64 has no instruction to count bits, and the search would spend its time there. */
__attribute__ ((target ("popcnt,bmi2"))) static int
sum_weights_with_popcnt (const TwNetwork *self, TwBitboard board)
{
  return sum_weights (self, board);
}
#endif

static SumFunc
choose_sum_func (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("popcnt") && __builtin_cpu_supports ("bmi2"))
    return sum_weights_with_popcnt;
#endif

  return sum_weights_portably;
}

/* Whatever the checksum says, no look-up may lead outside the file. */
static gboolean
references_are_sound (const Tables *tables)
{
  guint64 next = TW_N_STAND_INS;

  for (gsize i = 0; i < tables->n_banks * TW_BANK_PAGES; i++)
    if (GUINT32_FROM_LE (tables->front->directory[i]) >= tables->n_pages)
      return FALSE;

  for (guint32 page = 0; page < tables->n_pages; page++)
    for (guint i = 0; i < TW_PAGE_GROUPS; i++)
      {
        const TwWeightsGroup *group = &tables->pages[page].groups[i];

        if (group->kept != 0 && (GUINT32_FROM_LE (group->numbers) & TW_BLOCK_NUMBER_MASK) != next)
          return FALSE;

        next += __builtin_popcount (group->kept);
      }

  for (guint32 i = 0; i < tables->n_blocks; i++)
    if (tables->blocks[i].step == 0 &&
        tw_block_get_reference (&tables->blocks[i]).number >= tables->n_fine_blocks)
      return FALSE;

  return next == tables->n_blocks;
}

/* Returns what is wrong with @file, or NULL. */
static const char *
read_tables (GMappedFile *file, TwField field, Tables *tables)
{
  const guint8 *bytes = (gconstpointer) g_mapped_file_get_contents (file);
  const gsize size = g_mapped_file_get_length (file);
  const TwWeightsHeader *header = (gconstpointer) bytes;

  if (size < sizeof *header ||
      memcmp (header->magic, TW_WEIGHTS_MAGIC, sizeof header->magic) != 0 ||
      GUINT32_FROM_LE (header->n_further_banks) >=
          tw_field_get_max_banks (GUINT32_FROM_LE (header->field)))
    return _ ("It is not a weights file of this version");

  tables->n_banks = 1 + GUINT32_FROM_LE (header->n_further_banks);
  tables->n_pages = GUINT32_FROM_LE (header->n_pages);
  tables->n_fine_blocks = GUINT32_FROM_LE (header->n_fine_blocks);
  tables->n_blocks = GUINT32_FROM_LE (header->n_blocks);
  if (size != TW_WEIGHTS_FRONT_SIZE (tables->n_banks) +
                  (guint64) tables->n_pages * sizeof (TwWeightsPage) +
                  (guint64) tables->n_fine_blocks * sizeof (TwFineBlock) +
                  (guint64) tables->n_blocks * sizeof (TwBlock))
    return _ ("It has the wrong length");

  tables->front = (gconstpointer) bytes;
  tables->pages = (gconstpointer) (bytes + TW_WEIGHTS_FRONT_SIZE (tables->n_banks));
  tables->fine_blocks = (gconstpointer) (tables->pages + tables->n_pages);
  tables->blocks = (gconstpointer) (tables->fine_blocks + tables->n_fine_blocks);
  tables->points_per_unit = GUINT32_FROM_LE (header->unit) / 1000.0;
  if (GUINT64_FROM_LE (header->checksum) != tw_weights_file_checksum (bytes, size) ||
      !references_are_sound (tables))
    return _ ("Its contents are damaged");

  if (GUINT32_FROM_LE (header->field) != field)
    return _ ("It is for another board size");

  return NULL;
}

/* Returns the points that it takes to build the big tiles of @stage, merged as far as they go. */
static double
count_stage_points (guint stage)
{
  double points = 0;

  for (guint tile = TW_BIG_TILE; stage != 0; tile++, stage >>= 1)
    points += (stage & 1) * tw_tile_get_points (tile);

  return points;
}

/* Returns the points to expect after the start of @stage, if that is passed. */
static double
get_stake (const TwNetwork *self, guint stage)
{
  return count_stage_points (stage + 1) - count_stage_points (stage) +
         self->prospects[tw_stage_from_sum ((stage + 1) << TW_BIG_TILE)];
}

static void
read_stages (TwNetwork *self)
{
  for (guint stage = TW_N_STAGES; stage-- > 0;)
    {
      const TwWeightsStage *stored = &self->tables.front->stages[stage];
      TwStageRecord *record = &self->stages[stage];

      record->entry_value =
          (float) MAX (GUINT32_FROM_LE (stored->entry_value), 1) / 1e6f * TW_STAGE_BONUS;
      record->pass_rate = MIN ((float) GUINT32_FROM_LE (stored->pass_rate) / 1e6f, 1);
      self->prospects[stage] =
          record->pass_rate * get_stake (self, stage) + (1.0 - record->pass_rate) * TW_STAGE_GAINS;
    }
}

TwNetwork *
tw_network_open (const char *path, TwField field, GError **error)
{
  g_autoptr (GError) map_error = NULL;
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, &map_error);
  Tables tables = { 0 };
  const char *fault = file != NULL ? read_tables (file, field, &tables) : map_error->message;
  TwNetwork *self;

  if (fault != NULL)
    {
      g_autofree char *shown_path = g_filename_display_name (path);
      const gboolean missing = g_error_matches (map_error, G_FILE_ERROR, G_FILE_ERROR_NOENT);

      g_set_error (error, G_IO_ERROR, missing ? G_IO_ERROR_NOT_FOUND : G_IO_ERROR_INVALID_DATA,
                   /* Translators: a file name, then a sentence that gives the cause. */
                   _ ("The coach plays less well without its weights file “%s”: %s"), shown_path,
                   missing ? _ ("It is missing") : fault);
      return NULL;
    }

  g_assert (tables.front != NULL);
  self = g_new (TwNetwork, 1);
  *self = (TwNetwork){
    .file = g_steal_pointer (&file),
    .tables = tables,
    .field = field,
    .slides = tw_slide_table_new (tw_field_get_size (field)),
    .sum_weights = choose_sum_func (),
  };
  read_stages (self);
  return self;
}

void
tw_network_free (TwNetwork *self)
{
  g_mapped_file_unref (self->file);
  g_free (self->slides);
  g_free (self);
}

const TwSlideTable *
tw_network_get_slides (const TwNetwork *self)
{
  return self->slides;
}

/* Bad boards can come out negative. Keep them in order, and better than a lost game. */
static double
make_positive (double value)
{
  return value >= 1 ? value : 1 / (2 - value);
}

double
tw_network_evaluate (const TwNetwork *self, TwBitboard board)
{
  return make_positive (self->sum_weights (self, board) * self->tables.points_per_unit);
}

double
tw_network_get_bonus (const TwNetwork *self, TwBitboard board, double value)
{
  const TwStageRecord *record = &self->stages[tw_view_of_4x4 (board).stage];

  return make_positive (tw_stage_get_bonus (record, board, value));
}

double
tw_network_get_exchange_rate (const TwNetwork *self, TwBitboard board)
{
  const double progress = MIN (tw_stage_get_progress (board), TW_STAGE_GAINS);
  double big_points = 0;
  guint stage = 0;

  if (self->field != TW_FIELD_4X4)
    return 1;

  for (; board != 0; board >>= 4)
    if ((board & 0xf) >= TW_BIG_TILE)
      {
        big_points += tw_tile_get_points (board & 0xf);
        stage += 1u << ((board & 0xf) - TW_BIG_TILE);
      }

  /* Both sides are for a board that is sure to pass, and may have big tiles still to merge. */
  return (count_stage_points (stage) - big_points + get_stake (self, stage) - progress) /
         (TW_STAGE_BONUS + TW_STAGE_GAINS - progress);
}

guint
tw_network_count_banks (const TwNetwork *self)
{
  return self->tables.n_banks;
}

float
tw_network_get_weight (const TwNetwork *self, guint32 index)
{
  const Tables *tables = &self->tables;

  return (float) (read_weight (tables, find_block (tables, index), index % TW_BLOCK_WEIGHTS) *
                  tables->points_per_unit);
}

gboolean
tw_network_is_pruned (const TwNetwork *self, guint32 index)
{
  return find_block (&self->tables, index) < self->tables.blocks + TW_N_STAND_INS;
}

TwStageRecord
tw_network_get_stage (const TwNetwork *self, guint stage)
{
  return self->stages[stage];
}
