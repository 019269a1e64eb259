#pragma once

#include "coach/2048/tw-tuples.h"

G_BEGIN_DECLS

/* A weights file is a header, stages, a directory, pages, fine blocks and blocks, all
 * little-endian, and is used where it is mapped.
 *
 * Neighbouring weights are kept or pruned together, as a block. Strength depends on keeping very
 * many blocks, but only the most used ones need to be precise. So a block has four bits for each
 * weight, or refers to a fine block with eight. One level stands in for all pruned weights of a
 * group of blocks. */

#define TW_WEIGHTS_MAGIC "TWNTUPL4"

#define TW_BLOCK_WEIGHTS 16
#define TW_GROUP_BLOCKS 32
#define TW_PAGE_GROUPS 8
#define TW_PAGE_BLOCKS (TW_PAGE_GROUPS * TW_GROUP_BLOCKS)
#define TW_PAGE_WEIGHTS ((gsize) TW_PAGE_BLOCKS * TW_BLOCK_WEIGHTS)
#define TW_BANK_PAGES (TW_BANK_WEIGHTS / TW_PAGE_WEIGHTS)

#define TW_CODE_BITS 4
#define TW_MAX_CODE 15
#define TW_UNITS_PER_STEP 16

/* A file begins with a block for each level of a stand-in, and with a page that has only that. */
#define TW_N_STAND_INS 256
#define TW_STAND_IN_STEP 4

#define TW_BLOCK_NUMBER_BITS 24
#define TW_BLOCK_NUMBER_MASK ((1 << TW_BLOCK_NUMBER_BITS) - 1)

typedef struct
{
  char magic[8];
  guint64 checksum; /* of all that follows it */
  guint32 field;    /* a TwField */
  guint32 unit;     /* of weights, in thousandths of a point */
  guint32 n_pages;
  guint32 n_fine_blocks;
  guint32 n_blocks;
  guint32 n_further_banks;
  guint32 padding[6];
} TwWeightsHeader;

/* A TwStageRecord, in millionths. */
typedef struct
{
  guint32 entry_value; /* as a share of TW_STAGE_BONUS */
  guint32 pass_rate;
} TwWeightsStage;

/* What every file begins with. Its size is a multiple of a page's, so that each of those fills one
 * cache line. */
typedef struct
{
  TwWeightsHeader header;
  TwWeightsStage stages[TW_N_STAGES];
  guint32 directory[]; /* for each bank, the number of each of its pages in the file */
} TwWeightsFront;

typedef struct
{
  guint32 kept;    /* a bit for each block of the group */
  guint32 numbers; /* in the file: of the first of those, and in the top byte of the stand-in */
} TwWeightsGroup;

typedef struct
{
  TwWeightsGroup groups[TW_PAGE_GROUPS];
} TwWeightsPage;

#define TW_WEIGHTS_FRONT_SIZE(n_banks)                                                             \
  (sizeof (TwWeightsFront) + TW_BANK_PAGES * (n_banks) * sizeof (guint32))

G_STATIC_ASSERT (sizeof (TwWeightsFront) % sizeof (TwWeightsPage) == 0);
G_STATIC_ASSERT (TW_WEIGHTS_FRONT_SIZE (1) % sizeof (TwWeightsPage) == 0);

typedef struct
{
  guint8 codes[TW_BLOCK_WEIGHTS];
} TwFineBlock;

/* A weight is (offset + code) × step × TW_UNITS_PER_STEP. If the step is 0, the payload is a
 * TwFineReference in place of the codes. */
typedef struct
{
  guint8 step;
  gint8 offset;
  guint8 payload[8];
} TwBlock;

/* A weight is base + code × step. */
typedef struct
{
  guint32 number;
  gint16 base;
  guint16 step;
} TwFineReference;

static inline TwFineReference
tw_block_get_reference (const TwBlock *block)
{
  TwFineReference stored;

  memcpy (&stored, block->payload, sizeof stored);
  return (TwFineReference){ GUINT32_FROM_LE (stored.number), GINT16_FROM_LE (stored.base),
                            GUINT16_FROM_LE (stored.step) };
}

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

  for (gsize at = G_STRUCT_OFFSET (TwWeightsHeader, field); at < size; at += sizeof sum)
    {
      guint64 word = 0;

      memcpy (&word, file + at, MIN (sizeof word, size - at));
      sum = (sum ^ GUINT64_FROM_LE (word)) * 0x100000001b3;
      sum ^= sum >> 32;
    }

  return sum;
}

G_END_DECLS
