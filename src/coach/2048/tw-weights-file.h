#pragma once

#include "coach/2048/tw-tuples.h"

G_BEGIN_DECLS

/* A weights file is a header, a directory and blocks, all little-endian, and is used where it is
 * mapped. docs/coach-2048.md describes it. */

#define TW_WEIGHTS_MAGIC "TWNTUPL1"

/* Neighbouring weights are kept or pruned together, as a block of twelve-bit codes. */
#define TW_CODE_BITS 12
#define TW_MAX_CODE ((1 << TW_CODE_BITS) - 1)
#define TW_BLOCK_WEIGHTS 16
#define TW_BLOCK_SIZE (TW_BLOCK_WEIGHTS * TW_CODE_BITS / 8)
#define TW_N_BLOCKS (TW_N_WEIGHTS / TW_BLOCK_WEIGHTS)

#define TW_GROUP_BLOCKS 32
#define TW_N_GROUPS (TW_N_BLOCKS / TW_GROUP_BLOCKS)

typedef struct
{
  char magic[8];
  guint64 checksum; /* of all that follows it */
  guint32 side;
  guint32 n_blocks;    /* in the file; the first stands for all the pruned ones */
  guint32 zero_code;   /* the code for a weight of 0 */
  guint32 millipoints; /* between one code and the next */
} TwWeightsHeader;

/* One entry of the directory. */
typedef struct
{
  guint32 kept;  /* a bit for each block of the group */
  guint32 first; /* where in the file the first of those is, counted in blocks */
} TwWeightsGroup;

#define TW_WEIGHTS_BLOCKS_OFFSET (sizeof (TwWeightsHeader) + TW_N_GROUPS * sizeof (TwWeightsGroup))

/* Goes eight bytes at a time, for speed. Each step is reversible, so any one changed word shows. */
static inline guint64
tw_weights_file_checksum (const guint8 *file, gsize size)
{
  guint64 sum = 0xcbf29ce484222325;

  for (gsize at = G_STRUCT_OFFSET (TwWeightsHeader, side); at + sizeof sum <= size;
       at += sizeof sum)
    {
      guint64 word;

      memcpy (&word, file + at, sizeof word);
      sum = (sum ^ GUINT64_FROM_LE (word)) * 0x100000001b3;
      sum ^= sum >> 32;
    }

  return sum;
}

G_END_DECLS
