#pragma once

#include "coach/2048/tw-bitboard.h"

G_BEGIN_DECLS

/* A game on 4×4 repeats one task: to make another 512 beside the big tiles that it has. Each time
 * is a stage. How hard that is depends on how many big tiles are in the way, and hardly on their
 * values, so a network sees only their order and learns all such stages at once.
 *
 * The value of a board is therefore counted within its stage: the gains still to come there, and a
 * bonus for passing, which is bigger or smaller as the board left for the next stage is better or
 * worse than usual. A smaller game is a single stage, and its values are plain points. */

#define TW_N_STAGES (2 << (TW_BITBOARD_TOP_TILE - TW_BIG_TILE))
#define TW_STAGE_BONUS 12000
#define TW_STAGE_GAINS (2 * tw_tile_get_points (TW_BIG_TILE - 1))

/* Boards that call for different play have different sets of weights. The first set serves up to
 * this many big tiles on 4×4, and up to this tile on 3×3; each further set one more. An oblong
 * board takes the tables of the first two as one set. */
#define TW_N_SETS 5
#define TW_FIRST_SET_BIG_TILES 2
#define TW_FIRST_SET_TILE_ON_3X3 6

/* What training has found out about one stage. */
typedef struct
{
  float entry_value; /* the mean progress and value of its first afterstate */
  float pass_rate;
} TwStageRecord;

/* A board as a network sees it. */
typedef struct
{
  TwBitboard board;
  guint stage;
  guint set;
} TwView;

/* Returns the stage for big tiles that add up to @sum. It goes round as the top tiles do. */
static inline guint
tw_stage_from_sum (guint sum)
{
  const guint stage = sum >> TW_BIG_TILE;

  return stage < TW_N_STAGES ? stage : TW_N_STAGES / 2 + stage % (TW_N_STAGES / 2);
}

/* Big tiles count as if they had merged where they can. If the set changed with such a merge, a
 * player would put off those that turn out less well than the old set expects. */
static inline guint
tw_stage_get_set (guint stage)
{
  const int excess = __builtin_popcount (stage) - TW_FIRST_SET_BIG_TILES;

  return CLAMP (excess, 0, TW_N_SETS - 1);
}

G_ALWAYS_INLINE static inline TwView
tw_view_of_4x4 (TwBitboard board)
{
  const TwBitboard big = tw_bitboard_find_big (board);
  TwBitboard ranked = board;
  guint present = 0;
  guint sum = 0;

  for (TwBitboard cells = big; cells != 0; cells &= cells - 1)
    {
      const guint number = 1u << ((board >> __builtin_ctzll (cells)) & 0xf);

      present |= number;
      sum += number;
    }

  /* Ranks count down from the top tile. A 512 stays itself, since the next one must join it. */
  for (TwBitboard cells = big; cells != 0; cells &= cells - 1)
    {
      const guint shift = __builtin_ctzll (cells);
      const guint tile = (board >> shift) & 0xf;
      const guint rank = TW_BITBOARD_TOP_TILE + 1 - __builtin_popcount (present >> tile);

      ranked += (TwBitboard) (tile > TW_BIG_TILE ? rank - tile : 0) << shift;
    }

  return (TwView){ ranked, tw_stage_from_sum (sum), tw_stage_get_set (tw_stage_from_sum (sum)) };
}

G_ALWAYS_INLINE static inline TwView
tw_view_of (TwBitboard board, TwField field)
{
  int highest;

  if (field == TW_FIELD_4X4)
    return tw_view_of_4x4 (board);

  if (field != TW_FIELD_3X3)
    return (TwView){ board };

  highest = (int) tw_bitboard_get_highest (board);

  return (TwView){ board, 0, CLAMP (highest - TW_FIRST_SET_TILE_ON_3X3, 0, TW_N_SETS - 1) };
}

/* Returns the points that it took to build a tile from 2s. */
static inline guint
tw_tile_get_points (guint tile)
{
  return tile > 0 ? (tile - 1) << tile : 0;
}

/* Returns the gains that have gone into the small tiles of a 4×4 board. */
static inline guint
tw_stage_get_progress (TwBitboard board)
{
  guint points = 0;

  for (; board != 0; board >>= 4)
    if ((board & 0xf) < TW_BIG_TILE)
      points += tw_tile_get_points (board & 0xf);

  return points;
}

/* Returns the bonus for entering the stage of @record with @board, which has @value there. Gains
 * towards the new stage are handed back, or it would pay to put off passing the old one. */
static inline double
tw_stage_get_bonus (const TwStageRecord *record, TwBitboard board, double value)
{
  const double progress = tw_stage_get_progress (board);

  return (progress + value) * TW_STAGE_BONUS / record->entry_value - progress;
}

G_END_DECLS
