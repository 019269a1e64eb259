#include "coach/players/tw-shape.h"

#include "rules/tw-2048-rules.h"

/* As differences of exponents. */
#define BURYING_RATIO 3
#define HIGHEST_SMALL_TILE 3

gboolean
tw_shape_slide (const TwGrid *grid, TwDirection direction, TwGrid *after)
{
  TwPosition position = { .grid = *grid };
  const gboolean moved = tw_2048_game.slide (&position, (TwMove){ direction, 1 }, NULL);

  *after = position.grid;
  return moved;
}

guint
tw_shape_get_legal (const TwGrid *grid)
{
  guint legal = 0;
  TwGrid after;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (tw_shape_slide (grid, direction, &after))
      legal |= 1U << direction;
  return legal;
}

TwCellSet
tw_shape_find_all (const TwGrid *grid, guint8 value)
{
  TwCellSet cells = 0;

  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] == value)
      cells |= tw_cell_set_of (cell);
  return cells;
}

TwCellSet
tw_shape_find_buried (const TwGrid *grid)
{
  TwCellSet cells = 0;

  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    {
      const guint8 value = grid->cells[cell];
      gboolean buried = value > 0 && value <= HIGHEST_SMALL_TILE;

      for (TwDirection direction = 0; buried && direction < TW_N_DIRECTIONS; direction++)
        {
          const int neighbour = tw_grid_get_neighbour (grid, cell, direction);

          buried = neighbour < 0 || grid->cells[neighbour] >= value + BURYING_RATIO;
        }
      if (buried)
        cells |= tw_cell_set_of (cell);
    }
  return cells;
}

/* Returns the cells from which @steps bring tiles to @cells. */
static TwCellSet
trace_back (const TwSteps *steps, TwCellSet cells)
{
  TwCellSet origins = 0;
  TwCellSet reached = 0;

  for (const TwStep *step = steps->items; step < steps->items + steps->count; step++)
    if (step->kind == TW_STEP_SLIDE && (cells & tw_cell_set_of (step->to)))
      {
        origins |= tw_cell_set_of (step->from);
        reached |= tw_cell_set_of (step->to);
      }

  return origins | (cells & ~reached);
}

guint8
tw_shape_find_merge (const TwGrid *grid, TwDirection direction, TwCellSet *cells)
{
  TwPosition position = { .grid = *grid };
  const TwStep *highest = NULL;
  TwSteps steps;

  steps.count = 0;
  *cells = 0;
  if (!tw_2048_game.slide (&position, (TwMove){ direction, 1 }, &steps))
    return 0;

  for (const TwStep *step = steps.items; step < steps.items + steps.count; step++)
    if (step->kind == TW_STEP_MERGE && (highest == NULL || step->value > highest->value))
      highest = step;
  if (highest == NULL)
    return 0;

  *cells = trace_back (&steps, tw_cell_set_of (highest->to));
  return highest->value - 1;
}

TwCellSet
tw_shape_find_origins (const TwGrid *grid, TwDirection direction, TwCellSet cells)
{
  TwSteps steps;

  steps.count = 0;
  tw_2048_game.slide (&(TwPosition){ .grid = *grid }, (TwMove){ direction, 1 }, &steps);
  return trace_back (&steps, cells);
}

TwCellSet
tw_shape_find_edge (const TwGrid *grid, TwDirection edge)
{
  TwCellSet cells = 0;

  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    if (tw_grid_get_neighbour (grid, cell, edge) < 0)
      cells |= tw_cell_set_of (cell);
  return cells;
}

guint8
tw_shape_find_pair (const TwGrid *grid, TwCellSet *cells)
{
  TwCellSet upright;
  const guint8 in_column = tw_shape_find_merge (grid, TW_DIRECTION_UP, &upright);
  const guint8 in_row = tw_shape_find_merge (grid, TW_DIRECTION_LEFT, cells);

  if (in_column > in_row)
    *cells = upright;
  return MAX (in_row, in_column);
}

/* A tile of @value stands at @cell. A merge leaves the next on either of its two cells. */
static void
follow_cascade (const TwGrid *grid, int cell, guint8 value, TwCascade so_far, TwCascade *best)
{
  if (so_far.last > best->last || (so_far.last == best->last && so_far.first > best->first))
    *best = so_far;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      const int other = tw_grid_get_neighbour (grid, cell, direction);

      if (other >= 0 && grid->cells[other] == value && !(so_far.cells & tw_cell_set_of (other)))
        {
          const TwCascade longer = { so_far.first != 0 ? so_far.first : value + 1, value + 1,
                                     so_far.cells | tw_cell_set_of (other) };

          follow_cascade (grid, cell, value + 1, longer, best);
          follow_cascade (grid, other, value + 1, longer, best);
        }
    }
}

TwCascade
tw_shape_find_cascade (const TwGrid *grid)
{
  TwCascade best = { 0 };

  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != 0)
      follow_cascade (grid, cell, grid->cells[cell], (TwCascade){ .cells = tw_cell_set_of (cell) },
                      &best);
  return best;
}

TwCellSet
tw_shape_find_neighbours (const TwGrid *grid, guint8 value, guint8 other)
{
  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    for (TwDirection direction = 0; grid->cells[cell] == value && direction < TW_N_DIRECTIONS;
         direction++)
      {
        const int beside = tw_grid_get_neighbour (grid, cell, direction);

        if (beside >= 0 && grid->cells[beside] == other)
          return tw_cell_set_of (cell) | tw_cell_set_of (beside);
      }
  return 0;
}
