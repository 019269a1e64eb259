#include "rules/tw-symmetry.h"

TwGrid
tw_symmetry_map_grid (TwSymmetry symmetry, const TwGrid *grid)
{
  const gboolean transposed = symmetry & TW_SYMMETRY_TRANSPOSE;
  TwGrid image = { transposed ? grid->height : grid->width,
                   transposed ? grid->width : grid->height };

  for (guint row = 0; row < grid->height; row++)
    for (guint column = 0; column < grid->width; column++)
      {
        const guint x = symmetry & TW_SYMMETRY_MIRROR ? grid->width - 1 - column : column;
        const guint y = symmetry & TW_SYMMETRY_FLIP ? grid->height - 1 - row : row;

        image.cells[transposed ? x * image.width + y : y * image.width + x] =
            grid->cells[row * grid->width + column];
      }
  return image;
}

TwDirection
tw_symmetry_map_direction (TwSymmetry symmetry, TwDirection direction)
{
  if (symmetry & (tw_direction_is_sideways (direction) ? TW_SYMMETRY_MIRROR : TW_SYMMETRY_FLIP))
    direction = tw_direction_reverse (direction);

  /* Up and Left change places, and so do Right and Down. */
  return symmetry & TW_SYMMETRY_TRANSPOSE ? TW_DIRECTION_LEFT - direction : direction;
}
