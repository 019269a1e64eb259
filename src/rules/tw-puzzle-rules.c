#include "rules/tw-puzzle-rules.h"

#include "rules/tw-error.h"

#include <glib/gi18n.h>

/* Move counts on 4×4, which scale_to_board() carries over to other sizes. */
#define EASY_SHUFFLE_MOVES 16
#define MEDIUM_SHUFFLE_MOVES 48
#define TOP_RATING_MOVES 120
#define GOOD_RATING_MOVES 200

/* The work in a puzzle grows with the number of tiles times the distance each must travel. */
static guint
scale_to_board (guint moves, TwSize size)
{
  return moves * size.width * size.height * (size.width + size.height) / (4 * 4 * (4 + 4));
}

TwGrid
tw_puzzle_get_goal (TwSize size)
{
  return tw_arrangement_get_goal (TW_ARRANGEMENT_GAP_LAST, size);
}

/* A sideways move keeps the order of the tiles. A vertical one takes a tile past width − 1 others
 * and the blank one row on, so the parity of this sum never changes. */
static int
measure_parity (const TwGrid *grid)
{
  const guint n_cells = tw_grid_count_cells (grid);
  const int rows_below_blank = grid->height - 1 - tw_grid_find (grid, 0) / grid->width;
  int sum = rows_below_blank * (grid->width - 1);

  for (guint i = 0; i < n_cells; i++)
    for (guint j = i + 1; j < n_cells; j++)
      sum += grid->cells[j] != 0 && grid->cells[j] < grid->cells[i];
  return sum % 2;
}

gboolean
tw_puzzle_is_solvable (const TwGrid *grid)
{
  const TwGrid goal = tw_grid_get_goal (grid);

  return measure_parity (grid) == measure_parity (&goal);
}

static TwStatus
status (const TwGrid *grid)
{
  const TwGrid goal = tw_grid_get_goal (grid);

  return tw_grid_equal (grid, &goal) ? TW_STATUS_SOLVED : TW_STATUS_PLAYING;
}

static gboolean
slide (TwPosition *position, TwMove move, TwSteps *steps)
{
  TwGrid *grid = &position->grid;
  int line[TW_MAX_SIDE + 1] = { tw_grid_find (grid, 0) };

  if (move.count == 0)
    return FALSE;

  for (guint i = 1; i <= move.count; i++)
    {
      line[i] = tw_grid_get_neighbour (grid, line[i - 1], tw_direction_reverse (move.direction));
      if (line[i] < 0)
        return FALSE;
    }

  for (guint i = 1; i <= move.count; i++)
    {
      tw_steps_add (steps, TW_STEP_SLIDE, line[i], line[i - 1], grid->cells[line[i]]);
      grid->cells[line[i - 1]] = grid->cells[line[i]];
      grid->cells[line[i]] = 0;
    }
  return TRUE;
}

static void
swap_cells (TwGrid *grid, guint a, guint b)
{
  const guint8 value = grid->cells[a];

  grid->cells[a] = grid->cells[b];
  grid->cells[b] = value;
}

/* Swapping tiles 1 and 2 pairs each unsolvable position with one solvable one, so the result
 * stays uniform. */
static void
shuffle_fully (TwPosition *position)
{
  TwGrid *grid = &position->grid;

  do
    {
      for (guint i = tw_grid_count_cells (grid) - 1; i > 0; i--)
        swap_cells (grid, i, tw_random_below (&position->random, i + 1));
      if (!tw_puzzle_is_solvable (grid))
        swap_cells (grid, (guint) tw_grid_find (grid, 1), (guint) tw_grid_find (grid, 2));
    }
  while (status (grid) == TW_STATUS_SOLVED);
}

static void
shuffle_by_moves (TwPosition *position, guint n_moves)
{
  int way_back = -1;

  for (guint made = 0; made < n_moves || status (&position->grid) == TW_STATUS_SOLVED;)
    {
      const TwDirection direction = tw_random_below (&position->random, TW_N_DIRECTIONS);

      if ((int) direction != way_back && slide (position, (TwMove){ direction, 1 }, NULL))
        {
          way_back = (int) tw_direction_reverse (direction);
          made++;
        }
    }
}

static void
deal (const TwOptions *options, TwPosition *position)
{
  const TwShuffle shuffle = options->variant % TW_N_SHUFFLES;
  const guint moves = shuffle == TW_SHUFFLE_EASY ? EASY_SHUFFLE_MOVES : MEDIUM_SHUFFLE_MOVES;

  position->grid = tw_puzzle_get_goal (options->size);

  if (shuffle == TW_SHUFFLE_FULL)
    shuffle_fully (position);
  else
    shuffle_by_moves (position, scale_to_board (moves, options->size));

  position->grid = tw_grid_rearrange (&position->grid, options->variant / TW_N_SHUFFLES);
}

static gboolean
check_tiles (const TwGrid *grid, GError **error)
{
  const guint n_cells = tw_grid_count_cells (grid);
  gboolean seen[TW_MAX_CELLS] = { FALSE };

  for (guint i = 0; i < n_cells; i++)
    {
      const guint tile = grid->cells[i];

      if (tile >= n_cells)
        return tw_refuse (error, _ ("%u is too high; this board has the tiles 1 to %u and one gap"),
                          tile, n_cells - 1);
      if (seen[tile] && tile == 0)
        return tw_refuse (error, _ ("The board has more than one gap"));
      if (seen[tile])
        return tw_refuse (error, _ ("Tile %u is on the board twice"), tile);
      seen[tile] = TRUE;
    }
  return TRUE;
}

static gboolean
recognise (const TwGrid *grid)
{
  return check_tiles (grid, NULL);
}

/* On some sizes, another goal has the other parity. Many papers put the gap first. */
static gboolean
validate (const TwGrid *grid, GError **error)
{
  TwGrid other = *grid;

  if (!check_tiles (grid, error))
    return FALSE;
  if (tw_puzzle_is_solvable (grid))
    return TRUE;

  other.arrangement = grid->arrangement == TW_ARRANGEMENT_GAP_LAST ? TW_ARRANGEMENT_GAP_FIRST
                                                                   : TW_ARRANGEMENT_GAP_LAST;
  if (!tw_puzzle_is_solvable (&other))
    return tw_refuse (error, _ ("The board cannot be solved until any two tiles are swapped"));
  if (other.arrangement == TW_ARRANGEMENT_GAP_FIRST)
    return tw_refuse (error, _ ("The board is solvable only with the gap first. Choose that goal, "
                                "or swap any two tiles"));

  return tw_refuse (
      error,
      _ ("The board is solvable only with the gap last. Choose that goal, or swap any two tiles"));
}

static guint64
cell_to_number (guint8 cell)
{
  return cell;
}

static gboolean
number_to_cell (guint64 number, guint8 *cell, GError **error)
{
  /* One more than the highest tile can stand for the blank. */
  if (number > TW_MAX_CELLS)
    {
      g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

      return tw_refuse (error, _ ("%s is too high for a tile of the puzzle"), text);
    }

  *cell = (guint8) number;
  return TRUE;
}

static gboolean
move_for_cell (const TwGrid *grid, int cell, TwMove *move)
{
  const int blank = tw_grid_find (grid, 0);
  const int down = blank / grid->width - cell / grid->width;
  const int right = blank % grid->width - cell % grid->width;

  if ((down == 0) == (right == 0))
    return FALSE;

  if (down != 0)
    move->direction = down > 0 ? TW_DIRECTION_DOWN : TW_DIRECTION_UP;
  else
    move->direction = right > 0 ? TW_DIRECTION_RIGHT : TW_DIRECTION_LEFT;
  move->count = (guint8) ABS (down + right);
  return TRUE;
}

static const char *
rate (TwSize size, guint moves)
{
  if (moves <= scale_to_board (TOP_RATING_MOVES, size))
    return _ ("Masterful!");
  if (moves <= scale_to_board (GOOD_RATING_MOVES, size))
    return _ ("Well Done!");
  return _ ("Steady Work!");
}

static char *
describe_variant (guint8 variant)
{
  static const char *const names[] = {
    [TW_SHUFFLE_EASY] = N_ ("Easy shuffle"),
    [TW_SHUFFLE_MEDIUM] = N_ ("Medium shuffle"),
    [TW_SHUFFLE_FULL] = N_ ("Full shuffle"),
  };

  static const char *const goals[] = {
    [TW_ARRANGEMENT_GAP_FIRST] = N_ ("Gap first"), [TW_ARRANGEMENT_SNAKE] = N_ ("Snake")
  };
  const char *goal = goals[variant / TW_N_SHUFFLES];

  return g_strjoin (" · ", _ (names[variant % TW_N_SHUFFLES]), goal != NULL ? _ (goal) : NULL,
                    NULL);
}

const TwGame tw_puzzle_game = {
  .id = TW_GAME_PUZZLE,
  .name = "puzzle",
  .title = N_ ("Sliding Puzzle"),
  .example = "1 2 3/4 0 6/7 5 8",
  .ranking = TW_RANKING_TIME,
  .is_timed = TRUE,
  .takes_pictures = TRUE,
  .has_one_blank = TRUE,
  .max_side = TW_MAX_SIDE,
  .default_variant = TW_SHUFFLE_FULL,
  .max_variant = TW_N_SHUFFLES * TW_N_ARRANGEMENTS - 1,
  .variants_per_goal = TW_N_SHUFFLES,
  .deal = deal,
  .validate = validate,
  .slide = slide,
  .status = status,
  .cell_to_number = cell_to_number,
  .number_to_cell = number_to_cell,
  .describe_variant = describe_variant,
  .move_for_cell = move_for_cell,
  .rate = rate,
  .recognise = recognise,
};
