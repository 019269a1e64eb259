#include "coach/2048/tw-bitboard.h"

#include "coach/2048/tw-line.h"

#define SIDE 4
#define HIGHEST_NEW_TILE 2

static TwLine
unpack_row (guint row)
{
  TwLine line = 0;

  for (guint cell = 0; cell < SIDE; cell++)
    line |= (TwLine) ((row >> (4 * cell)) & 0xf) << (8 * cell);

  return line;
}

static guint16
pack_row (TwLine line)
{
  guint row = 0;

  for (guint cell = 0; cell < SIDE; cell++)
    row |= MIN (tw_line_get (line, cell), TW_BITBOARD_TOP_TILE) << (4 * cell);

  return (guint16) row;
}

/* Returns the points for those merges in @line that make a tile below @limit. */
static guint32
measure_gain (TwLine line, guint limit)
{
  guint64 gain = 0;

  /* The other tiles get values that nothing else has. */
  for (guint cell = 0; cell < SIDE; cell++)
    if (tw_line_get (line, cell) + 1 >= limit)
      line += (TwLine) (TW_BITBOARD_TOP_TILE * (cell + 1)) << (8 * cell);

  tw_line_slide (line, &gain);
  return (guint32) gain;
}

TwSlideTable *
tw_slide_table_new (TwSize size)
{
  const gboolean has_stages = size.width == SIDE && size.height == SIDE;
  TwSlideTable *table;

  g_return_val_if_fail (size.width <= SIDE && size.height <= SIDE, NULL);

  table = g_new0 (TwSlideTable, 1);
  table->size = size;
  for (guint row = 0; row < size.height; row++)
    table->cells |= (TwBitboard) (0x1111 >> (4 * (SIDE - size.width))) << (16 * row);

  for (guint row = 0; row < 1u << (4 * MAX (size.width, size.height)); row++)
    {
      const TwLine line = unpack_row (row);
      const guint32 gain = measure_gain (line, has_stages ? TW_BIG_TILE : G_MAXUINT);
      guint64 points = 0;
      const TwLine left = tw_line_slide (line, &points);
      const TwLine right = tw_line_slide (tw_line_reverse (line, SIDE), &points);

      table->rows[row] = (TwRowSlide){
        .left = pack_row (left),
        .right = pack_row (tw_line_reverse (right, SIDE)),
        .gain = gain & G_MAXINT32,
        .passes_stage = has_stages && measure_gain (line, TW_BIG_TILE + 1) > gain,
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
  /* No game gets further, so a network has seen nothing bigger. */
  const guint top_tile = MIN (tw_grid_count_cells (grid) + 1, TW_BITBOARD_TOP_TILE);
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
