#include "coach/2048/tw-heuristic.h"

#include <math.h>

/* The factors come from an evolutionary search over 5×5 games at depth 2, and are rounded. */
#define TILE_COST 34
#define UNMATCHED_COST 12
#define STEP_FACTOR 0.25
#define DISORDER_FACTOR 10
#define COST_PER_CELL_AT_HALF_RATING 8000

/* The cost of big tiles dwarfs that of small ones, yet it is small ones that fill the board. So a
 * crowded board loses a share of its rating, for the risk that lies beyond the search. */
#define FULL_BOARD_PENALTY 0.15
#define CELLS_TO_HALVE_PENALTY 3

/* Grows more slowly than the number on the tile, so that merging big tiles is a relief. */
static double
get_mass (double tile)
{
  return tile * tile * tile;
}

static double
get_height (double tile)
{
  return tile * tile * sqrt (tile);
}

/* Tiles are a burden, and more so next to tiles unlike them. Gaps between them do not count. */
static double
measure_clutter (TwLine line, guint length)
{
  double cost = 0;
  guint previous = 0;

  for (guint cell = 0; cell < length; cell++)
    {
      const guint tile = tw_line_get (line, cell);

      if (tile == 0)
        continue;

      cost += TILE_COST + get_mass (tile);
      if (tile != previous)
        cost += UNMATCHED_COST;
      if (previous != 0)
        cost += STEP_FACTOR * fabs (get_mass (tile) - get_mass (previous));

      previous = tile;
    }

  return cost;
}

/* How far the line is from only rising or only falling. This drives big tiles into a corner. */
static double
measure_disorder (TwLine line, guint length)
{
  double rise = 0;
  double fall = 0;

  for (guint cell = 1; cell < length; cell++)
    {
      const double step =
          get_height (tw_line_get (line, cell)) - get_height (tw_line_get (line, cell - 1));

      rise += MAX (step, 0);
      fall += MAX (-step, 0);
    }

  return MIN (rise, fall);
}

float
tw_heuristic_get_line_cost (TwLine line, guint length)
{
  return (float) (measure_clutter (line, length) +
                  DISORDER_FACTOR * measure_disorder (line, length));
}

double
tw_heuristic_rate (double cost, guint n_cells, guint n_empty)
{
  const double scale = (double) COST_PER_CELL_AT_HALF_RATING * n_cells;
  const double crowding = FULL_BOARD_PENALTY * exp2 (-(double) n_empty / CELLS_TO_HALVE_PENALTY);

  return 100 * scale / (scale + cost) * (1 - crowding);
}
