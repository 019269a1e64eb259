#include "rules/tw-grid.h"

#include <string.h>

gboolean
tw_grid_equal (const TwGrid *a, const TwGrid *b)
{
  return tw_size_equal (tw_grid_get_size (a), tw_grid_get_size (b)) &&
         a->arrangement == b->arrangement &&
         memcmp (a->cells, b->cells, tw_grid_count_cells (a)) == 0;
}

guint
tw_grid_count_empty (const TwGrid *grid)
{
  guint count = 0;

  for (guint i = 0; i < tw_grid_count_cells (grid); i++)
    count += grid->cells[i] == 0;
  return count;
}

guint8
tw_grid_get_highest (const TwGrid *grid)
{
  guint8 highest = 0;

  for (guint i = 0; i < tw_grid_count_cells (grid); i++)
    highest = MAX (highest, grid->cells[i]);
  return highest;
}

gboolean
tw_grid_has_highest_in_corner (const TwGrid *grid)
{
  const guint8 *top = grid->cells;
  const guint8 *bottom = grid->cells + tw_grid_count_cells (grid) - grid->width;
  const int right = grid->width - 1;

  return MAX (MAX (top[0], top[right]), MAX (bottom[0], bottom[right])) ==
         tw_grid_get_highest (grid);
}

int
tw_grid_find (const TwGrid *grid, guint8 value)
{
  const guint8 *found = memchr (grid->cells, value, tw_grid_count_cells (grid));

  return found != NULL ? (int) (found - grid->cells) : -1;
}

int
tw_grid_get_neighbour (const TwGrid *grid, int cell, TwDirection direction)
{
  const int row = cell / grid->width;
  const int column = cell % grid->width;

  switch (direction)
    {
    case TW_DIRECTION_UP:
      return row > 0 ? cell - grid->width : -1;
    case TW_DIRECTION_RIGHT:
      return column + 1 < grid->width ? cell + 1 : -1;
    case TW_DIRECTION_DOWN:
      return row + 1 < grid->height ? cell + grid->width : -1;
    case TW_DIRECTION_LEFT:
      return column > 0 ? cell - 1 : -1;
    default:
      g_return_val_if_reached (-1);
    }
}
