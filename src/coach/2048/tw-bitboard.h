#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* A board of up to 4×4 with four bits to a cell and sixteen to a row, from the lowest bits up. */
typedef guint64 TwBitboard;

/* The boards that have a network. Weights files hold these values. */
typedef enum
{
  TW_FIELD_3X3 = 3,
  TW_FIELD_4X4,
  TW_FIELD_4X3, /* four columns */
  TW_FIELD_4X2,
} TwField;

/* The highest exponent on a bitboard. Two such tiles merge into one of the same value, since life
 * after 65536 is much like life after 32768. */
#define TW_BITBOARD_TOP_TILE 15

/* On 4×4, tiles from this one up are big: they mark the stages of a game (see tw-stages.h), and a
 * merge that makes one has no gain of its own. */
#define TW_BIG_TILE 9

typedef struct
{
  guint16 left;
  guint16 right;
  guint32 gain : 31; /* this and the next are the same in both directions */
  guint32 passes_stage : 1;
} TwRowSlide;

/* What becomes of every possible row on a board of one size. */
typedef struct
{
  TwSize size;
  TwBitboard cells; /* the lowest bit of each cell */
  TwRowSlide rows[G_MAXUINT16 + 1];
} TwSlideTable;

/* A board after a move and before the new tile. The move is legal if the board has changed. */
typedef struct
{
  TwBitboard board;
  guint32 gain;
  gboolean passes_stage; /* it has made a big tile from small ones */
} TwAfterstate;

/* Free the result with g_free(). */
TwSlideTable *tw_slide_table_new (TwSize size);

/* Lowers tiles that are too big for a network into gaps among the values beneath them, as far as
 * there are any. That keeps their order and which of them can merge. */
TwGrid tw_bitboard_lower_grid (const TwGrid *grid);

/* Packs a grid of up to 4×4. Tiles beyond the top one become that. */
TwBitboard tw_bitboard_from_grid (const TwGrid *grid);

static inline TwSize
tw_field_get_size (TwField field)
{
  static const TwSize sizes[] = { [TW_FIELD_3X3] = { 3, 3 },
                                  [TW_FIELD_4X4] = { 4, 4 },
                                  [TW_FIELD_4X3] = { 4, 3 },
                                  [TW_FIELD_4X2] = { 4, 2 } };

  return sizes[field];
}

static inline guint
tw_bitboard_get_highest (TwBitboard board)
{
  guint highest = 0;

  for (; board != 0; board >>= 4)
    highest = MAX (highest, (guint) (board & 0xf));

  return highest;
}

static inline TwBitboard
tw_bitboard_transpose (TwBitboard board)
{
  TwBitboard swapped = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;

  board ^= swapped ^ (swapped << 12);
  swapped = (board ^ (board >> 24)) & 0x00000000ff00ff00;
  return board ^ swapped ^ (swapped << 24);
}

/* Swaps left and right. */
static inline TwBitboard
tw_bitboard_mirror (TwBitboard board, guint width)
{
  board = ((board & 0x0f0f0f0f0f0f0f0f) << 4) | ((board >> 4) & 0x0f0f0f0f0f0f0f0f);
  board = ((board & 0x00ff00ff00ff00ff) << 8) | ((board >> 8) & 0x00ff00ff00ff00ff);
  return board >> (4 * (4 - width));
}

/* Returns the lowest bit of each empty cell, which is also a 2 in that cell. */
static inline TwBitboard
tw_bitboard_find_empty (const TwSlideTable *table, TwBitboard board)
{
  board |= board >> 2;
  board |= board >> 1;
  return ~board & table->cells;
}

/* Returns the lowest bit of each cell that holds a big tile. */
static inline TwBitboard
tw_bitboard_find_big (TwBitboard board)
{
  G_STATIC_ASSERT (TW_BIG_TILE == 9);

  return (board >> 3) & (board >> 2 | board >> 1 | board) & 0x1111111111111111;
}

/* Counts up to 15 cells that were found in one of these ways. */
static inline guint
tw_bitboard_count (TwBitboard cells)
{
  return (guint) ((cells * 0x1111111111111111) >> 60);
}

static inline void
tw_bitboard_slide_rows (const TwSlideTable *table, TwBitboard board, TwAfterstate *left,
                        TwAfterstate *right)
{
  const TwRowSlide a = table->rows[board & 0xffff];
  const TwRowSlide b = table->rows[(board >> 16) & 0xffff];
  const TwRowSlide c = table->rows[(board >> 32) & 0xffff];
  const TwRowSlide d = table->rows[board >> 48];

  left->board = a.left | (guint64) b.left << 16 | (guint64) c.left << 32 | (guint64) d.left << 48;
  right->board =
      a.right | (guint64) b.right << 16 | (guint64) c.right << 32 | (guint64) d.right << 48;
  left->gain = right->gain = a.gain + b.gain + c.gain + d.gain;
  left->passes_stage = right->passes_stage =
      (a.passes_stage | b.passes_stage | c.passes_stage | d.passes_stage) != 0;
}

/* Makes all four moves at once. */
static inline void
tw_bitboard_slide (const TwSlideTable *table, TwBitboard board, TwAfterstate after[TW_N_DIRECTIONS])
{
  TwAfterstate *up = &after[TW_DIRECTION_UP];
  TwAfterstate *down = &after[TW_DIRECTION_DOWN];

  tw_bitboard_slide_rows (table, board, &after[TW_DIRECTION_LEFT], &after[TW_DIRECTION_RIGHT]);
  tw_bitboard_slide_rows (table, tw_bitboard_transpose (board), up, down);
  up->board = tw_bitboard_transpose (up->board);
  down->board = tw_bitboard_transpose (down->board);

  /* The table's lines have four cells, so on a smaller board these have gone too far. */
  down->board >>= 16 * (4 - table->size.height);
  after[TW_DIRECTION_RIGHT].board >>= 4 * (4 - table->size.width);
}

G_END_DECLS
