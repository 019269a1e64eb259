/* The dailies, the course as data, and tilewise-cli exercise. test-proofs.c has the proofs. */

#include "coach/exercises/tw-exercise-text.h"
#include "coach/lessons/tw-habits.h"
#include "controller/tw-controller.h"
#include "learning/tw-course.h"
#include "tw-test-cli.h"

#define N_SEEDS_PER_ROUND 10

/* Players compare their results, so a change here needs a very good reason. */
static void
test_dailies_are_pinned (void)
{
  static const struct
  {
    const char *date;
    TwGameId game;
    const char *board;
    const char *task;
    const char *deal;
  } cases[] = {
    { "2027-01-01", TW_GAME_2048, "0 2 16 32/0 8 32 128/2 4 64 512/0 4 16 64",
      "Get the 512 into a corner in 2 moves.", "0 2 0 0/0 0 0 0/0 0 0 0/2 0 0 0" },
    { "2027-01-02", TW_GAME_2048, "64 16 2 4/128 256 16 4/512 16 4 0/16 8 2 2",
      "Merge the 16 in the corner in 4 moves, without moving the 512.",
      "0 0 0 0/0 2 0 2/0 0 0 0/0 0 0 0" },
    { "2027-01-03", TW_GAME_2048, "2 512 128 64/512 8 32 2/4 0 16 8/0 0 2 0",
      "Make 1024 in 2 moves.", "0 0 0 0/0 0 0 0/2 0 0 0/0 2 0 0" },
    { "2027-01-04", TW_GAME_2048, "32 512 256 128/16 128 64 32/8 32 16 2/4 8 0 4",
      "Survive 3 moves.", "0 0 0 0/0 2 0 0/0 0 0 0/0 0 2 0" },
    { "2027-01-01", TW_GAME_PUZZLE, "13 1 2 4/7 8 3 11/6 14 15 0/5 10 9 12",
      "Finish row 1 in 8 moves.", "2 3 4 15/1 11 12 14/6 10 8 13/5 9 7 0" },
    { "2027-01-02", TW_GAME_PUZZLE, "5 1 2 3/6 7 11 4/9 10 0 15/13 14 12 8",
      "Solve the puzzle in 14 moves.", "1 8 5 6/3 13 15 2/9 10 7 4/14 0 12 11" },
    { "2028-02-29", TW_GAME_PUZZLE, "1 2 3 4/5 6 10 7/9 14 0 15/11 12 13 8",
      "Finish row 2 in 7 moves.", "1 12 9 4/7 0 5 3/15 2 14 8/6 13 11 10" },
  };
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const TwGame *game = tw_game_get (cases[i].game);
      g_autofree char *line =
          g_strdup_printf ("exercise --json --game %s --daily %s", game->name, cases[i].date);
      g_autoptr (GPtrArray) printed = tw_test_run_cli_for_json (line);
      g_autoptr (TwToday) today = NULL;
      TwDate date;

      g_assert_true (tw_date_parse (cases[i].date, &date, NULL));
      today = tw_today_new (coach, game, date);
      tw_test_wait_until (tw_today_get_exercise (today) != NULL);
      tw_assert_grid (game, &tw_today_get_exercise (today)->start.grid, cases[i].board);
      tw_assert_text (tw_format_task (tw_today_get_exercise (today)), cases[i].task);
      tw_assert_grid (game, tw_today_get_deal (today), cases[i].deal);
      g_assert_cmpstr (json_object_get_string_member (printed->pdata[0], "board"), ==,
                       cases[i].board);
    }
}

static void
test_tiles_and_corners_vary (void)
{
  guint tiles = 0;
  guint corners = 0;

  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (TwExercise) exercise = tw_brief_fulfil (&(TwBrief){ TW_THEME_CORNER, seed }, NULL);

      tiles |= 1U << exercise->task.tile;
      corners |= 1U << exercise->task.cell;
    }
  g_assert_cmphex (tiles, ==, 2 * 16384 - 64);
  g_assert_cmpint (__builtin_popcount (corners), ==, 4);
}

static void
check_round (const TwChapter *chapter, TwBrief brief)
{
  g_autoptr (TwExercise) exercise = tw_brief_fulfil (&brief, NULL);
  const TwTask *task;

  g_assert_nonnull (exercise);
  task = &exercise->task;
  g_assert_true (tw_theme_get_game (task->theme) == chapter->game);
  g_assert_cmpint (exercise->help, ==, brief.help);

  if (task->theme == TW_THEME_STAGE)
    {
      const TwScheme scheme = tw_scheme_for_grid (&exercise->start.grid, task->span.order);

      g_assert_cmpuint (tw_scheme_count_finished (&scheme, &exercise->start.grid), >=,
                        brief.span.first);
      g_assert_false (tw_tile_set_is_home (&task->home, &exercise->start.grid));
      g_assert_true (brief.position.grid.width == 0 ||
                     tw_grid_equal (&brief.position.grid, &exercise->start.grid));
    }
  else if (brief.lowest != 0)
    {
      const guint tile = task->theme == TW_THEME_SURE_TILE ? task->tile : task->largest;

      g_assert_cmpuint (tile, >=, brief.lowest);
      g_assert_cmpuint (tile, <=, brief.highest);
    }
}

static void
test_every_round_has_exercises (void)
{
  const GPtrArray *course = tw_course_get ();

  for (guint i = 0; i < course->len; i++)
    {
      const TwChapter *chapter = course->pdata[i];

      g_test_message ("%s", chapter->name);
      g_assert_true (tw_course_find (chapter->name) == chapter);
      g_assert_nonnull (g_array_index (chapter->rounds, TwRound, 0).idea);
      for (guint j = 0; j < chapter->rounds->len; j++)
        {
          TwBrief brief = g_array_index (chapter->rounds, TwRound, j).brief;

          for (brief.seed = 0; brief.seed < tw_test_scale (N_SEEDS_PER_ROUND); brief.seed++)
            check_round (chapter, brief);
        }
    }
}

static void
test_every_habit_has_a_chapter (void)
{
  for (TwHabitKind kind = 0; kind < TW_N_HABITS; kind++)
    g_assert_nonnull (tw_course_find_for_habit (tw_habit_kind_to_string (kind)));
}

/* The lesson would be lost if the example could be done with another key. */
static void
test_fourth_key_is_needed (void)
{
  const GArray *rounds = tw_course_find ("fourth-key")->rounds;

  for (guint i = 0; i < rounds->len; i++)
    {
      g_autoptr (TwExercise) exercise =
          tw_brief_fulfil (&g_array_index (rounds, TwRound, i).brief, NULL);
      const TwDirection key =
          tw_direction_reverse (tw_stance_for_grid (&exercise->start.grid).edge);

      g_assert_cmphex (tw_node_get_right (tw_exercise_get_node (exercise, 0)), ==, 1U << key);
    }
}

/* Most of these would crash or hang only when a player came to them. */
static void
test_faults_in_the_course (void)
{
  static const char *const faults[][3] = {
    { "chess", "<round theme='row'/>", "chess" },
    { "2048", "<lesson/>", "Unexpected element" },
    { "2048", "Words", "Unexpected text" },
    { "2048", "", "no exercise" },
    { "2048", "<round theme='corner' count='0'/>", "no exercise" },
    { "2048", "<round theme='fly'/>", "fly" },
    { "2048", "<round theme='row'/>", "does not suit" },
    { "2048", "<round theme='better-move'/>", "does not suit" },
    { "2048", "<round theme='corner' help='some'/>", "some" },
    { "2048", "<round theme='corner' lowest='512' highest='256'/>", "lowest" },
    { "2048", "<round theme='corner' lowest='512'/>", "lowest" },
    { "puzzle", "<round theme='stage'/>", "stages" },
    { "puzzle", "<round theme='stage' first='3' end='3'/>", "stages" },
    { "puzzle", "<round theme='stage' end='10'/>", "stages" },
    { "puzzle", "<round theme='stage' end='5' board='1 2 3/4 5 6/7 0 8'/>", "stages" },
  };
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "<course><chapter game='%s' name='new'><title>New</title>%s</chapter></course>",
          faults[i][0], faults[i][1]);

      g_test_message ("%s", text);
      g_assert_null (tw_course_parse (text, &error));
      tw_assert_refused (&error, faults[i][2]);
    }
}

static void
check_printed (JsonObject *object, const TwBrief *brief)
{
  g_autoptr (TwExercise) exercise = tw_brief_fulfil (brief, NULL);
  JsonArray *answers = json_object_get_array_member (object, "answers");
  guint right = 0;

  for (guint i = 0; i < json_array_get_length (answers); i++)
    {
      TwDirection move;

      g_assert_true (tw_direction_parse (json_array_get_string_element (answers, i), &move, NULL));
      right |= 1U << move;
    }
  g_assert_cmphex (right, ==, tw_node_get_right (tw_exercise_get_node (exercise, 0)));
  tw_assert_grid (tw_theme_get_game (brief->theme), &exercise->start.grid,
                  json_object_get_string_member (object, "board"));
  tw_assert_text (tw_format_task (exercise), json_object_get_string_member (object, "text"));
  g_assert_cmpstr (json_object_get_string_member (object, "theme"), ==,
                   tw_theme_names[brief->theme]);
  g_assert_cmpint (json_object_get_int_member (object, "rating"), ==, exercise->rating);
  g_assert_cmpint (json_object_get_int_member (object, "within"), ==, exercise->task.n_moves);
  if (brief->theme == TW_THEME_SURE_TILE)
    g_assert_cmpint (json_object_get_int_member (object, "tile"), ==, 1 << exercise->task.tile);
}

static void
test_command (void)
{
  g_autoptr (GPtrArray) mixed =
      tw_test_run_cli_for_json ("exercise --json --game puzzle --seed 0 --count 2");
  g_auto (TwRun) plain = tw_test_run_cli ("exercise --seed 1");

  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    {
      g_autofree char *line = g_strdup_printf (
          "exercise --json --theme %s --rating 900 --seed 7 --count 2", tw_theme_names[theme]);
      g_autoptr (GPtrArray) printed = tw_test_run_cli_for_json (line);

      g_assert_cmpuint (printed->len, ==, 2);
      for (guint i = 0; i < printed->len; i++)
        check_printed (printed->pdata[i], &(TwBrief){ theme, 7 + i, 900 });
    }

  check_printed (mixed->pdata[0], &(TwBrief){ TW_THEME_ROW, 0 });
  check_printed (mixed->pdata[1], &(TwBrief){ TW_THEME_BOARD, 1 });
  tw_assert_contains (plain.out, "Its estimated rating is ");
  g_assert_false (tw_test_exists ("tilewise"));
}

static void
test_command_errors (void)
{
  tw_assert_cli_fails ("exercise --theme fly", 1, "“fly” is not a theme");
  tw_assert_cli_fails ("exercise --theme stage", 1, "“stage” is not a theme");
  tw_assert_cli_fails ("exercise --theme row --game 2048", 1, "other game");
  tw_assert_cli_fails ("exercise --game chess", 1, "chess");
  tw_assert_cli_fails ("exercise --rating 599", 1, "--rating");
  tw_assert_cli_fails ("exercise --rating 2401", 1, "--rating");
  tw_assert_cli_fails ("exercise --count 0", 1, "--count");
  tw_assert_cli_fails ("exercise --seed x", 1, "--seed");
  tw_assert_cli_fails ("exercise --daily 2026-02-30", 1, "is not a date");
  tw_assert_cli_fails ("exercise --daily 2026-02-03 --seed 1", 2, "cannot be combined with --seed");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/exercises/dailies-are-pinned", test_dailies_are_pinned);
  tw_test_add ("/exercises/tiles-and-corners-vary", test_tiles_and_corners_vary);
  tw_test_add ("/exercises/every-round-has-exercises", test_every_round_has_exercises);
  tw_test_add ("/exercises/every-habit-has-a-chapter", test_every_habit_has_a_chapter);
  tw_test_add ("/exercises/fourth-key-is-needed", test_fourth_key_is_needed);
  tw_test_add ("/exercises/faults-in-the-course", test_faults_in_the_course);
  tw_test_add ("/exercises/command", test_command);
  tw_test_add ("/exercises/command-errors", test_command_errors);
  return g_test_run ();
}
