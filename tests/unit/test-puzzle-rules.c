#include "tw-test.h"

#define UNREACHED 0xff

static const TwGame *const game = &tw_puzzle_game;

static guint
factorial (guint n)
{
  guint product = 1;

  for (; n > 1; n--)
    product *= n;
  return product;
}

/* Numbers the arrangements of a grid from 0. */
static guint
rank (const TwGrid *grid)
{
  const guint n_cells = tw_grid_count_cells (grid);
  guint index = 0;

  for (guint i = 0; i < n_cells; i++)
    {
      index *= n_cells - i;
      for (guint j = i + 1; j < n_cells; j++)
        index += grid->cells[j] < grid->cells[i];
    }
  return index;
}

static TwGrid
unrank (TwSize size, guint index)
{
  TwGrid grid = { .width = size.width, .height = size.height };
  const guint n_cells = tw_grid_count_cells (&grid);

  for (guint i = n_cells; i-- > 0;)
    {
      grid.cells[i] = (guint8) (index % (n_cells - i));
      index /= n_cells - i;
      for (guint j = i + 1; j < n_cells; j++)
        grid.cells[j] = (guint8) (grid.cells[j] + (grid.cells[j] >= grid.cells[i]));
    }
  return grid;
}

/* Returns the distance from the goal of each arrangement, by breadth-first search. */
static GByteArray *
find_distances (TwSize size)
{
  const TwGrid goal = tw_puzzle_get_goal (size);
  const guint n_grids = factorial (tw_grid_count_cells (&goal));
  GByteArray *distances = g_byte_array_set_size (g_byte_array_new (), n_grids);
  g_autofree guint *queue = g_new (guint, n_grids);
  guint end = 0;

  memset (distances->data, UNREACHED, n_grids);
  distances->data[rank (&goal)] = 0;
  queue[end++] = rank (&goal);
  for (guint next = 0; next < end; next++)
    for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
      {
        TwPosition position = { .grid = unrank (size, queue[next]) };
        guint index;

        game->slide (&position, (TwMove){ direction, 1 }, NULL);
        index = rank (&position.grid);
        if (distances->data[index] == UNREACHED)
          {
            distances->data[index] = (guint8) (distances->data[queue[next]] + 1);
            queue[end++] = index;
          }
      }
  return distances;
}

static void
test_solvability (void)
{
  static const TwSize sizes[] = { { 2, 2 }, { 2, 3 }, { 3, 2 }, { 2, 4 }, { 4, 2 }, { 3, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GByteArray) distances = find_distances (sizes[i]);

      for (guint index = 0; index < distances->len; index++)
        {
          const TwGrid grid = unrank (sizes[i], index);

          g_assert_cmpint (tw_puzzle_is_solvable (&grid), ==, distances->data[index] != UNREACHED);
        }
    }
}

static void
test_distances (void)
{
  /* OEIS A089473 */
  static const guint expected[] = { 1,     2,     4,     8,     16,    20,    39,    62,
                                    116,   152,   286,   396,   748,   1024,  1893,  2512,
                                    4485,  5638,  9529,  10878, 16993, 17110, 23952, 20224,
                                    24047, 15578, 14560, 6274,  3910,  760,   221,   2 };
  g_autoptr (GByteArray) distances = find_distances ((TwSize){ 3, 3 });
  guint counts[UNREACHED + 1] = { 0 };

  for (guint i = 0; i < distances->len; i++)
    counts[distances->data[i]]++;
  g_assert_cmpmem (counts, sizeof expected, expected, sizeof expected);
  g_assert_cmpuint (counts[UNREACHED], ==, distances->len / 2);
}

static void
test_full_shuffle_is_uniform (void)
{
  const TwOptions options = { { 3, 2 }, TW_SHUFFLE_FULL };
  g_autoptr (GByteArray) distances = find_distances (options.size);
  guint by_rank[720] = { 0 };
  guint counts[359];
  guint n_counts = 0;

  for (guint seed = 0; seed < 200 * G_N_ELEMENTS (counts); seed++)
    {
      const TwPosition position = tw_game_deal (game, &options, seed);

      by_rank[rank (&position.grid)]++;
    }

  for (guint i = 0; i < G_N_ELEMENTS (by_rank); i++)
    {
      if (distances->data[i] == 0 || distances->data[i] == UNREACHED)
        g_assert_cmpuint (by_rank[i], ==, 0);
      else
        counts[n_counts++] = by_rank[i];
    }
  /* The 99.9th percentile for 358 degrees of freedom. */
  g_assert_cmpfloat (tw_test_chi_square (counts, n_counts), <, 446.4);
}

static void
test_shuffle_levels (void)
{
  g_autoptr (GByteArray) distances = find_distances ((TwSize){ 4, 2 });
  guint totals[TW_SHUFFLE_FULL + 1] = { 0 };

  for (guint level = 0; level < G_N_ELEMENTS (totals); level++)
    for (guint seed = 0; seed < 200; seed++)
      {
        const TwPosition deal = tw_game_deal (game, &(TwOptions){ { 4, 2 }, (guint8) level }, seed);

        totals[level] += distances->data[rank (&deal.grid)];
      }
  g_assert_cmpuint (totals[TW_SHUFFLE_EASY], <, totals[TW_SHUFFLE_MEDIUM]);
  g_assert_cmpuint (totals[TW_SHUFFLE_MEDIUM], <, totals[TW_SHUFFLE_FULL]);
}

/* The values come from a separate implementation, and a seed must keep giving them. */
static void
test_pinned_game (void)
{
  static const char *const deals[] = {
    [TW_SHUFFLE_EASY] = "1 6 2 4/5 3 7 8/9 14 12 10/13 0 15 11",
    [TW_SHUFFLE_MEDIUM] = "6 7 2 4/1 13 3 8/14 9 12 10/5 0 15 11",
    [TW_SHUFFLE_FULL] = "0 14 6 7/9 2 13 11/8 15 10 1/5 4 3 12",
  };
  g_autoptr (TwBoard) board =
      tw_board_new_deal (game, &(TwOptions){ { 5, 3 }, TW_SHUFFLE_FULL }, 42, TW_ORIGIN_SEED);

  for (guint level = 0; level < G_N_ELEMENTS (deals); level++)
    {
      const TwPosition deal = tw_game_deal (game, &(TwOptions){ { 4, 4 }, (guint8) level }, 42);

      tw_assert_grid (game, &deal.grid, deals[level]);
    }

  tw_assert_board (board, "11 8 6 0 10/13 14 7 2 9/1 5 4 3 12");
  tw_test_play (board, "U2R3D2L4");
  tw_assert_board (board, "8 6 2 10 0/11 14 7 3 9/13 1 5 4 12");
  g_assert_cmpuint (tw_board_get_position (board)->moves, ==, 11);
}

static void
test_clicks (void)
{
  const TwGrid grid = tw_test_parse_grid (game, "1 2 3 4/5 0 6 7/9 10 11 8");

  for (int cell = 0; cell < (int) tw_grid_count_cells (&grid); cell++)
    {
      const gboolean in_line = (cell / 4 == 1) != (cell % 4 == 1);
      TwPosition position = { .grid = grid };
      TwMove move;

      g_assert_cmpint (game->move_for_cell (&grid, cell, &move), ==, in_line);
      if (in_line)
        {
          g_assert_true (game->slide (&position, move, NULL));
          g_assert_cmpint (tw_grid_find (&position.grid, 0), ==, cell);
        }
    }
}

static void
test_rating (void)
{
  const TwSize usual = { 4, 4 };

  g_assert_cmpstr (game->rate (usual, 120), ==, "Masterful!");
  g_assert_cmpstr (game->rate (usual, 121), ==, "Well Done!");
  g_assert_cmpstr (game->rate (usual, 200), ==, "Well Done!");
  g_assert_cmpstr (game->rate (usual, 201), ==, "Steady Work!");
  g_assert_cmpstr (game->rate ((TwSize){ 5, 5 }, 201), ==, "Masterful!");
  g_assert_cmpstr (game->rate ((TwSize){ 3, 3 }, 120), ==, "Steady Work!");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/puzzle-rules/solvability", test_solvability);
  tw_test_add ("/puzzle-rules/distances", test_distances);
  tw_test_add ("/puzzle-rules/full-shuffle-is-uniform", test_full_shuffle_is_uniform);
  tw_test_add ("/puzzle-rules/shuffle-levels", test_shuffle_levels);
  tw_test_add ("/puzzle-rules/pinned-game", test_pinned_game);
  tw_test_add ("/puzzle-rules/clicks", test_clicks);
  tw_test_add ("/puzzle-rules/rating", test_rating);
  return g_test_run ();
}
