#pragma once

#include "coach/2048/tw-stages.h"

G_BEGIN_DECLS

/* The shape of the n-tuple networks. A tuple is six cells, and has a weight for everything that
 * they can hold. A bank is four tuples in each of the eight symmetries, with a table for each tuple
 * and set of weights. An oblong board has half the symmetries, and twice the tuples. A board's
 * value is the sum over one bank, or on 4×4 over up to two. */
#define TW_N_TUPLES 4
#define TW_N_SYMMETRIES 8
#define TW_TUPLE_BITS 24
#define TW_MAX_BANKS 2
#define TW_BANK_FEATURES (TW_N_TUPLES * TW_N_SYMMETRIES)
#define TW_MAX_FEATURES (TW_MAX_BANKS * TW_BANK_FEATURES)
#define TW_BANK_WEIGHTS ((gsize) TW_N_SETS * TW_N_TUPLES << TW_TUPLE_BITS)

/* The same cells in four symmetries at once. The compiler uses whatever SIMD the target has. */
typedef guint32 TwLanes __attribute__ ((vector_size (16)));

/* The weights that apply to one board. */
typedef struct
{
  union
  {
    guint32 indices[TW_MAX_FEATURES];
    TwLanes lanes[2 * TW_MAX_BANKS][TW_N_TUPLES];
  };
  guint count;
} TwFeatures;

static inline guint
tw_field_get_max_banks (TwField field)
{
  return field == TW_FIELD_4X4 ? TW_MAX_BANKS : 1;
}

/* Gathers the two low bits of each cell in the low half of the index, so that tuples which differ
 * only in their small tiles share cache lines and pages. */
static inline TwLanes
tw_tuple_to_index (guint32 tuple, TwLanes cells)
{
  const TwLanes swapped = (cells ^ (cells >> 10)) & 0xccc;

  return (cells ^ swapped ^ (swapped << 10)) | tuple << TW_TUPLE_BITS;
}

/* Reads the tuples from the three rows nearest to one edge.
 *
 *   ####  ....  ###.  ....        ###  ###  ###  ###
 *   ##..  ####  ###.  ###.        ###  ##.  #.#  ##.
 *   ....  ##..  ....  ###.        ...  #..  #..  .#.
 *   ....  ....  ....  ....
 */
static inline void
tw_tuples_read (TwField field, guint set, TwLanes first, TwLanes second, TwLanes third,
                TwLanes indices[TW_N_TUPLES])
{
  const guint32 base = set * TW_N_TUPLES;

  if (field == TW_FIELD_4X4)
    {
      indices[0] = tw_tuple_to_index (base, first | (second & 0xff) << 16);
      indices[1] = tw_tuple_to_index (base + 1, second | (third & 0xff) << 16);
      indices[2] = tw_tuple_to_index (base + 2, (first & 0xfff) | (second & 0xfff) << 12);
      indices[3] = tw_tuple_to_index (base + 3, (second & 0xfff) | (third & 0xfff) << 12);
    }
  else
    {
      indices[0] = tw_tuple_to_index (base, first | second << 12);
      indices[1] =
          tw_tuple_to_index (base + 1, first | (second & 0x0ff) << 12 | (third & 0x00f) << 20);
      indices[2] =
          tw_tuple_to_index (base + 2, first | (second & 0xf0f) << 12 | (third & 0x00f) << 16);
      indices[3] =
          tw_tuple_to_index (base + 3, first | (second & 0x0ff) << 12 | (third & 0x0f0) << 16);
    }
}

/* The second bank reaches across the board. The shapes are among those that Matsuzaki selected
 * (TAAI 2016).
 *
 *   ..##  ###.  ...#  ##..
 *   ###.  .#..  ####  #...
 *   .#..  .##.  #...  ###.
 */
static inline void
tw_tuples_read_second_bank (guint set, TwLanes first, TwLanes second, TwLanes third,
                            TwLanes indices[TW_N_TUPLES])
{
  const guint32 base = (TW_N_SETS + set) * TW_N_TUPLES;

  indices[0] = tw_tuple_to_index (base, first >> 8 | (second & 0xfff) << 8 | (third & 0xf0) << 16);
  indices[1] =
      tw_tuple_to_index (base + 1, (first & 0xfff) | (second & 0xf0) << 8 | (third & 0xff0) << 12);
  indices[2] = tw_tuple_to_index (base + 2, first >> 12 | second << 4 | (third & 0xf) << 20);
  indices[3] =
      tw_tuple_to_index (base + 3, (first & 0xff) | (second & 0xf) << 8 | (third & 0xfff) << 12);
}

/* Reads the tuples of 4×3 in its four symmetries.
 *
 *   ####  ##..  ###.  ##..    ####  ###.  ###.  .##.
 *   ##..  ####  ###.  ##..    #...  ##..  .##.  .##.
 *   ....  ....  ....  ##..    #...  #...  ..#.  .##.
 */
static inline void
tw_features_init_oblong (TwFeatures *features, TwView view)
{
  const guint32 base = view.set * TW_N_TUPLES;
  const TwBitboard a = view.board;
  const TwBitboard b = tw_bitboard_mirror (a, 4);
  const TwLanes top =
      (TwLanes){ (guint32) a, (guint32) b, (guint32) (a >> 32), (guint32) (b >> 32) } & 0xffff;
  const TwLanes middle = (TwLanes){ (guint32) a, (guint32) b, (guint32) a, (guint32) b } >> 16;
  const TwLanes low = { top[2], top[3], top[0], top[1] };
  const TwLanes tuples[] = {
    top | (middle & 0xff) << 16,
    middle | (top & 0xff) << 16,
    (top & 0xfff) | (middle & 0xfff) << 12,
    (top & 0xff) | (middle & 0xff) << 8 | (low & 0xff) << 16,
    top | (middle & 0xf) << 16 | (low & 0xf) << 20,
    (top & 0xfff) | (middle & 0xff) << 12 | (low & 0xf) << 20,
    (top & 0xfff) | (middle & 0xff0) << 8 | (low & 0xf00) << 12,
    (top & 0xff0) >> 4 | (middle & 0xff0) << 4 | (low & 0xff0) << 12,
  };

  for (guint32 i = 0; i < G_N_ELEMENTS (tuples); i++)
    features->lanes[i / TW_N_TUPLES][i % TW_N_TUPLES] = tw_tuple_to_index (base + i, tuples[i]);
}

/* Reads the tuples of 4×2 in its four symmetries. Each leaves out two cells.
 *
 *   ####  ####  ####  ####  ###.  ###.  ###.  ##.#
 *   ##..  #.#.  #..#  .##.  ###.  ##.#  .###  ##.#
 */
static inline void
tw_features_init_strip (TwFeatures *features, TwView view)
{
  const guint32 a = (guint32) view.board;
  const guint32 b = (guint32) tw_bitboard_mirror (a, 4);
  const TwLanes top = (TwLanes){ a, b, a >> 16, b >> 16 } & 0xffff;
  const TwLanes low = { top[2], top[3], top[0], top[1] };
  const TwLanes low_split = (low & 0xff) | (low & 0xf000) >> 4;
  const TwLanes tuples[] = {
    top | (low & 0xff) << 16,
    top | (low & 0xf) << 16 | (low & 0xf00) << 12,
    top | (low & 0xf) << 16 | (low & 0xf000) << 8,
    top | (low & 0xff0) << 12,
    (top & 0xfff) | (low & 0xfff) << 12,
    (top & 0xfff) | low_split << 12,
    (top & 0xfff) | (low & 0xfff0) << 8,
    (top & 0xff) | (top & 0xf000) >> 4 | low_split << 12,
  };

  for (guint32 i = 0; i < G_N_ELEMENTS (tuples); i++)
    features->lanes[i / TW_N_TUPLES][i % TW_N_TUPLES] = tw_tuple_to_index (i, tuples[i]);
}

static inline void
tw_features_init_square (TwFeatures *features, TwView view, TwField field)
{
  const guint side = tw_field_get_size (field).width;
  const TwBitboard a = view.board;
  const TwBitboard b = tw_bitboard_transpose (a);
  const TwBitboard c = tw_bitboard_mirror (a, side);
  const TwBitboard d = tw_bitboard_mirror (b, side);
  const TwLanes upper = { (guint32) a, (guint32) b, (guint32) c, (guint32) d };
  const TwLanes lower = { (guint32) (a >> 32), (guint32) (b >> 32), (guint32) (c >> 32),
                          (guint32) (d >> 32) };
  const TwLanes rows[] = { upper & 0xffff, upper >> 16, lower & 0xffff, lower >> 16 };

  /* The other four symmetries are these, read from the bottom. */
  tw_tuples_read (field, view.set, rows[0], rows[1], rows[2], features->lanes[0]);
  if (field == TW_FIELD_4X4)
    tw_tuples_read (field, view.set, rows[3], rows[2], rows[1], features->lanes[1]);
  else
    tw_tuples_read (field, view.set, rows[2], rows[1], rows[0], features->lanes[1]);

  if (features->count > TW_BANK_FEATURES)
    {
      tw_tuples_read_second_bank (view.set, rows[0], rows[1], rows[2], features->lanes[2]);
      tw_tuples_read_second_bank (view.set, rows[3], rows[2], rows[1], features->lanes[3]);
    }
}

static inline void
tw_features_init (TwFeatures *features, TwView view, TwField field, guint n_banks)
{
  /* Boards of the first set vary so much that, once pruned, one bank serves them better. */
  features->count = (view.set > 0 ? n_banks : 1) * TW_BANK_FEATURES;
  if (field == TW_FIELD_4X3)
    tw_features_init_oblong (features, view);
  else if (field == TW_FIELD_4X2)
    tw_features_init_strip (features, view);
  else
    tw_features_init_square (features, view, field);
}

G_END_DECLS
