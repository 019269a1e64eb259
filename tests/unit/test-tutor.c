#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-tutor-text.h"
#include "tw-test-cli.h"

/* No goal is further than this, even across 10×10. */
#define LONGEST_STAGE 400

static TwGrid
deal (TwSize size, guint64 seed)
{
  return tw_game_deal (&tw_puzzle_game, &(TwOptions){ size, TW_SHUFFLE_FULL }, seed).grid;
}

static void
assert_stages_home (const TwGoal *goal, const TwGrid *grid)
{
  for (guint tile = 1; tile < tw_grid_count_cells (grid); tile++)
    if (tw_tile_set_has (&goal->finished, tile))
      g_assert_cmpuint (grid->cells[tile - 1], ==, tile);
}

/* Replays the solution by the rules, and looks at the finished stages after every move. Returns its
 * length. */
static guint
assert_solves (const TwGrid *start, TwSolveOrder order)
{
  TwGoal goal = tw_goal_find (start, order);
  g_autoptr (GByteArray) plan =
      tw_tutor_solve (start, order, tw_scheme_count_stages (&goal.scheme));
  TwPosition position = { .grid = *start };

  for (guint i = 0; i < plan->len; i++)
    {
      g_assert_true (i == 0 || plan->data[i] != tw_direction_reverse (plan->data[i - 1]));
      g_assert_true (tw_puzzle_game.slide (&position, (TwMove){ plan->data[i], 1 }, NULL));
      assert_stages_home (&goal, &position.grid);
      goal = tw_goal_follow (&goal, &position.grid);
    }
  g_assert_cmpint (tw_puzzle_game.status (&position.grid), ==, TW_STATUS_SOLVED);
  return plan->len;
}

static void
test_mean_length (void)
{
  const guint n_boards = 1000;
  guint total = 0;

  for (guint seed = 1; seed <= n_boards; seed++)
    {
      const TwGrid grid = deal ((TwSize){ 4, 4 }, seed);

      total += assert_solves (&grid, TW_SOLVE_BY_ROWS);
    }
  g_assert_cmpfloat ((double) total / n_boards, <=, 115);
}

static void
test_every_size (void)
{
  for (guint8 width = TW_MIN_SIDE; width <= TW_MAX_SIDE; width++)
    for (guint8 height = TW_MIN_SIDE; height <= TW_MAX_SIDE; height++)
      for (guint64 seed = 1; seed <= 5; seed++)
        {
          const TwGrid grid = deal ((TwSize){ width, height }, seed);

          assert_solves (&grid, seed % TW_N_SOLVE_ORDERS);
        }
}

static void
solve_arrangements (TwGrid grid, guint n_fixed)
{
  if (n_fixed == tw_grid_count_cells (&grid) && tw_puzzle_is_solvable (&grid))
    assert_solves (&grid, TW_SOLVE_BY_ROWS);

  for (guint i = n_fixed; i < tw_grid_count_cells (&grid); i++)
    {
      TwGrid next = grid;

      next.cells[n_fixed] = grid.cells[i];
      next.cells[i] = grid.cells[n_fixed];
      solve_arrangements (next, n_fixed + 1);
    }
}

/* The narrowest boards leave the least room for the trick. */
static void
test_every_position (void)
{
  static const TwSize sizes[] = { { 2, 2 }, { 2, 3 }, { 3, 2 }, { 2, 4 }, { 4, 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    solve_arrangements (tw_puzzle_get_goal (sizes[i]), 0);
}

/* A player who strays at random, and then asks for one move at a time, always gets on. */
static void
test_straying (void)
{
  for (guint64 seed = 1; seed <= 100; seed++)
    {
      TwGrid grid = deal ((TwSize){ 2 + seed % 4, 2 + seed / 4 % 4 }, seed);
      TwGoal goal = tw_goal_find (&grid, TW_SOLVE_BY_ROWS);

      for (guint strays = 60, followed = 0; goal.tile != 0;)
        {
          const gboolean stray = strays > 0 && g_random_int_range (0, 3) == 0;
          const guint stage = goal.stage;

          tw_puzzle_play (&grid, stray ? g_random_int_range (0, TW_N_DIRECTIONS) : goal.route[0]);
          goal = tw_goal_follow (&goal, &grid);
          strays -= stray;
          followed = stray || goal.stage > stage ? 0 : followed + 1;
          g_assert_true (stray || goal.stage >= stage);
          g_assert_cmpuint (followed, <, LONGEST_STAGE);
        }
    }
}

static void
test_goals (void)
{
  static const struct
  {
    const char *board;
    guint tile;
    guint target;
    const char *text;
  } cases[] = {
    { "0 1 3/4 2 5/7 8 6", 1, 0, "Bring 1 home, to row 1, column 1." },
    { "1 0 3 4/5 2 6 8/9 10 7 11", 2, 1, "Bring 2 home, to row 1, column 2." },
    { "1 2 3/0 4 5/7 8 6/10 11 9", 4, 3, "Bring 4 home, to row 2, column 1." },
    { "1 2 5/4 0 6/7 8 3", 2, 2, "Park 2 where 3 belongs." },
    { "1 5 2/4 0 6/7 8 3", 3, 5, "Bring 3 below 2, and leave 2 parked." },
    { "1 3 2/4 0 6/7 8 5", 3, 7, "First take 3 away, to row 3." },
    { "1 5 2/4 0 3/7 8 6", 2, 1,
      "Leave 3 where it is, bring the gap to where 2 belongs, and slide that in." },
    { "1 0 3/4 2 5/7 8 6", 2, 1, "Now slide 2 into the gap." },
    { "1 2/3 5/0 7/6 4", 3, 3, "Park 3 where 4 belongs." },
    { "1 2 3/5 0 7/8 6 4", 4, 6, "Park 4 where 7 belongs." },
    { "1 2 3/8 0 5/4 6 7", 7, 7, "Bring 7 to the right of 4, and leave 4 parked." },
    { "1 2 3/7 0 5/4 8 6", 7, 5, "First take 7 away, to column 3." },
    { "1 2 3/4 0 5/7 8 6", 5, 4, "Move 5, 6 and 8 around in a circle until they are home." },
    { "1 2/3 0", 0, 0, "Every tile is home." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TwGrid grid;
      TwGoal goal;
      g_autofree char *text = NULL;

      g_assert_true (tw_grid_parse_cells (&tw_puzzle_game, cases[i].board, &grid, NULL));
      goal = tw_goal_find (&grid, TW_SOLVE_BY_ROWS);
      text = tw_format_goal (&goal);
      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_cmpuint (goal.tile, ==, cases[i].tile);
      g_assert_cmpuint (goal.target, ==, cases[i].target);
    }
}

static void
test_command (void)
{
  tw_assert_cli_prints ("solve --method human --json '1 2 3/0 4 5'",
                        "{\"moves\":\"LL\",\"length\":2,\"optimal\":false,\"stages\":["
                        "{\"tiles\":[1,4],\"moves\":\"L\",\"text\":"
                        "\"Now slide 4 into the gap.\"},"
                        "{\"tiles\":[2,3,5],\"moves\":\"L\",\"text\":"
                        "\"Now slide 5 into the gap.\"}]}\n");
  tw_assert_cli_prints ("solve --method human --json '1 2/3 0'",
                        "{\"moves\":\"\",\"length\":0,\"optimal\":true,\"stages\":["
                        "{\"tiles\":[1,2,3],\"moves\":\"\",\"text\":\"Already home.\"}]}\n");
  tw_assert_cli_prints (
      "solve --method human '1 2 3/4 0 5/7 8 6'",
      "LU\nMove 5, 6 and 8 around in a circle until they are home. "
      "They are already in the right order, so turning them is all it takes.\n  LU\n"
      "The tutor’s solution: 2 moves\n");
  tw_assert_cli_prints ("solve --method shortest '1 0/3 2'", "U\nShortest solution: 1 move\n");
  tw_assert_cli_fails ("solve --method human '2 1 3/4 5 6/7 8 0'", 1, "cannot be solved");
  tw_assert_cli_fails ("solve --method robot '1 0/3 2'", 1, "“robot” is neither");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/tutor/every-size", test_every_size);
  tw_test_add ("/tutor/every-position", test_every_position);
  tw_test_add ("/tutor/mean-length", test_mean_length);
  tw_test_add ("/tutor/straying", test_straying);
  tw_test_add ("/tutor/goals", test_goals);
  tw_test_add ("/tutor/command", test_command);
  return g_test_run ();
}
