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
assert_stages_home (const TwGrid *grid, guint n_stages)
{
  for (guint i = 0; i < n_stages; i++)
    {
      const TwTutorStage stage = tw_tutor_get_stage (tw_grid_get_size (grid), i);

      for (guint j = 0; j < stage.n_tiles; j++)
        g_assert_cmpuint (grid->cells[stage.tiles[j] - 1], ==, stage.tiles[j]);
    }
}

/* Replays the solution by the rules, and looks at the finished stages after every move. */
static void
assert_solves (const TwGrid *start)
{
  TwGoal goal = tw_goal_find (start);
  g_autoptr (GByteArray) plan = tw_tutor_solve (start, tw_tutor_count_stages (goal.size));
  TwPosition position = { .grid = *start };

  for (guint i = 0; i < plan->len; i++)
    {
      g_assert_true (tw_puzzle_game.slide (&position, (TwMove){ plan->data[i], 1 }, NULL));
      assert_stages_home (&position.grid, goal.stage);
      goal = tw_goal_follow (&goal, &position.grid);
    }
  g_assert_cmpint (tw_puzzle_game.status (&position.grid), ==, TW_STATUS_SOLVED);
}

static void
test_every_size (void)
{
  for (guint8 width = TW_MIN_SIDE; width <= TW_MAX_SIDE; width++)
    for (guint8 height = TW_MIN_SIDE; height <= TW_MAX_SIDE; height++)
      for (guint64 seed = 1; seed <= 5; seed++)
        {
          const TwGrid grid = deal ((TwSize){ width, height }, seed);

          assert_solves (&grid);
        }
}

static void
solve_arrangements (TwGrid grid, guint n_fixed)
{
  if (n_fixed == tw_grid_count_cells (&grid) && tw_puzzle_is_solvable (&grid))
    assert_solves (&grid);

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
      TwGoal goal = tw_goal_find (&grid);

      for (guint strays = 60, followed = 0; goal.tile != 0;)
        {
          g_autoptr (GByteArray) way = tw_goal_plan (&goal, &grid);
          const gboolean stray = strays > 0 && g_random_int_range (0, 3) == 0;
          const guint stage = goal.stage;

          tw_puzzle_play (&grid, stray ? g_random_int_range (0, TW_N_DIRECTIONS) : way->data[0]);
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
    { "0 1 3/4 2 5/7 8 6", 1, 0, "Bring 1 to the top left corner." },
    { "1 0 3 4/5 2 6 8/9 10 7 11", 2, 1, "Bring 2 home, to the right of 1." },
    { "1 2 3/0 4 5/7 8 6/10 11 9", 4, 3, "Bring 4 home, below 1." },
    { "1 2 5/4 0 6/7 8 3", 2, 2, "Bring 2 to the top right corner, then 3 below it." },
    { "1 5 2/4 0 6/7 8 3", 3, 5, "Leave 2 where it is, and bring 3 below it." },
    { "1 3 2/4 0 6/7 8 5", 3, 7, "3 is stuck beside 2. Take it two rows down, then begin again." },
    { "1 5 2/4 0 3/7 8 6", 2, 1, "Bring the gap round, and slide 2 and 3 home together." },
    { "1 0 3/4 2 5/7 8 6", 2, 1, "Bring the gap round, and slide 2 and 3 home together." },
    { "1 2/3 5/0 7/6 4", 3, 3, "Bring 3 to the right end of row 2, then 4 below it." },
    { "1 2 3/5 0 7/8 6 4", 7, 3, "Bring 7 to where 4 belongs, then 4 to its right." },
    { "1 2 3/7 0 5/8 6 4", 4, 4, "Leave 7 where it is, and bring 4 to its right." },
    { "1 2 3/7 0 5/4 8 6", 4, 8,
      "4 is stuck below 7. Take it two columns to the right, then begin again." },
    { "1 2 3/4 0 5/7 8 6", 5, 4, "Move 5, 6 and 8 round in a circle until they are home." },
    { "1 2/3 0", 0, 0, "Every tile is home." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TwGrid grid;
      TwGoal goal;
      g_autofree char *text = NULL;

      g_assert_true (tw_grid_parse_cells (&tw_puzzle_game, cases[i].board, &grid, NULL));
      goal = tw_goal_find (&grid);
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
                        "{\"tiles\":[4,1],\"moves\":\"L\",\"text\":"
                        "\"Bring the gap round, and slide 1 and 4 home together.\"},"
                        "{\"tiles\":[2,3,5],\"moves\":\"L\",\"text\":"
                        "\"Move 2, 3 and 5 round in a circle until they are home.\"}]}\n");
  tw_assert_cli_prints ("solve --method human --json '1 2/3 0'",
                        "{\"moves\":\"\",\"length\":0,\"optimal\":true,\"stages\":["
                        "{\"tiles\":[1,2,3],\"moves\":\"\",\"text\":\"Already home.\"}]}\n");
  tw_assert_cli_prints ("solve --method human '1 2 3/4 5 6/7 0 8'",
                        "L\nMove 5, 6 and 8 round in a circle until they are home.\n  L\n"
                        "The tutor’s solution: 1 move\n");
  tw_assert_cli_prints ("solve --method shortest '1 0/3 2'", "U\nShortest solution: 1 move\n");
  tw_assert_cli_fails ("solve --method human '2 1/3 0'", 1, "cannot be solved");
  tw_assert_cli_fails ("solve --method robot '1 0/3 2'", 1, "“robot” is neither");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/tutor/every-size", test_every_size);
  tw_test_add ("/tutor/every-position", test_every_position);
  tw_test_add ("/tutor/straying", test_straying);
  tw_test_add ("/tutor/goals", test_goals);
  tw_test_add ("/tutor/command", test_command);
  return g_test_run ();
}
