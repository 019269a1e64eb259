#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

#define TW_MAX_SMALL_CELLS 9

/* A board of up to nine cells with seven bits to each, row by row from the lowest bits. It is never
 * higher than wide. The functions are inlined, so as to be compiled for a given size. */
typedef guint64 TwSmallBoard;

#define TW_SMALL_BITS 7
#define TW_SMALL_MASK 0x7f
#define TW_SMALL_LINE_BITS 13

typedef struct
{
  guint32 cells;   /* and above them their number */
  guint32 slid[2]; /* towards the first cell, and the last */
  guint32 made;    /* the highest tile that merges make */
  double gain;
} TwSmallLine;

/* Remembers how lines slide. Starts out zeroed. */
typedef struct
{
  TwSmallLine lines[1 << TW_SMALL_LINE_BITS];
} TwSmallMover;

/* It is legal if the board has changed. */
typedef struct
{
  TwSmallBoard board;
  double gain;
  guint made;
} TwSmallMove;

static inline gboolean
tw_size_is_small (TwSize size)
{
  return size.width * size.height <= TW_MAX_SMALL_CELLS;
}

static inline TwSize
tw_size_lay_flat (TwSize size)
{
  return (TwSize){ MAX (size.width, size.height), MIN (size.width, size.height) };
}

/* A high @grid is transposed, and its moves with it. */
TwSmallBoard tw_small_board_from_grid (const TwGrid *grid);
TwDirection tw_small_board_turn_move (const TwGrid *grid, TwDirection move);

void tw_small_line_learn (TwSmallLine *line, guint32 cells, guint length);

static inline guint
tw_small_board_get (TwSmallBoard self, guint cell)
{
  return self >> TW_SMALL_BITS * cell & TW_SMALL_MASK;
}

/* Moves the cells that have a bit in @cells on by @distance, which may be negative. */
G_ALWAYS_INLINE static inline TwSmallBoard
tw_small_board_shift (TwSmallBoard self, guint cells, int distance)
{
  TwSmallBoard mask = 0;

#pragma GCC unroll 9
  for (guint cell = 0; cell < TW_MAX_SMALL_CELLS; cell++)
    mask |= (TwSmallBoard) (cells >> cell & 1) * TW_SMALL_MASK << TW_SMALL_BITS * cell;

  return distance >= 0 ? (self & mask) << TW_SMALL_BITS * distance
                       : (self & mask) >> TW_SMALL_BITS * -distance;
}

G_ALWAYS_INLINE static inline TwSmallBoard
tw_small_board_transpose (TwSmallBoard self, TwSize size)
{
  TwSmallBoard turned = 0;

  if (size.width == 3 && size.height == 3)
    return tw_small_board_shift (self, 0421, 0) | tw_small_board_shift (self, 0042, 2) |
           tw_small_board_shift (self, 0210, -2) | tw_small_board_shift (self, 0004, 4) |
           tw_small_board_shift (self, 0100, -4);

#pragma GCC unroll 9
  for (guint cell = 0; cell < (guint) size.width * size.height; cell++)
    turned |= (TwSmallBoard) tw_small_board_get (self, cell)
              << TW_SMALL_BITS * (cell % size.width * size.height + cell / size.width);
  return turned;
}

/* Of the board, its mirror images and its half turn, returns the lowest. */
G_ALWAYS_INLINE static inline TwSmallBoard
tw_small_board_reflect (TwSmallBoard self, TwSize size)
{
  const guint column = size.height == 3 ? 0111 : 1U | 1U << size.width;
  const guint row = (1U << size.width) - 1;
  TwSmallBoard images[4] = { self };

#pragma GCC unroll 4
  for (int x = 0; x < size.width; x++)
    images[1] |= tw_small_board_shift (self, column << x, size.width - 1 - 2 * x);
#pragma GCC unroll 3
  for (int y = 0; y < size.height; y++)
    {
      images[2] |= tw_small_board_shift (images[0], row << y * size.width,
                                         (size.height - 1 - 2 * y) * size.width);
      images[3] |= tw_small_board_shift (images[1], row << y * size.width,
                                         (size.height - 1 - 2 * y) * size.width);
    }

  return MIN (MIN (images[0], images[1]), MIN (images[2], images[3]));
}

/* The one board that stands for all its symmetries. */
G_ALWAYS_INLINE static inline TwSmallBoard
tw_small_board_normalise (TwSmallBoard self, TwSize size)
{
  const TwSmallBoard upright = tw_small_board_reflect (self, size);
  const TwSmallBoard turned =
      size.width == size.height
          ? tw_small_board_reflect (tw_small_board_transpose (self, size), size)
          : upright;

  return MIN (upright, turned);
}

G_ALWAYS_INLINE static inline void
tw_small_board_slide_rows (TwSmallMover *mover, TwSmallBoard self, TwSize size, TwSmallMove *left,
                           TwSmallMove *right)
{
  const guint n_bits = TW_SMALL_BITS * size.width;
  TwSmallMove move = { 0 };
  TwSmallBoard slid = 0;

#pragma GCC unroll 4
  for (guint y = 0; y < size.height; y++)
    {
      const guint32 cells = (guint32) (self >> y * n_bits) & ((1U << n_bits) - 1);
      const guint32 key = cells | 1U << n_bits;
      TwSmallLine *line = &mover->lines[key * 0x9e3779b1U >> (32 - TW_SMALL_LINE_BITS)];

      if (G_UNLIKELY (line->cells != key))
        tw_small_line_learn (line, cells, size.width);
      move.board |= (TwSmallBoard) line->slid[0] << y * n_bits;
      slid |= (TwSmallBoard) line->slid[1] << y * n_bits;
      move.gain += line->gain;
      move.made = MAX (move.made, line->made);
    }

  *left = *right = move;
  right->board = slid;
}

G_ALWAYS_INLINE static inline void
tw_small_board_slide (TwSmallMover *mover, TwSmallBoard self, TwSize size,
                      TwSmallMove moves[TW_N_DIRECTIONS])
{
  const TwSize turned = { size.height, size.width };
  TwSmallMove *up = &moves[TW_DIRECTION_UP];
  TwSmallMove *down = &moves[TW_DIRECTION_DOWN];

  tw_small_board_slide_rows (mover, self, size, &moves[TW_DIRECTION_LEFT],
                             &moves[TW_DIRECTION_RIGHT]);
  tw_small_board_slide_rows (mover, tw_small_board_transpose (self, size), turned, up, down);
  up->board = tw_small_board_transpose (up->board, turned);
  down->board = tw_small_board_transpose (down->board, turned);
}

G_END_DECLS
