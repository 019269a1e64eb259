#include "coach/lessons/tw-appraisal-text.h"
#include "coach/lessons/tw-lesson-text.h"
#include "controller/tw-controller.h"
#include "tw-test-cli.h"
#include "tw-test-judge.h"
#include "tw-test-session.h"

static const TwKind classic = { &tw_2048_game, { { 4, 4 }, 10 } };

static TwLessons *
draw (const TwHistory *history)
{
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  int progress = 0;
  TwLessons *lessons = tw_lessons_draw (coach, history, (TwForm){ 0 }, &progress, NULL);

  g_assert_cmpint (progress, ==, TW_LESSONS_STEPS);
  return lessons;
}

static TwLessons *
draw_for (const char *board, const char *moves)
{
  g_autoptr (TwBoard) game = tw_test_board_new (&tw_2048_game, board);

  tw_test_play (game, moves);
  return draw (tw_board_get_history (game));
}

static void
assert_story (const TwLessons *lessons, const char *part)
{
  g_autofree char *story = tw_format_story (lessons);

  tw_assert_contains (story, part);
}

static void
test_losing_move_is_listed (void)
{
  g_autoptr (TwLessons) lessons = draw_for (TW_TEST_CRISIS, "R");
  const TwMoment *moment = &lessons->moments.items[0];

  g_assert_cmpuint (lessons->moments.count, ==, 1);
  g_assert_cmpint (moment->severity, ==, TW_SEVERITY_BLUNDER);
  g_assert_cmpint (moment->reason.kind, ==, TW_REASON_SURE_TILE);
  g_assert_cmpuint (moment->accepted, ==, 1U << TW_DIRECTION_DOWN);
  g_assert_cmpfloat (moment->chance, ==, 0);
  assert_story (lessons, "move 1");
}

static void
test_forced_move_is_not_blamed (void)
{
  g_autoptr (TwLessons) lessons = draw_for ("256 128 64 32/2 4 8 16/4 8 16 2/0 0 0 0", "D");
  g_autofree char *note = tw_format_move_note (lessons, 0, TW_DIRECTION_DOWN);

  g_assert_cmpuint (lessons->moments.count, ==, 0);
  g_assert_cmpstr (note, ==, "Move 1: Down was the only move");
  g_assert_false (lessons->is_rated);
}

/* After Left a 2 can be merged, and only a 4 ends the game. Down loses whatever comes. */
static void
test_bad_luck_is_not_blamed (void)
{
  const TwGrid grid =
      tw_test_parse_grid (&tw_2048_game, "256 128 64 16/8 32 8 4/16 64 4 2/0 128 16 8");
  g_autoptr (TwLessons) lessons = NULL;

  for (guint64 seed = 0; lessons == NULL; seed++)
    {
      g_autoptr (TwBoard) board = tw_board_new_for_grid (&tw_2048_game, 10, &grid, seed);

      tw_test_play (board, "L");
      if (tw_board_has_ended (board))
        lessons = draw (tw_board_get_history (board));
    }
  g_assert_cmpuint (lessons->moments.count, ==, 0);
  assert_story (lessons, "The new tile after move 1 was unlucky.");
}

static void
assert_well_formed (const TwLessons *lessons, guint n_moves)
{
  g_assert_cmpuint (lessons->notes->len, ==, n_moves);
  g_assert_cmpuint (lessons->outlook->len, ==, n_moves + 1);
  for (guint i = 0; i < lessons->moments.count; i++)
    {
      const TwMoment *moment = &lessons->moments.items[i];

      g_assert_cmpfloat (moment->better_chance, >, moment->chance);
      g_assert_true (moment->accepted & 1U << moment->reason.better);
      g_assert_false (moment->accepted & 1U << moment->reason.played);
      g_assert_cmpint (moment->reason.kind, !=, TW_REASON_NONE);
      g_assert_cmpfloat (g_array_index (lessons->outlook, double, moment->index), ==,
                         moment->better_chance);
      g_assert_true (i == 0 || moment->index > moment[-1].index);
    }
}

static TwHistory *
play (guint level, const TwKind *kind, guint max_moves)
{
  const TwManner manner = tw_ladder_get_manner (level);

  return tw_test_play_as (&manner, kind, 1, max_moves);
}

static void
test_review_repeats (void)
{
  g_autoptr (TwHistory) game = play (0, &classic, G_MAXUINT);
  g_autoptr (TwLessons) first = draw (game);
  g_autoptr (TwLessons) second = draw (game);

  assert_well_formed (first, tw_history_get_cursor (game));
  g_assert_true (first->is_rated);
  g_assert_cmpuint (first->moments.count, >, 0);
  g_assert_cmpuint (first->moments.count, ==, second->moments.count);
  g_assert_cmpuint (first->accuracy, ==, second->accuracy);
  for (guint i = 0; i < first->outlook->len; i++)
    g_assert_cmpfloat (g_array_index (first->outlook, double, i), ==,
                       g_array_index (second->outlook, double, i));
  for (guint i = 0; i < first->moments.count; i++)
    {
      g_autofree char *text = tw_format_moment (&first->moments.items[i]);
      g_autofree char *again = tw_format_moment (&second->moments.items[i]);

      g_assert_cmpstr (text, ==, again);
    }
}

static void
test_every_size_and_chance (void)
{
  static const TwOptions options[] = { { { 2, 2 }, 10 }, { { 3, 3 }, 0 },  { { 3, 3 }, 100 },
                                       { { 4, 3 }, 50 }, { { 5, 5 }, 10 }, { { 8, 8 }, 10 } };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (TwHistory) game = play (0, &(TwKind){ &tw_2048_game, options[i] }, 100);
      g_autoptr (TwLessons) lessons = draw (game);

      assert_well_formed (lessons, tw_history_get_cursor (game));
    }
}

static void
test_cancel (void)
{
  g_autoptr (TwHistory) game = play (0, &classic, 50);
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  int progress = 0;

  g_cancellable_cancel (cancellable);
  g_assert_null (tw_lessons_draw (coach, game, (TwForm){ 0 }, &progress, cancellable));
}

static void
test_hints (void)
{
  static const char *const hints[][2] = {
    { TW_TEST_CRISIS, "After Right, any new tile ends the game. Right: Loses." },
    { "0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0", "The moves hardly differ here." },
    { "2 2 4 2/8 16 8 4/32 64 128 64/4096 512 8 4",
      "After Left, two tiles of 4 can build the 8 that cascades to 256." },
    { "0 2 0 0/2 8 0 0/4 32 0 0/512 256 256 4",
      "Left makes 1024 certain in 2 moves. Right pulls your 512 out of its corner." },
    { "0 0 0 0/0 0 2 0/4 8 4 2/2 1024 256 64", "Up lifts your 1024 off its edge" },
    { "2 0 2 8/2 8 32 8/64 256 128 32/32 128 2 512", "Up makes 1024 certain in 5 moves." },
  };
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();

  for (guint i = 0; i < G_N_ELEMENTS (hints); i++)
    {
      const TwGrid grid = tw_test_parse_grid (&tw_2048_game, hints[i][0]);
      g_autofree char *text = NULL;
      TwAppraisal appraisal;

      g_assert_true (tw_appraise (coach, &classic, &grid, NULL, NULL, &appraisal));
      text = tw_format_appraisal (&appraisal);
      tw_assert_contains (text, hints[i][1]);
    }
}

static void
test_review_agrees_with_the_hint (void)
{
  g_autoptr (TwLessons) cascade = draw_for ("2 2 4 2/8 16 8 4/32 64 128 64/4096 512 8 4", "R");
  g_autoptr (TwLessons) corner = draw_for ("0 2 0 0/2 8 0 0/4 32 0 0/512 256 256 4", "R");

  g_assert_cmpint (cascade->moments.items[0].reason.kind, ==, TW_REASON_CASCADE);
  g_assert_cmpint (cascade->moments.items[0].reason.better, ==, TW_DIRECTION_LEFT);
  g_assert_cmpint (corner->moments.items[0].reason.kind, ==, TW_REASON_CORNER);
  g_assert_cmpint (corner->moments.items[0].reason.better, ==, TW_DIRECTION_LEFT);
}

static void
assert_step (const char *board, TwDirection move, const char *caption, TwCellSet cells)
{
  g_autoptr (TwHistory) line = tw_history_new (
      &tw_2048_game, &classic.options, &(TwPosition){ tw_test_parse_grid (&tw_2048_game, board) });
  g_autofree char *text = NULL;
  TwCellSet marked;

  g_assert_true (tw_history_play (line, (TwMove){ move, 1 }, NULL));
  tw_history_seek (line, 0);
  text = tw_format_step (line, &marked);
  g_assert_cmpstr (text, ==, caption);
  g_assert_cmphex (marked, ==, cells);
}

static void
test_step_marks_what_it_speaks_of (void)
{
  assert_step ("0 2 4 2/0 2 4 8/8 128 8 2/128 256 512 256", TW_DIRECTION_UP,
               "Up lines up two tiles of 128.", 1 << 9 | 1 << 12);
  assert_step ("0 0 0 64/0 0 0 0/0 0 0 0/64 0 0 0", TW_DIRECTION_UP, "Up lines up two tiles of 64.",
               1 << 3 | 1 << 12);
  assert_step ("0 0 0 0/0 0 0 0/0 0 0 2/8 0 8 4", TW_DIRECTION_LEFT,
               "Left merges the marked tiles into 16.", 1 << 12 | 1 << 14);
}

static void
test_story_owns_up_to_a_later_chance (void)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (guint8));
  TwLessons lessons = { .lost = TRUE, .aim = 9, .notes = notes, .moments.count = 2 };
  g_autofree char *once = NULL;
  g_autofree char *twice = NULL;

  lessons.moments.items[0] = (TwMoment){ .index = 402, .better_chance = 1 };
  lessons.moments.items[1] = (TwMoment){ .index = 467, .better_chance = 0.4 };
  once = tw_format_story (&lessons);
  g_assert_cmpstr (once, ==, "Your chance of 512 slipped away at move 403.");

  lessons.moments.items[1].better_chance = 1;
  twice = tw_format_story (&lessons);
  g_assert_cmpstr (twice, ==, "You let 512 slip at move 403, and again at move 468.");
}

static void
test_roomy_board_has_no_sure_tile (void)
{
  const TwGrid grid =
      tw_test_parse_grid (&tw_2048_game, "64 0 0 0 0/0 0 0 0 0/0 0 32 0 0/0 0 0 0 0/0 0 0 0 32");
  const TwSureTile sure = tw_sure_tile_find (&grid);

  g_assert_cmpint (tw_sure_tile_get_move (&sure), ==, -1);
}

static void
test_win_is_recognised (void)
{
  g_autoptr (TwLessons) lessons = draw_for ("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "L");

  assert_story (lessons, "You won, with 2048.");
}

static GPtrArray *
play_with_weakness (guint habit, guint n_games)
{
  const TwManner manner = tw_test_plant_weakness (habit);
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_history_free);

  for (guint i = 0; i < n_games; i++)
    g_ptr_array_add (games, tw_test_play_as (&manner, &classic, i, G_MAXUINT));
  return games;
}

static void
test_habit_is_named (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (GPtrArray) games = play_with_weakness (TW_HABIT_CORNER, TW_LEAST_HABIT_GAMES);
  TwHabitFinder *finder = tw_learning_get_habits (fixture->session->learning);
  g_auto (TwRun) run = { 0 };

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (TwBoard) board = NULL;
      g_auto (TwDetails) details;

      tw_habit_finder_refresh (finder);
      tw_test_wait_until (tw_habit_finder_get (finder) != NULL);
      g_assert_cmpuint (tw_habit_finder_get (finder)->n_games, ==, i);
      g_assert_cmpuint (tw_habit_finder_get (finder)->count, ==, 0);

      tw_details_init (&details, TW_ORIGIN_BOARD);
      board = tw_board_new (tw_history_copy (games->pdata[i]), &details);
      tw_library_add (fixture->session->library, board);
    }

  tw_habit_finder_refresh (finder);
  tw_test_wait_until (tw_habit_finder_get (finder) != NULL);
  g_assert_cmpuint (tw_habit_finder_get (finder)->count, >, 0);
  g_assert_cmpint (tw_habit_finder_get (finder)->items[0].kind, ==, TW_HABIT_CORNER);

  g_assert_true (tw_library_flush (fixture->session->library));
  run = tw_test_run_cli ("habits --json");
  g_assert_true (
      g_str_has_prefix (run.out, "{\"habit\":\"corner\",\"text\":\"Your largest tile was out"));
}

static void
test_command (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, TW_TEST_CRISIS);
  g_autoptr (TwSave) save = NULL;
  g_autofree char *text = NULL;
  g_auto (TwRun) run = { 0 };
  g_auto (GStrv) lines = NULL;

  tw_test_play (board, "R");
  save = tw_save_new_for_board (board);
  text = tw_save_to_text (save);
  tw_test_write ("game", text);
  run = tw_test_run_cli ("lessons --json game");
  lines = g_strsplit (run.out, "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 3);
  tw_assert_contains (lines[0], "\"move\":1,");
  tw_assert_contains (lines[0], "\"played\":\"right\",\"better\":\"down\",\"severity\":\"blunder\","
                                "\"reason\":\"sure-tile\",\"tile\":512,\"within\":");
  tw_assert_contains (lines[0], "\"text\":\"Down makes 512 certain");
  g_assert_true (g_str_has_prefix (lines[1], "{\"accuracy\":0,"));

  tw_test_write ("board", "3 3\n2 2 0\n0 0 0\n0 0 0\n0\n");
  tw_assert_cli_fails ("lessons board", 1, "no moves");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/lessons/losing-move-is-listed", test_losing_move_is_listed);
  tw_test_add ("/lessons/forced-move-is-not-blamed", test_forced_move_is_not_blamed);
  tw_test_add ("/lessons/bad-luck-is-not-blamed", test_bad_luck_is_not_blamed);
  tw_test_add ("/lessons/review-repeats", test_review_repeats);
  tw_test_add ("/lessons/every-size-and-chance", test_every_size_and_chance);
  tw_test_add ("/lessons/cancel", test_cancel);
  tw_test_add ("/lessons/hints", test_hints);
  tw_test_add ("/lessons/review-agrees-with-the-hint", test_review_agrees_with_the_hint);
  tw_test_add ("/lessons/step-marks-what-it-speaks-of", test_step_marks_what_it_speaks_of);
  tw_test_add ("/lessons/story-owns-up-to-a-later-chance", test_story_owns_up_to_a_later_chance);
  tw_test_add ("/lessons/roomy-board-has-no-sure-tile", test_roomy_board_has_no_sure_tile);
  tw_test_add ("/lessons/win-is-recognised", test_win_is_recognised);
  tw_fixture_add_test ("/lessons/habit-is-named", test_habit_is_named);
  tw_test_add ("/lessons/command", test_command);
  return g_test_run ();
}
