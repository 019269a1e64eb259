#include "coach/2048/tw-bitboard.h"

#include "coach/2048/tw-line.h"

#define HIGHEST_NEW_TILE 2

/* No game on nine cells gets further, so that network has seen nothing bigger. */
#define TOP_TILE_ON_3X3 10

static TwLine
unpack_row (guint row, guint side)
{
  TwLine line = 0;

  for (guint cell = 0; cell < side; cell++)
    line |= (TwLine) ((row >> (4 * cell)) & 0xf) << (8 * cell);

  return line;
}

static guint16
pack_row (TwLine line, guint side)
{
  guint row = 0;

  for (guint cell = 0; cell < side; cell++)
    row |= MIN (tw_line_get (line, cell), TW_BITBOARD_TOP_TILE) << (4 * cell);

  return (guint16) row;
}

TwSlideTable *
tw_slide_table_new (guint side)
{
  TwSlideTable *table;

  g_return_val_if_fail (side == 3 || side == 4, NULL);

  table = g_new0 (TwSlideTable, 1);
  table->side = side;
  table->cells = side == 4 ? 0x1111111111111111 : 0x011101110111;

  for (guint row = 0; row < 1u << (4 * side); row++)
    {
      const TwLine line = unpack_row (row, side);
      guint64 gain_of_both = 0;
      const TwLine left = tw_line_slide (line, &gain_of_both);
      const TwLine right = tw_line_slide (tw_line_reverse (line, side), &gain_of_both);

      table->rows[row] = (TwRowSlide){
        .left = pack_row (left, side),
        .right = pack_row (tw_line_reverse (right, side), side),
        .gain = (guint32) (gain_of_both / 2),
      };
    }

  return table;
}

/* Lowers the tiles above the highest missing value by one. */
static gboolean
close_highest_gap (TwGrid *grid)
{
  guint8 gap = tw_grid_get_highest (grid);

  while (gap > HIGHEST_NEW_TILE && tw_grid_find (grid, gap) >= 0)
    gap--;

  if (gap <= HIGHEST_NEW_TILE)
    return FALSE;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] > gap)
      grid->cells[cell]--;

  return TRUE;
}

gboolean
tw_bitboard_from_grid (const TwGrid *grid, TwBitboard *board)
{
  const guint top_tile = grid->width == 4 ? TW_BITBOARD_TOP_TILE : TOP_TILE_ON_3X3;
  TwGrid lowered = *grid;

  while (tw_grid_get_highest (&lowered) > top_tile)
    if (!close_highest_gap (&lowered))
      return FALSE;

  /* Training seldom gets from 16384 and 8192 to 32768, but often does the same one level down.
   * Shown the easier task, the network plays the harder one far better. */
  if (tw_grid_find (&lowered, TW_BITBOARD_TOP_TILE) >= 0 &&
      tw_grid_find (&lowered, TW_BITBOARD_TOP_TILE - 1) >= 0)
    close_highest_gap (&lowered);

  *board = 0;
  for (guint row = 0; row < grid->height; row++)
    for (guint column = 0; column < grid->width; column++)
      *board |= (TwBitboard) lowered.cells[row * grid->width + column] << (16 * row + 4 * column);

  return TRUE;
}
