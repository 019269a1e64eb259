#include "coach/puzzle/tw-puzzle-geometry.h"

#include "rules/tw-puzzle-rules.h"

void
tw_geometry_init (TwGeometry *self, TwSize size)
{
  const TwGrid shape = { .width = size.width, .height = size.height };

  *self = (TwGeometry){ .n_cells = tw_grid_count_cells (&shape) };
  for (guint blank = 0; blank < self->n_cells; blank++)
    {
      self->row[blank] = (guint8) (blank / size.width);
      self->column[blank] = (guint8) (blank % size.width);

      for (guint8 direction = 0; direction < TW_N_DIRECTIONS; direction++)
        {
          const int cell = tw_puzzle_find_moving_cell (&shape, (int) blank, direction);

          for (guint last = 0; cell >= 0 && last <= TW_NO_MOVE; last++)
            if (last != tw_direction_reverse (direction))
              {
                TwExits *exits = &self->exits[blank][last];

                exits->items[exits->count++] = (TwExit){ direction, (guint8) cell };
              }
        }
    }
}

gboolean
tw_puzzle_is_solved (const TwGrid *grid)
{
  return tw_puzzle_game.status (grid) == TW_STATUS_SOLVED;
}

TwEdge
tw_puzzle_get_edge (const TwGrid *grid)
{
  return grid->width <= grid->height ? (TwEdge){ 1, grid->width }
                                     : (TwEdge){ grid->width, grid->height };
}

void
tw_puzzle_cut_edge (TwGrid *grid)
{
  const guint top = tw_puzzle_get_edge (grid).step == 1;
  const guint left = !top;
  TwGrid rest = { .width = (guint8) (grid->width - left), .height = (guint8) (grid->height - top) };

  for (guint cell = 0; cell < tw_grid_count_cells (&rest); cell++)
    {
      const guint tile =
          grid->cells[(cell / rest.width + top) * grid->width + cell % rest.width + left];
      const guint home = tile - 1;

      if (tile != TW_BLANK)
        rest.cells[cell] =
            (guint8) ((home / grid->width - top) * rest.width + home % grid->width - left + 1);
    }
  *grid = rest;
}
