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

/* Returns the points for those merges in @line that make a tile below @limit. */
static guint32
measure_gain (TwLine line, guint limit)
{
  guint64 gain = 0;

  /* The other tiles get values that nothing else has. */
  for (guint cell = 0; cell < 4; cell++)
    if (tw_line_get (line, cell) + 1 >= limit)
      line += (TwLine) (TW_BITBOARD_TOP_TILE * (cell + 1)) << (8 * cell);

  tw_line_slide (line, &gain);
  return (guint32) gain;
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
      const guint32 gain = measure_gain (line, side == 4 ? TW_BIG_TILE : G_MAXUINT);
      guint64 points = 0;
      const TwLine left = tw_line_slide (line, &points);
      const TwLine right = tw_line_slide (tw_line_reverse (line, side), &points);

      table->rows[row] = (TwRowSlide){
        .left = pack_row (left, side),
        .right = pack_row (tw_line_reverse (right, side), side),
        .gain = gain & G_MAXINT32,
        .passes_stage = side == 4 && measure_gain (line, TW_BIG_TILE + 1) > gain,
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

TwGrid
tw_bitboard_lower_grid (const TwGrid *grid)
{
  const guint top_tile = grid->width == 4 ? TW_BITBOARD_TOP_TILE : TOP_TILE_ON_3X3;
  TwGrid lowered = *grid;

  while (tw_grid_get_highest (&lowered) > top_tile)
    if (!close_highest_gap (&lowered))
      break;

  return lowered;
}

TwBitboard
tw_bitboard_from_grid (const TwGrid *grid)
{
  TwBitboard board = 0;

  for (guint row = 0; row < grid->height; row++)
    for (guint column = 0; column < grid->width; column++)
      board |= (TwBitboard) MIN (grid->cells[row * grid->width + column], TW_BITBOARD_TOP_TILE)
               << (16 * row + 4 * column);

  return board;
}
