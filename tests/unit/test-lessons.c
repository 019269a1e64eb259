#include "coach/lessons/tw-course.h"
#include "coach/lessons/tw-lesson-text.h"
#include "controller/tw-controller.h"
#include "tw-test-cli.h"
#include "tw-test-players.h"

#define PROOF_GAMES 300

static const TwKind classic = { &tw_2048_game, { { 4, 4 }, 10 } };

static TwLessons *
draw (const TwHistory *history)
{
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  int progress = 0;
  TwLessons *lessons = tw_lessons_draw (coach, history, &progress, NULL);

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
  g_assert_cmpint (moment->reason.kind, ==, TW_REASON_RISK);
  g_assert_cmpuint (moment->accepted, ==, 1U << TW_DIRECTION_DOWN);
  g_assert_cmpfloat (moment->chance, ==, 0);
  tw_assert_grid (&tw_2048_game, &moment->after_played,
                  "256 128 64 16/8 32 16 8/16 64 8 32/0 8 128 16");
  tw_assert_grid (&tw_2048_game, &moment->after_better,
                  "256 128 64 0/8 32 16 16/16 64 8 8/8 128 16 32");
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
      g_assert_cmpint (moment->n_followed > 0, ==, moment->reason.kind == TW_REASON_NONE);
      /* Slips in one crisis are one moment. */
      g_assert_true (i == 0 || moment->index > moment[-1].index + 15);
    }
}

static void
test_review_repeats (void)
{
  g_autoptr (TwHistory) game = tw_player_play (TW_PLAYER_MERGER, NULL, &classic, G_MAXUINT, 1);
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
      g_autofree char *text = tw_format_moment (first, &first->moments.items[i]);
      g_autofree char *again = tw_format_moment (second, &second->moments.items[i]);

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
      g_autoptr (TwHistory) game =
          tw_player_play (TW_PLAYER_RANDOM, NULL, &(TwKind){ &tw_2048_game, options[i] }, 500, 1);
      g_autoptr (TwLessons) lessons = draw (game);

      assert_well_formed (lessons, tw_history_get_cursor (game));
      g_assert_cmpint (lessons->is_exact, ==, options[i].size.width != 3);
    }
}

static void
test_cancel (void)
{
  g_autoptr (TwHistory) game = tw_player_play (TW_PLAYER_MERGER, NULL, &classic, 50, 1);
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  int progress = 0;

  g_cancellable_cancel (cancellable);
  g_assert_null (tw_lessons_draw (coach, game, &progress, cancellable));
}

static char *
appraise (const char *board, const double values[TW_N_DIRECTIONS])
{
  const TwGrid grid = tw_test_parse_grid (&tw_2048_game, board);
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  TwAdvice advice = { .in_points = TRUE };
  TwAppraisal appraisal;

  for (int direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      advice.values[direction] = values[direction];
      advice.legal[direction] = values[direction] > 0;
      advice.best = values[direction] > values[advice.best] ? direction : advice.best;
    }
  g_assert_true (tw_appraise (coach, &classic, &grid, &advice, NULL, &appraisal));
  return tw_format_appraisal (&appraisal);
}

/* The values are in the order up, right, down, left. */
static void
test_appraisals (void)
{
  static const char cornered[] = "128 16 4 0/2 0 0 0/0 0 2 0/0 0 0 0";
  g_autofree char *fatal = appraise (TW_TEST_CRISIS, (double[]){ 0, 1, 5000, 0 });
  g_autofree char *close =
      appraise ("0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0", (double[]){ 1000, 999, 998, 997 });
  g_autofree char *keeps = appraise (cornered, (double[]){ 995, 990, 1000, 996 });
  g_autofree char *must_leave = appraise (cornered, (double[]){ 700, 600, 1000, 700 });
  g_autofree char *breaks =
      appraise ("4 2 0 2/16 8 4 0/32 64 8 2/512 256 128 16", (double[]){ 1000, 998, 999, 997 });

  g_assert_cmpstr (fatal, ==, "Hint: Down. After Right, any new tile ends the game. Right: Loses.");
  tw_assert_contains (close, "The moves hardly differ here.");
  g_assert_cmpstr (keeps, ==,
                   "Hint: Left. Right pulls your 128 out "
                   "of its corner. Up: Fine. Right: Risky. Down: Risky.");
  tw_assert_contains (must_leave, "Hint: Down");
  g_assert_cmpstr (
      breaks, ==,
      "Hint: Down. After Up, the row of your "
      "512 can slide. After Down it is full and stays put. Up: Risky. Right: Fine. Left: Fine.");
}

/* The answer is the safest move, has the lesson's reason, and makes the next tile most often. */
static void
test_course_answers (gconstpointer data)
{
  const TwCourseLesson *lesson = data;
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();

  for (guint i = 0; i < lesson->length; i++)
    {
      const TwExercise exercise = tw_course_get_exercise (lesson, i);
      const double chance = tw_judge_try (&classic, &exercise.grid, exercise.answer, PROOF_GAMES);
      TwRisks risks;

      tw_risks_assess (coach, &classic, &exercise.grid, NULL, &risks);
      g_assert_cmpint (tw_reason_find (&exercise.grid, exercise.four_percent, &risks,
                                       exercise.mistake, exercise.answer)
                           .kind,
                       ==, lesson->reason);
      for (TwDirection other = 0; other < TW_N_DIRECTIONS; other++)
        if (other != exercise.answer && (tw_shape_get_legal (&exercise.grid) & 1U << other))
          {
            g_assert_cmpfloat (risks.soon[other], >=, risks.soon[exercise.answer]);
            g_assert_cmpfloat (tw_judge_try (&classic, &exercise.grid, other, PROOF_GAMES), <,
                               chance);
          }
    }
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
                                "\"reason\":\"risk\",\"text\":\"After Right");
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
  tw_test_add ("/lessons/appraisals", test_appraisals);
  tw_test_add ("/lessons/command", test_command);
  for (guint i = 0; i < TW_N_COURSE_LESSONS; i++)
    {
      g_autofree char *path = g_strconcat ("/lessons/course/", tw_course_lessons[i].name, NULL);

      if (tw_course_lessons[i].game == &tw_2048_game)
        g_test_add_data_func (path, &tw_course_lessons[i], test_course_answers);
    }
  return g_test_run ();
}
