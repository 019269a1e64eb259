#include "tw-small-board.h"

#include "coach/2048/tw-line.h"

TwSmallBoard
tw_small_board_from_grid (const TwGrid *grid)
{
  TwSmallBoard board = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    board |= (TwSmallBoard) grid->cells[cell] << TW_SMALL_BITS * cell;

  return grid->height > grid->width ? tw_small_board_transpose (board, tw_grid_get_size (grid))
                                    : board;
}

TwDirection
tw_small_board_turn_move (const TwGrid *grid, TwDirection move)
{
  return grid->height > grid->width ? TW_DIRECTION_LEFT - move : move;
}

static guint32
pack (TwLine line, guint length)
{
  guint32 cells = 0;

  for (guint i = 0; i < length; i++)
    cells |= tw_line_get (line, i) << TW_SMALL_BITS * i;
  return cells;
}

void
tw_small_line_learn (TwSmallLine *line, guint32 cells, guint length)
{
  TwLine wide = 0;
  guint64 gain = 0;

  for (guint i = 0; i < length; i++)
    wide |= (TwLine) tw_small_board_get (cells, i) << 8 * i;

  line->cells = cells | 1U << TW_SMALL_BITS * length;
  line->slid[0] = pack (tw_line_slide (wide, &gain), length);
  line->slid[1] = pack (
      tw_line_reverse (tw_line_slide (tw_line_reverse (wide, length), &(guint64){ 0 }), length),
      length);
  line->gain = (double) gain;

  /* Two equal merges must not pass for one higher. */
  line->made = gain != 0 ? g_bit_storage (gain) - 1 : 0;
  if (length == 4 && cells == (cells & TW_SMALL_MASK) * 0x204081 && gain != 0)
    line->made--;
}
