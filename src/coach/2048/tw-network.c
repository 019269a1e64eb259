#include "coach/2048/tw-network.h"

#include "coach/2048/tw-weights-file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef int (*SumFunc) (const TwNetwork *self, TwBitboard board);

/* The parts of a mapped file. */
typedef struct
{
  const TwWeightsGroup *groups;
  const TwFineBlock *fine_blocks;
  const TwBlock *blocks;
  guint32 n_fine_blocks;
  guint32 n_blocks;
  double points_per_unit;
} Tables;

struct _TwNetwork
{
  GMappedFile *file;
  Tables tables;
  TwSlideTable *slides;
  SumFunc sum_weights;
};

G_ALWAYS_INLINE static inline const TwBlock *
find_block (const Tables *tables, guint32 index)
{
  const guint32 block = index / TW_BLOCK_WEIGHTS;
  const TwWeightsGroup *group = &tables->groups[block / TW_GROUP_BLOCKS];
  /* The block's own bit ends up on top, with those of the blocks before it below. */
  const guint32 kept = GUINT32_FROM_LE (group->kept) << (~block % TW_GROUP_BLOCKS);
  const guint32 number = GUINT32_FROM_LE (group->first) + __builtin_popcount (kept) - 1;

  return &tables->blocks[number & -(kept >> 31)];
}

G_ALWAYS_INLINE static inline int
read_weight (const Tables *tables, const TwBlock *block, guint place)
{
  const guint64 payload = tw_block_get_payload (block);
  const int code = (int) ((payload >> (TW_CODE_BITS * place)) & TW_MAX_CODE);

  if (block->step == 0)
    return GINT16_FROM_LE (tables->fine_blocks[payload].weights[place]);

  return (block->offset + code) * block->step * TW_UNITS_PER_STEP;
}

G_ALWAYS_INLINE static inline int
sum_weights (const TwNetwork *self, TwBitboard board)
{
  const TwBlock *blocks[TW_N_FEATURES];
  TwFeatures features;
  int sum = 0;

  tw_features_init (&features, board, self->slides->side);

  /* Two passes let the cache misses overlap, however the branches of the second go. */
  for (guint i = 0; i < TW_N_FEATURES; i++)
    {
      blocks[i] = find_block (&self->tables, features.indices[i]);
      __builtin_prefetch (blocks[i]);
    }

  for (guint i = 0; i < TW_N_FEATURES; i++)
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
  guint32 next = 1;

  for (gsize i = 0; i < TW_N_GROUPS; i++)
    {
      if (GUINT32_FROM_LE (tables->groups[i].first) != next)
        return FALSE;

      next += __builtin_popcount (tables->groups[i].kept);
    }

  for (guint32 i = 0; i < tables->n_blocks; i++)
    if (tables->blocks[i].step == 0 &&
        tw_block_get_payload (&tables->blocks[i]) >= tables->n_fine_blocks)
      return FALSE;

  return next == tables->n_blocks;
}

/* Returns what is wrong with @file, or NULL. */
static const char *
read_tables (GMappedFile *file, guint side, Tables *tables)
{
  const guint8 *bytes = (gconstpointer) g_mapped_file_get_contents (file);
  const gsize size = g_mapped_file_get_length (file);
  const TwWeightsHeader *header = (gconstpointer) bytes;

  if (size < sizeof *header || memcmp (header->magic, TW_WEIGHTS_MAGIC, sizeof header->magic) != 0)
    return _ ("It is not a weights file of this version");

  tables->n_fine_blocks = GUINT32_FROM_LE (header->n_fine_blocks);
  tables->n_blocks = GUINT32_FROM_LE (header->n_blocks);
  if (size != TW_FINE_BLOCKS_OFFSET + (guint64) tables->n_fine_blocks * sizeof (TwFineBlock) +
                  (guint64) tables->n_blocks * sizeof (TwBlock))
    return _ ("It has the wrong length");

  tables->groups = (gconstpointer) (header + 1);
  tables->fine_blocks = (gconstpointer) (tables->groups + TW_N_GROUPS);
  tables->blocks = (gconstpointer) (tables->fine_blocks + tables->n_fine_blocks);
  tables->points_per_unit = GUINT32_FROM_LE (header->unit) / 1000.0;
  if (GUINT64_FROM_LE (header->checksum) != tw_weights_file_checksum (bytes, size) ||
      !references_are_sound (tables))
    return _ ("Its contents are damaged");

  if (GUINT32_FROM_LE (header->side) != side)
    return _ ("It is for another board size");

  return NULL;
}

TwNetwork *
tw_network_open (const char *directory, guint side, GError **error)
{
  g_autofree char *name = g_strdup_printf ("%ux%u.weights", side, side);
  g_autofree char *path = g_build_filename (directory, name, NULL);
  g_autoptr (GError) map_error = NULL;
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, &map_error);
  Tables tables = { 0 };
  const char *fault = file != NULL ? read_tables (file, side, &tables) : map_error->message;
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

  self = g_new (TwNetwork, 1);
  *self = (TwNetwork){
    .file = g_steal_pointer (&file),
    .tables = tables,
    .slides = tw_slide_table_new (side),
    .sum_weights = choose_sum_func (),
  };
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

double
tw_network_evaluate (const TwNetwork *self, TwBitboard board)
{
  const double points = self->sum_weights (self, board) * self->tables.points_per_unit;

  /* Bad boards can come out negative. Keep them in order, and better than a lost game. */
  return points >= 1 ? points : 1 / (2 - points);
}
