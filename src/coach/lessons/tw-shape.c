#include "coach/lessons/tw-shape.h"

#include "rules/tw-2048-rules.h"

/* As differences of exponents. */
#define BURYING_RATIO 3
#define HIGHEST_SMALL_TILE 3

static double
weigh_line (const TwGrid *grid, int cell, TwDirection direction)
{
  double weight = 0;

  for (; cell >= 0; cell = tw_grid_get_neighbour (grid, cell, direction))
    weight += (double) tw_2048_game.cell_to_number (grid->cells[cell]);
  return weight;
}

int
tw_anchor_measure_distance (TwAnchor anchor, const TwGrid *grid, guint8 value)
{
  int least = -1;

  for (int cell = 0; cell < (int) tw_grid_count_cells (grid); cell++)
    {
      const int distance = ABS (cell / grid->width - anchor.corner / grid->width) +
                           ABS (cell % grid->width - anchor.corner % grid->width);

      if (grid->cells[cell] == value && (least < 0 || distance < least))
        least = distance;
    }
  return least;
}

TwAnchor
tw_anchor_find (const TwGrid *grid)
{
  const int last_row = (grid->height - 1) * grid->width;
  const TwAnchor by_rows[] = {
    { 0, TW_DIRECTION_RIGHT, TW_DIRECTION_DOWN },
    { grid->width - 1, TW_DIRECTION_LEFT, TW_DIRECTION_DOWN },
    { last_row, TW_DIRECTION_RIGHT, TW_DIRECTION_UP },
    { last_row + grid->width - 1, TW_DIRECTION_LEFT, TW_DIRECTION_UP },
  };
  TwAnchor best = by_rows[0];
  int least_distance = G_MAXINT;
  double most_weight = 0;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (by_rows); i++)
    {
      const TwAnchor row = by_rows[i / 2];
      const TwAnchor anchor = i % 2 == 0 ? row : (TwAnchor){ row.corner, row.away, row.along };
      const int distance = tw_anchor_measure_distance (anchor, grid, tw_grid_get_highest (grid));
      const double weight = weigh_line (grid, anchor.corner, anchor.along);

      if (distance < least_distance || (distance == least_distance && weight > most_weight))
        {
          best = anchor;
          least_distance = distance;
          most_weight = weight;
        }
    }
  return best;
}

gboolean
tw_anchor_holds_highest (TwAnchor anchor, const TwGrid *grid)
{
  return grid->cells[anchor.corner] == tw_grid_get_highest (grid);
}

TwCellSet
tw_anchor_get_line (TwAnchor anchor, const TwGrid *grid)
{
  TwCellSet line = 0;

  for (int cell = anchor.corner; cell >= 0; cell = tw_grid_get_neighbour (grid, cell, anchor.along))
    line |= tw_cell_set_of (cell);
  return line;
}

gboolean
tw_anchor_is_locked (TwAnchor anchor, const TwGrid *grid)
{
  guint8 previous = 0;

  for (int cell = anchor.corner; cell >= 0; cell = tw_grid_get_neighbour (grid, cell, anchor.along))
    {
      if (grid->cells[cell] == 0 || grid->cells[cell] == previous)
        return FALSE;
      previous = grid->cells[cell];
    }
  return TRUE;
}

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

guint
tw_shape_get_corner_keepers (const TwGrid *grid)
{
  const TwAnchor anchor = tw_anchor_find (grid);
  guint keepers = 0;
  TwGrid after;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (tw_anchor_holds_highest (anchor, grid) && tw_shape_slide (grid, direction, &after) &&
        after.cells[anchor.corner] >= grid->cells[anchor.corner])
      keepers |= 1U << direction;
  return keepers;
}

guint
tw_shape_get_line_breakers (const TwGrid *grid)
{
  const TwAnchor anchor = tw_anchor_find (grid);
  TwGrid after;

  return tw_anchor_is_locked (anchor, grid) && tw_shape_slide (grid, anchor.away, &after) &&
                 (tw_shape_find_all (&after, 0) & tw_anchor_get_line (anchor, grid)) != 0
             ? 1U << anchor.away
             : 0;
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

  for (const TwStep *step = steps.items; step < steps.items + steps.count; step++)
    if (step->kind == TW_STEP_SLIDE && step->to == highest->to)
      *cells |= tw_cell_set_of (step->from);
  return highest->value - 1;
}

/* Returns a cell with the highest value outside @used, beside @cell if there is such a one. */
static int
find_next_link (const TwGrid *grid, TwCellSet used, int cell, gboolean *beside)
{
  int next = -1;

  for (int other = 0; other < (int) tw_grid_count_cells (grid); other++)
    if (!(used & tw_cell_set_of (other)) &&
        grid->cells[other] > (next >= 0 ? grid->cells[next] : 0))
      next = other;

  for (TwDirection direction = 0; next >= 0 && direction < TW_N_DIRECTIONS; direction++)
    {
      const int neighbour = tw_grid_get_neighbour (grid, cell, direction);

      *beside = neighbour >= 0 && !(used & tw_cell_set_of (neighbour)) &&
                grid->cells[neighbour] == grid->cells[next];
      if (*beside)
        return neighbour;
    }
  return next;
}

guint
tw_shape_follow_chain (const TwGrid *grid, int *last, int *next)
{
  const TwAnchor anchor = tw_anchor_find (grid);
  TwCellSet used = 0;
  gboolean beside = TRUE;
  guint length = 0;

  *next = tw_anchor_holds_highest (anchor, grid) ? anchor.corner
                                                 : tw_grid_find (grid, tw_grid_get_highest (grid));
  for (; *next >= 0 && beside; length++)
    {
      *last = *next;
      used |= tw_cell_set_of (*last);
      *next = find_next_link (grid, used, *last, &beside);
    }
  return length;
}
