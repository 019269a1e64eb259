#include "tw-test-players.h"

#include "rules/tw-symmetry.h"

#include <math.h>

#define SLIP_PERCENT 4
#define JUDGE TW_N_PLAYERS
#define LOST (-1e18)

typedef double (*RateFunc) (const TwGrid *grid);

const char *
tw_player_get_name (TwPlayer player)
{
  static const char *const names[TW_N_PLAYERS] = { "random", "circling", "key order", "merger",
                                                   "slope",  "snake",    "planner",   "engine" };

  return names[player];
}

static double
get_number (const TwGrid *grid, guint row, guint column)
{
  const guint8 cell = grid->cells[row * grid->width + column];

  return cell > 0 ? (double) (G_GUINT64_CONSTANT (1) << cell) : 0;
}

static double
rate_slope (const TwGrid *grid)
{
  double rating = 0;

  for (guint row = 0; row < grid->height; row++)
    for (guint column = 0; column < grid->width; column++)
      {
        const double here = get_number (grid, row, column);

        rating -= here * (row + column) + (here > 0 ? 12 : 0);
        if (column > 0)
          rating -= 2 * MAX (here - get_number (grid, row, column - 1), 0);
        if (row > 0)
          rating -= 2 * MAX (here - get_number (grid, row - 1, column), 0);
      }
  return rating;
}

static double
rate_snake (const TwGrid *grid)
{
  double weight = 1;
  double rating = 0;

  for (guint row = 0; row < grid->height; row++)
    for (guint step = 0; step < grid->width; step++, weight *= 0.6)
      {
        const double here = get_number (grid, row, row % 2 == 0 ? step : grid->width - 1 - step);

        rating += here * weight - (here > 0 ? 1.5 : 0);
      }
  return rating;
}

/* Big tiles along the top, like tiles side by side, and free cells. */
static double
rate_smoothness (const TwGrid *grid)
{
  double rating = 0;

  for (guint row = 0; row < grid->height; row++)
    for (guint column = 0; column < grid->width; column++)
      {
        const guint8 *cell = &grid->cells[row * grid->width + column];

        if (*cell == 0)
          continue;

        rating -= 8 + get_number (grid, row, column) * (2 * row + column) / 4;
        if (column > 0 && cell[-1] != 0)
          rating -= ABS (*cell - cell[-1]) * (*cell > cell[-1] ? *cell : 1);
        if (row > 0 && cell[-grid->width] != 0)
          rating -= ABS (*cell - cell[-grid->width]) * (*cell > cell[-grid->width] ? *cell : 1);
      }
  return rating;
}

static gboolean
slide (const TwKind *kind, const TwGrid *grid, int direction, TwPosition *after)
{
  *after = (TwPosition){ .grid = *grid };
  return kind->game->slide (after, (TwMove){ direction, 1 }, NULL);
}

/* Returns the best rating after one move. */
static double
look_ahead (const TwKind *kind, const TwGrid *grid, RateFunc rate)
{
  double most = LOST;
  TwPosition after;

  for (int direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      const double rating = slide (kind, grid, direction, &after) ? rate (&after.grid) : LOST;

      most = MAX (most, rating);
    }
  return most;
}

/* As it is and after the player's own next move, without a thought for the new tile. */
static double
rate_twice (const TwKind *kind, const TwGrid *grid, RateFunc rate)
{
  return rate (grid) + look_ahead (kind, grid, rate);
}

static double
rate_after_any_tile (const TwKind *kind, const TwGrid *grid)
{
  double sum = 0;
  guint n_empty = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] == 0)
      {
        TwGrid next = *grid;

        next.cells[cell] = 1;
        sum += look_ahead (kind, &next, rate_smoothness);
        n_empty++;
      }
  return sum / MAX (n_empty, 1);
}

static double
rate_move (TwPlayer player, const TwKind *kind, const TwPosition *position, int direction,
           const TwPosition *after, TwRandom *random)
{
  static const double key_order[] = { 3, 2, 1, 4 };

  switch ((int) player)
    {
    case TW_PLAYER_CIRCLING:
      return -(double) ((direction + 4 - position->moves % 4) % 4);
    case TW_PLAYER_KEY_ORDER:
      return key_order[direction];
    case TW_PLAYER_MERGER:
      return key_order[direction] + (double) after->score +
             (after->grid.cells[0] >= position->grid.cells[0] && direction != TW_DIRECTION_DOWN
                  ? 1e6
                  : 0);
    case TW_PLAYER_SLOPE:
      return rate_twice (kind, &after->grid, rate_slope);
    case TW_PLAYER_SNAKE:
      return rate_twice (kind, &after->grid, rate_snake);
    case JUDGE:
      return rate_twice (kind, &after->grid, rate_smoothness);
    case TW_PLAYER_PLANNER:
      return rate_after_any_tile (kind, &after->grid);
    default:
      return tw_random_below (random, 1000);
    }
}

int
tw_player_choose (TwPlayer player, TwCoach *coach, const TwKind *kind, const TwPosition *position,
                  TwRandom *random)
{
  const gboolean slips =
      (player == TW_PLAYER_SLOPE || player == TW_PLAYER_SNAKE || player == JUDGE) &&
      tw_random_below (random, 100) < SLIP_PERCENT;
  g_auto (TwAdvice) advice = { 0 };
  double most = -INFINITY;
  int best = -1;

  if (player == TW_PLAYER_ENGINE)
    {
      tw_coach_advise (coach, kind, &position->grid, (TwEffort){ .depth = 2 }, NULL, &advice);
      return advice.best;
    }

  for (int direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      TwPosition after;
      const double rating = slide (kind, &position->grid, direction, &after)
                                ? rate_move (slips ? TW_PLAYER_KEY_ORDER : player, kind, position,
                                             direction, &after, random)
                                : -INFINITY;

      if (rating > most)
        {
          most = rating;
          best = direction;
        }
    }
  return best;
}

void
tw_player_play_on (TwPlayer player, TwCoach *coach, TwHistory *history, guint max_moves,
                   guint64 seed)
{
  const TwKind kind = { tw_history_get_game (history), *tw_history_get_options (history) };
  TwRandom random = { ~seed };
  int direction;

  while (tw_history_get_cursor (history) < max_moves &&
         (direction = tw_player_choose (player, coach, &kind, tw_history_get_position (history),
                                        &random)) >= 0)
    tw_history_play (history, (TwMove){ direction, 1 }, NULL);
}

TwHistory *
tw_player_play (TwPlayer player, TwCoach *coach, const TwKind *kind, guint max_moves, guint64 seed)
{
  const TwPosition start = tw_game_deal (kind->game, &kind->options, seed);
  TwHistory *history = tw_history_new (kind->game, &kind->options, &start);

  tw_player_play_on (player, coach, history, max_moves, seed);
  return history;
}

/* The way of turning @grid in which the judge likes it best. */
static TwSymmetry
find_orientation (const TwGrid *grid)
{
  TwSymmetry best = TW_SYMMETRY_NONE;
  double most = LOST;

  for (TwSymmetry symmetry = 0; symmetry < TW_N_BOARD_SYMMETRIES; symmetry++)
    {
      const TwGrid image = tw_symmetry_map_grid (symmetry, grid);

      if (rate_smoothness (&image) > most)
        {
          most = rate_smoothness (&image);
          best = symmetry;
        }
    }
  return best;
}

double
tw_judge_try (const TwKind *kind, const TwGrid *grid, TwDirection first, guint n_games)
{
  const TwSymmetry symmetry = find_orientation (grid);
  const guint8 highest = tw_grid_get_highest (grid);
  TwRandom seeds = { 77 };
  guint n_made = 0;

  for (guint i = 0; i < n_games; i++)
    {
      TwPosition position = { .grid = tw_symmetry_map_grid (symmetry, grid),
                              .random = { tw_random_next (&seeds) } };
      int direction = (int) tw_symmetry_map_direction (symmetry, first);

      do
        tw_game_apply (kind->game, &kind->options, &position, (TwMove){ direction, 1 }, NULL);
      while (tw_grid_get_highest (&position.grid) == highest &&
             (direction = tw_player_choose (JUDGE, NULL, kind, &position, &seeds)) >= 0);
      n_made += tw_grid_get_highest (&position.grid) > highest;
    }
  return (double) n_made / n_games;
}
