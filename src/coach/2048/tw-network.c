#include "coach/2048/tw-network.h"

#include "coach/2048/tw-weights-file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef guint (*SumFunc) (const TwNetwork *self, TwBitboard board);

struct _TwNetwork
{
  GMappedFile *file;
  const TwWeightsGroup *groups;
  const guint8 *blocks;
  double zero_sum;
  double points_per_code;

  TwSlideTable *slides;
  SumFunc sum_codes;
};

/* Returns the number of a weight's code among those in the file. */
G_ALWAYS_INLINE static inline gsize
find_code (const TwWeightsGroup *groups, guint32 index)
{
  const guint32 block = index / TW_BLOCK_WEIGHTS;
  const TwWeightsGroup *group = &groups[block / TW_GROUP_BLOCKS];
  /* The block's own bit ends up on top, with those of the blocks before it below. */
  const guint32 kept = GUINT32_FROM_LE (group->kept) << (~block % TW_GROUP_BLOCKS);
  const guint32 place = GUINT32_FROM_LE (group->first) + __builtin_popcount (kept) - 1;

  return (gsize) (place & -(kept >> 31)) * TW_BLOCK_WEIGHTS + index % TW_BLOCK_WEIGHTS;
}

G_ALWAYS_INLINE static inline guint
sum_codes (const TwNetwork *self, TwBitboard board)
{
  TwFeatures features;
  guint sum = 0;

  tw_features_init (&features, board, self->slides->side);

  for (guint i = 0; i < TW_N_FEATURES; i++)
    {
      const gsize bit = find_code (self->groups, features.indices[i]) * TW_CODE_BITS;
      guint16 bytes;

      memcpy (&bytes, self->blocks + bit / 8, sizeof bytes);
      sum += (GUINT16_FROM_LE (bytes) >> (bit % 8)) & TW_MAX_CODE;
    }

  return sum;
}

static guint
sum_codes_portably (const TwNetwork *self, TwBitboard board)
{
  return sum_codes (self, board);
}

#ifdef __x86_64__
/* Baseline x86-64 has no instruction to count bits, and the search would spend its time there. */
__attribute__ ((target ("popcnt,bmi2"))) static guint
sum_codes_with_popcnt (const TwNetwork *self, TwBitboard board)
{
  return sum_codes (self, board);
}
#endif

static SumFunc
choose_sum_func (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("popcnt") && __builtin_cpu_supports ("bmi2"))
    return sum_codes_with_popcnt;
#endif

  return sum_codes_portably;
}

/* Whatever the checksum says, no look-up may lead outside the file. */
static gboolean
directory_is_sound (const TwWeightsGroup *groups, guint32 n_blocks)
{
  guint32 next = 1;

  for (gsize i = 0; i < TW_N_GROUPS; i++)
    {
      if (GUINT32_FROM_LE (groups[i].first) != next)
        return FALSE;

      next += __builtin_popcount (groups[i].kept);
    }

  return next == n_blocks;
}

/* Returns what is wrong with @file, or NULL. */
static const char *
find_fault (GMappedFile *file, guint side)
{
  const TwWeightsHeader *header = (gconstpointer) g_mapped_file_get_contents (file);
  const gsize size = g_mapped_file_get_length (file);
  guint32 n_blocks;

  if (size < sizeof *header || memcmp (header->magic, TW_WEIGHTS_MAGIC, sizeof header->magic) != 0)
    return _("It is not a weights file of this version");

  n_blocks = GUINT32_FROM_LE (header->n_blocks);
  if (size != TW_WEIGHTS_BLOCKS_OFFSET + (guint64) n_blocks * TW_BLOCK_SIZE)
    return _("It has the wrong length");

  if (GUINT64_FROM_LE (header->checksum) !=
          tw_weights_file_checksum ((gconstpointer) header, size) ||
      !directory_is_sound ((gconstpointer) (header + 1), n_blocks))
    return _("Its contents are damaged");

  if (GUINT32_FROM_LE (header->side) != side)
    return _("It is for another board size");

  return NULL;
}

TwNetwork *
tw_network_open (const char *directory, guint side, GError **error)
{
  g_autofree char *name = g_strdup_printf ("%ux%u.weights", side, side);
  g_autofree char *path = g_build_filename (directory, name, NULL);
  g_autoptr (GError) map_error = NULL;
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, &map_error);
  const char *fault = file != NULL ? find_fault (file, side) : map_error->message;
  const TwWeightsHeader *header;
  TwNetwork *self;

  if (fault != NULL)
    {
      g_autofree char *shown_path = g_filename_display_name (path);
      const gboolean missing = g_error_matches (map_error, G_FILE_ERROR, G_FILE_ERROR_NOENT);

      g_set_error (error, G_IO_ERROR, missing ? G_IO_ERROR_NOT_FOUND : G_IO_ERROR_INVALID_DATA,
                   /* Translators: a file name, then a sentence that gives the cause. */
                   _("The coach plays less well without its weights file “%s”: %s"), shown_path,
                      missing ? _("It is missing") : fault);
      return NULL;
    }

  header = (gconstpointer) g_mapped_file_get_contents (file);
  self = g_new (TwNetwork, 1);
  *self = (TwNetwork){
    .file = g_steal_pointer (&file),
    .groups = (gconstpointer) (header + 1),
    .blocks = (const guint8 *) header + TW_WEIGHTS_BLOCKS_OFFSET,
    .zero_sum = (double) GUINT32_FROM_LE (header->zero_code) * TW_N_FEATURES,
    .points_per_code = GUINT32_FROM_LE (header->millipoints) / 1000.0,
    .slides = tw_slide_table_new (side),
    .sum_codes = choose_sum_func (),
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
  const double points = (self->sum_codes (self, board) - self->zero_sum) * self->points_per_code;

  /* Bad boards can come out negative. Keep them in order, and better than a lost game. */
  return points >= 1 ? points : 1 / (2 - points);
}
