#include "tw-test.h"

#define N_RANDOM_BOARDS 20000

static const TwGame *const game = &tw_2048_game;

/* @row is the board, the direction, the board after, the gain, whether it moved and whether the
 * board was stuck. */
static void
check_slide (const char *const *row)
{
  TwPosition position = { .grid = tw_test_parse_grid (game, row[0]) };
  TwMove move = { .count = 1 };

  g_assert_true (tw_direction_parse (row[1], &move.direction, NULL));
  g_assert_cmpint (game->status (&position.grid) == TW_STATUS_OVER, ==, *row[5] == '1');
  g_assert_cmpint (game->slide (&position, move, NULL), ==, *row[4] == '1');
  tw_assert_grid (game, &position.grid, row[2]);
  g_assert_cmpuint (position.score, ==, g_ascii_strtoull (row[3], NULL, 10));
}

static void
test_slides (void)
{
  static const char *const rows[][6] = {
    { "2 2 2 2/4 4 4 0/2 2 4 0", "left", "4 4 0 0/8 4 0 0/4 4 0 0", "20", "1", "0" },
    { "2 2 2 2/4 4 4 0/2 2 4 0", "right", "0 0 4 4/0 0 4 8/0 0 4 4", "20", "1", "0" },
    { "2 0/0 4/2 8", "down", "0 0/0 4/4 8", "4", "1", "0" },
    { "2 4/0 0", "up", "2 4/0 0", "0", "0", "0" },
    { "2 4/4 2", "left", "2 4/4 2", "0", "0", "1" },
    { "281474976710656 281474976710656/0 0", "left", "562949953421312 0/0 0", "562949953421312",
      "1", "0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    check_slide (rows[i]);
}

static void
test_reference_slides (void)
{
  g_autofree char *path = tw_test_get_reference ("2048-moves.tsv");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (path == NULL)
    return;

  text = tw_test_read (path);
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines + 1), ==, 1180);
  for (guint i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) row = g_strsplit (lines[i], "\t", -1);

      check_slide ((const char *const *) row);
    }
}

static TwGrid
make_random_grid (TwRandom *random)
{
  TwGrid grid = { 0 };

  grid.width = (guint8) (2 + tw_random_below (random, 7));
  grid.height = (guint8) (2 + tw_random_below (random, 7));
  for (guint i = 0; i < tw_grid_count_cells (&grid); i++)
    grid.cells[i] = (guint8) tw_random_below (random, 5);
  return grid;
}

static guint64
sum_tiles (const TwGrid *grid)
{
  guint64 sum = 0;

  for (guint i = 0; i < tw_grid_count_cells (grid); i++)
    sum += game->cell_to_number (grid->cells[i]);
  return sum;
}

static void
test_tile_sum (void)
{
  const TwOptions options = tw_game_get_default_options (game);
  TwRandom random = { 1 };

  for (guint i = 0; i < N_RANDOM_BOARDS; i++)
    {
      TwPosition position = { .grid = make_random_grid (&random), .random = { i } };
      const guint64 before = sum_tiles (&position.grid);
      const gboolean moved = tw_game_apply (game, &options, &position, (TwMove){ i % 4, 1 }, NULL);
      const guint64 added = sum_tiles (&position.grid) - before;

      g_assert_true (moved ? added == 2 || added == 4 : added == 0);
    }
}

static TwGrid
turn_clockwise (TwGrid grid)
{
  TwGrid turned = { .width = grid.height, .height = grid.width };

  for (int y = 0; y < grid.height; y++)
    for (int x = 0; x < grid.width; x++)
      turned.cells[x * turned.width + grid.height - 1 - y] = grid.cells[y * grid.width + x];
  return turned;
}

static TwGrid
transpose (TwGrid grid)
{
  TwGrid transposed = { .width = grid.height, .height = grid.width };

  for (int y = 0; y < grid.height; y++)
    for (int x = 0; x < grid.width; x++)
      transposed.cells[x * transposed.width + y] = grid.cells[y * grid.width + x];
  return transposed;
}

static void
check_symmetry (TwGrid grid, TwDirection direction, TwGrid (*map) (TwGrid), TwDirection mapped)
{
  TwPosition plain = { .grid = grid };
  TwPosition image = { .grid = map (grid) };

  game->slide (&plain, (TwMove){ direction, 1 }, NULL);
  game->slide (&image, (TwMove){ mapped, 1 }, NULL);
  plain.grid = map (plain.grid);
  g_assert_true (tw_test_positions_equal (&plain, &image));
}

static void
test_symmetry (void)
{
  TwRandom random = { 2 };

  for (guint i = 0; i < N_RANDOM_BOARDS; i++)
    {
      const TwGrid grid = make_random_grid (&random);
      const TwDirection direction = i % TW_N_DIRECTIONS;

      check_symmetry (grid, direction, turn_clockwise, (direction + 1) % TW_N_DIRECTIONS);
      check_symmetry (grid, direction, transpose, TW_DIRECTION_LEFT - direction);
    }
}

static void
test_new_tiles (void)
{
  static const guint8 chances[] = { 0, 10, 50, 100 };
  const TwGrid start = tw_test_parse_grid (game, "0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 8");
  const guint n_draws = 100000;

  for (guint i = 0; i < G_N_ELEMENTS (chances); i++)
    {
      const TwOptions options = { { 4, 4 }, chances[i] };
      TwPosition position = { .random = { i } };
      guint by_cell[15] = { 0 };
      guint n_fours = 0;

      for (guint draw = 0; draw < n_draws; draw++)
        {
          TwSteps steps = { 0 };

          position.grid = start;
          game->replenish (&options, &position, &steps);
          g_assert_cmpuint (steps.items[0].to, <, G_N_ELEMENTS (by_cell));
          by_cell[steps.items[0].to]++;
          n_fours += steps.items[0].value == 2;
        }

      /* The 99.9th percentile for 14 degrees of freedom. */
      g_assert_cmpfloat (tw_test_chi_square (by_cell, G_N_ELEMENTS (by_cell)), <, 36.1);
      g_assert_cmpfloat_with_epsilon (100.0 * n_fours / n_draws, chances[i],
                                      chances[i] % 100 == 0 ? 1e-9 : 0.5);
    }
}

/* The first outputs of SplitMix64 for this seed, from a separate implementation. */
static void
test_generator (void)
{
  TwRandom random = { 1234567 };

  g_assert_cmpuint (tw_random_next (&random), ==, G_GUINT64_CONSTANT (6457827717110365317));
  g_assert_cmpuint (tw_random_next (&random), ==, G_GUINT64_CONSTANT (3203168211198807973));
  g_assert_cmpuint (tw_random_next (&random), ==, G_GUINT64_CONSTANT (9817491932198370423));
}

/* The values come from a separate implementation. If they change, old saves no longer replay. */
static void
test_pinned_game (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new_deal (game, 42);

  tw_assert_board (board, "0 0 0 0/2 0 0 0/0 0 0 2/0 0 0 0");
  tw_test_play_on (board, G_MAXUINT);
  tw_assert_board (board, "2 8 32 2/128 2 256 4/2 16 4 2/4 64 2 16");
  g_assert_cmpuint (tw_board_get_position (board)->score, ==, 3040);
  g_assert_cmpuint (tw_board_get_position (board)->moves, ==, 247);
}

static void
test_max_target (void)
{
  g_assert_cmpuint (game->max_target (&(TwOptions){ { 3, 3 }, 10 }), ==, 10);
  g_assert_cmpuint (game->max_target (&(TwOptions){ { 3, 3 }, 0 }), ==, 9);
  g_assert_cmpuint (game->max_target (&(TwOptions){ { 4, 4 }, 10 }), ==, 17);
  g_assert_cmpuint (game->max_target (&(TwOptions){ { 8, 8 }, 10 }), ==, 30);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/2048-rules/slides", test_slides);
  tw_test_add ("/2048-rules/reference-slides", test_reference_slides);
  tw_test_add ("/2048-rules/tile-sum", test_tile_sum);
  tw_test_add ("/2048-rules/symmetry", test_symmetry);
  tw_test_add ("/2048-rules/new-tiles", test_new_tiles);
  tw_test_add ("/2048-rules/generator", test_generator);
  tw_test_add ("/2048-rules/pinned-game", test_pinned_game);
  tw_test_add ("/2048-rules/max-target", test_max_target);
  return g_test_run ();
}
