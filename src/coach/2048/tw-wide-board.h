#pragma once

#include "coach/2048/tw-line.h"
#include "rules/tw-grid.h"

G_BEGIN_DECLS

#define TW_WIDE_BOARD_CELLS (TW_LINE_MAX_CELLS * TW_LINE_MAX_CELLS)

/* A board of any size up to 8×8, with tiles of any value. What lies outside it is 0. */
typedef struct
{
  TwLine lines[TW_LINE_MAX_CELLS];
} TwWideBoard;

/* Returns the rows of @grid. */
static inline TwWideBoard
tw_wide_board_from_grid (const TwGrid *grid)
{
  TwWideBoard board = { 0 };

  for (guint row = 0; row < grid->height; row++)
    for (guint column = 0; column < grid->width; column++)
      board.lines[row] |= (TwLine) grid->cells[row * grid->width + column] << (8 * column);

  return board;
}

/* Swaps the squares of @side cells that lie off the diagonal in each square of twice that side. */
static inline void
tw_wide_board_swap_squares (TwWideBoard *board, guint side, TwLine mask)
{
  for (guint square = 0; square < TW_LINE_MAX_CELLS; square += 2 * side)
    for (guint upper = square; upper < square + side; upper++)
      {
        const TwLine swapped =
            ((board->lines[upper] >> (8 * side)) ^ board->lines[upper + side]) & mask;

        board->lines[upper] ^= swapped << (8 * side);
        board->lines[upper + side] ^= swapped;
      }
}

/* Turns rows into columns, or back. */
static inline TwWideBoard
tw_wide_board_transpose (const TwWideBoard *board)
{
  TwWideBoard result = *board;

  tw_wide_board_swap_squares (&result, 1, 0x00ff00ff00ff00ff);
  tw_wide_board_swap_squares (&result, 2, 0x0000ffff0000ffff);
  tw_wide_board_swap_squares (&result, 4, 0x00000000ffffffff);
  return result;
}

G_END_DECLS
