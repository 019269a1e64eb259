#pragma once

#include "coach/2048/tw-tuples.h"

G_BEGIN_DECLS

/* A weights file is a header, a directory, fine blocks and blocks, all little-endian, and is used
 * where it is mapped.
 *
 * Neighbouring weights are kept or pruned together, as a block. Strength depends on keeping very
 * many blocks, but only the most used ones need to be precise. So a block has four bits for each
 * weight, or refers to a fine block with sixteen. */

#define TW_WEIGHTS_MAGIC "TWNTUPL2"

#define TW_BLOCK_WEIGHTS 16
#define TW_N_BLOCKS (TW_N_WEIGHTS / TW_BLOCK_WEIGHTS)
#define TW_GROUP_BLOCKS 32
#define TW_N_GROUPS (TW_N_BLOCKS / TW_GROUP_BLOCKS)

#define TW_CODE_BITS 4
#define TW_MAX_CODE 15
#define TW_UNITS_PER_STEP 16

typedef struct
{
  char magic[8];
  guint64 checksum; /* of all that follows it */
  guint32 side;
  guint32 n_fine_blocks;
  guint32 n_blocks; /* the first stands for all the pruned ones */
  guint32 unit;     /* of weights, in thousandths of a point */
} TwWeightsHeader;

/* One entry of the directory. */
typedef struct
{
  guint32 kept;  /* a bit for each block of the group */
  guint32 first; /* the number, in the file, of the first of those */
} TwWeightsGroup;

typedef struct
{
  gint16 weights[TW_BLOCK_WEIGHTS];
} TwFineBlock;

/* A weight is (offset + code) × step × TW_UNITS_PER_STEP. If the step is 0, the payload holds the
 * number of a fine block in place of the codes. */
typedef struct
{
  guint8 step;
  gint8 offset;
  guint8 payload[8];
} TwBlock;

#define TW_FINE_BLOCKS_OFFSET (sizeof (TwWeightsHeader) + TW_N_GROUPS * sizeof (TwWeightsGroup))

static inline guint64
tw_block_get_payload (const TwBlock *block)
{
  guint64 payload;

  memcpy (&payload, block->payload, sizeof payload);
  return GUINT64_FROM_LE (payload);
}

/* Goes eight bytes at a time, for speed. Each step is reversible, so any one changed word shows. */
static inline guint64
tw_weights_file_checksum (const guint8 *file, gsize size)
{
  guint64 sum = 0xcbf29ce484222325;

  for (gsize at = G_STRUCT_OFFSET (TwWeightsHeader, side); at < size; at += sizeof sum)
    {
      guint64 word = 0;

      memcpy (&word, file + at, MIN (sizeof word, size - at));
      sum = (sum ^ GUINT64_FROM_LE (word)) * 0x100000001b3;
      sum ^= sum >> 32;
    }

  return sum;
}

G_END_DECLS
