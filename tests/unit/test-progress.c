/* The rating, the run of days, and the file that keeps them. */

#include "learning/tw-course.h"
#include "store/tw-training-file.h"
#include "tw-test.h"

#include <math.h>

/* From Glickman's “Example of the Glicko-2 system”, which rounds on the way. */
static void
test_glickmans_example (void)
{
  static const TwOpponent opponents[] = { { 1400, 30, TRUE }, { 1550, 100 }, { 1700, 300 } };
  const TwSkill skill = tw_skill_play_period ((TwSkill){ 1500, 200, 0.06 }, opponents, 3);

  g_assert_cmpfloat_with_epsilon (skill.rating, 1464.06, 0.015);
  g_assert_cmpfloat_with_epsilon (skill.deviation, 151.52, 0.01);
  g_assert_cmpfloat_with_epsilon (skill.volatility, 0.05999, 0.00001);
}

static void
test_rating_stays_in_bounds (void)
{
  TwSkill skill = TW_NEW_SKILL;

  g_assert_true (tw_skill_is_provisional (skill));
  /* Long runs of the least likely results, one way and then the other. */
  for (guint i = 0; i < 4000; i++)
    {
      const gboolean solved = i / 500 % 2 == 0;
      const TwSkill next =
          tw_skill_attempt (skill, solved ? TW_HIGHEST_RATING : TW_LOWEST_RATING, solved);

      g_assert_true (solved ? next.rating >= skill.rating : next.rating <= skill.rating);
      g_assert_true (isfinite (next.volatility) && next.deviation > 0);
      g_assert_cmpuint (tw_skill_get_match (next), >=, TW_LOWEST_RATING);
      g_assert_cmpuint (tw_skill_get_match (next), <=, TW_HIGHEST_RATING);
      skill = next;
    }
}

static void
test_themes_are_ranked (void)
{
  g_autoptr (TwTraining) training = tw_training_new ();
  TwTheme strongest;
  TwTheme weakest;

  for (guint i = 0; i < 6; i++)
    {
      g_assert_false (tw_training_rank_themes (training, &tw_2048_game, &strongest, &weakest));
      tw_training_apply (
          training, &(TwTrainingChange){ TW_TRAINING_ADD_ATTEMPT,
                                         .attempt = { i % 2 ? TW_THEME_CORNER : TW_THEME_SURVIVE,
                                                      1000, i % 2 == 1 } });
    }
  g_assert_true (tw_training_rank_themes (training, &tw_2048_game, &strongest, &weakest));
  g_assert_cmpint (strongest, ==, TW_THEME_CORNER);
  g_assert_cmpint (weakest, ==, TW_THEME_SURVIVE);
  g_assert_cmpuint (training->curves[TW_GAME_2048]->len, ==, 7);
  g_assert_cmpuint (training->curves[TW_GAME_PUZZLE]->len, ==, 1);
}

static TwDate
parse_date (const char *text)
{
  TwDate date = 0;

  g_assert_true (tw_date_parse (text, &date, NULL));
  return date;
}

static void
test_dates (void)
{
  static const char *const faults[] = {
    "",           "today",       "2026-02-29",           "2026-13-01", "2026-1-1",
    "0000-01-01", "12026-01-01", "2026-12-31T00:00:00Z", "0001-W01-0", "9999-W52-7"
  };
  g_autoptr (GError) error = NULL;

  tw_assert_text (tw_date_to_string (parse_date ("2026-12-31") + 1), "2027-01-01");
  tw_assert_text (tw_date_to_string (parse_date ("2028-02-28") + 1), "2028-02-29");
  tw_assert_text (tw_date_to_string (parse_date ("0001-01-01")), "0001-01-01");
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_assert_false (tw_date_parse (faults[i], &(TwDate){ 0 }, &error));
      tw_assert_refused (&error, "is not a date");
    }
}

/* Makes it about noon, so that no date changes during a test. */
static void
go_to_noon (void)
{
  const gint64 hour = g_get_real_time () / G_TIME_SPAN_HOUR % 24;
  g_autofree char *zone = g_strdup_printf ("NOON%+d", (int) hour - 12);

  g_setenv ("TZ", zone, TRUE);
}

static void
play_on (GArray *days, int shift, TwGameId game, TwTry exercise)
{
  TwDay day;

  tw_test_shift_clock (shift);
  day = tw_day_begin (tw_date_today (), game);
  day.exercise = exercise;
  tw_days_merge (days, &day);
}

static guint
count_run_on (const GArray *days, int shift)
{
  tw_test_shift_clock (shift);
  return tw_days_count_run (days, tw_date_today ());
}

static void
test_run_of_days (void)
{
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (TwDay));

  go_to_noon ();
  g_assert_cmpuint (count_run_on (days, 0), ==, 0);
  play_on (days, 0, TW_GAME_2048, TW_TRY_CLEAN);
  play_on (days, 0, TW_GAME_PUZZLE, TW_TRY_CLEAN);
  g_assert_cmpuint (count_run_on (days, 0), ==, 1);
  play_on (days, 1, TW_GAME_PUZZLE, TW_TRY_HELPED);
  g_assert_cmpuint (count_run_on (days, 1), ==, 2);

  /* It stands for as long as it can still be continued. A miss alone does not do that. */
  play_on (days, 2, TW_GAME_2048, TW_TRY_BEGUN);
  g_assert_cmpuint (count_run_on (days, 2), ==, 2);
  g_assert_cmpuint (count_run_on (days, 3), ==, 0);
  play_on (days, 3, TW_GAME_2048, TW_TRY_CLEAN);
  g_assert_cmpuint (count_run_on (days, 3), ==, 1);
}

static void
test_wrong_clock_loses_nothing (void)
{
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (TwDay));

  go_to_noon ();
  for (int day = 0; day < 3; day++)
    play_on (days, day, TW_GAME_2048, TW_TRY_CLEAN);

  play_on (days, -3000, TW_GAME_2048, TW_TRY_CLEAN);
  g_assert_cmpuint (count_run_on (days, -3000), ==, 3);
  play_on (days, 3000, TW_GAME_2048, TW_TRY_CLEAN);
  g_assert_cmpuint (count_run_on (days, 3), ==, 3);
  play_on (days, 3, TW_GAME_2048, TW_TRY_CLEAN);
  g_assert_cmpuint (count_run_on (days, 3), ==, 4);

  /* Nor does it give a second try. */
  play_on (days, 1, TW_GAME_2048, TW_TRY_BEGUN);
  g_assert_cmpint (tw_days_get (days, tw_date_today (), TW_GAME_2048).exercise, ==, TW_TRY_CLEAN);

  /* The day that was played by the wrong clock does not keep a run alive for years. */
  g_assert_cmpuint (count_run_on (days, 100), <=, 1);
}

/* These two are 24 hours apart, so they never have the same date. */
static void
test_flight_loses_nothing (void)
{
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (TwDay));
  const gint64 hour = g_get_real_time () / G_TIME_SPAN_HOUR % 24;
  const int offset = hour < 12 ? 6 : 18;
  g_autofree char *west = g_strdup_printf ("WEST%+d", offset);
  g_autofree char *east = g_strdup_printf ("EAST%+d", offset - 24);
  TwDate skipped;

  g_setenv ("TZ", west, TRUE);
  play_on (days, 0, TW_GAME_2048, TW_TRY_CLEAN);
  skipped = g_array_index (days, TwDay, 0).date + 1;

  g_setenv ("TZ", east, TRUE);
  g_assert_cmpuint (count_run_on (days, 1), ==, 1);
  g_assert_cmpuint (tw_date_today (), ==, skipped + 1);
  play_on (days, 1, TW_GAME_2048, TW_TRY_CLEAN);
  g_assert_cmpuint (count_run_on (days, 1), ==, 2);

  /* On the way back, that date comes twice. */
  g_setenv ("TZ", west, TRUE);
  g_assert_cmpuint (count_run_on (days, 1), ==, 2);
  play_on (days, 2, TW_GAME_2048, TW_TRY_CLEAN);
  play_on (days, 3, TW_GAME_2048, TW_TRY_CLEAN);
  g_assert_cmpuint (count_run_on (days, 3), ==, 3);
}

static void
test_first_result_stands (void)
{
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (TwDay));
  const TwDate date = parse_date ("2026-12-31");
  TwDay day;

  tw_days_merge (days, &(TwDay){ date, TW_GAME_2048, TW_TRY_BEGUN, TW_TRY_BEGUN });
  tw_days_merge (days, &(TwDay){ date, TW_GAME_2048, TW_TRY_CLEAN, TW_TRY_HELPED, 100 });
  tw_days_merge (days, &(TwDay){ date, TW_GAME_2048, TW_TRY_CLEAN, TW_TRY_CLEAN, 200 });
  day = tw_days_get (days, date, TW_GAME_2048);
  g_assert_cmpuint (days->len, ==, 1);
  g_assert_cmpint (day.exercise, ==, TW_TRY_HELPED);
  g_assert_cmpint (day.deal, ==, TW_TRY_HELPED);
  g_assert_cmpuint (day.figure, ==, 100);
  g_assert_cmpint (tw_days_get (days, date, TW_GAME_PUZZLE).deal, ==, TW_TRY_NONE);
}

static char *
read_sample (void)
{
  g_autofree char *path = tw_test_get_sample ("version-3/training.json");

  return g_strchomp (tw_test_read (path));
}

static void
test_file_round_trip (void)
{
  g_autofree char *text = read_sample ();
  g_autoptr (GError) error = NULL;
  g_autoptr (TwTraining) training = tw_training_parse (text, &error);
  const TwDrill *stage;

  g_assert_no_error (error);
  tw_assert_text (g_strchomp (tw_training_to_text (training)), text);

  stage = &g_array_index (training->drills, TwDrill, 1);
  g_assert_cmpint (tw_drill_get_game (stage), ==, TW_GAME_PUZZLE);
  g_assert_cmpint (stage->dilemma.grid.arrangement, ==, TW_ARRANGEMENT_SNAKE);
  g_assert_cmpfloat (training->skills[TW_GAME_2048].rating, >, TW_NEW_SKILL.rating);
  g_assert_cmpfloat (training->theme_skills[TW_THEME_ROW].rating, <, TW_NEW_SKILL.rating);
  g_assert_cmpuint (training->best_streaks[TW_GAME_2048], ==, 7);
  g_assert_cmpuint (tw_days_count_run (training->days, parse_date ("2026-12-26")), ==, 2);
  g_assert_cmpuint (tw_days_get (training->days, parse_date ("2026-12-25"), TW_GAME_PUZZLE).figure,
                    ==, 44);
  g_assert_cmpuint (tw_chapter_get_progress (tw_course_find ("row-end"), training).n_passed, ==, 2);
  g_assert_false (tw_chapter_get_progress (tw_course_find ("row-end"), training).finished);
  g_assert_true (tw_chapter_get_progress (tw_course_find ("corner"), training).finished);
}

static void
test_file_refuses (void)
{
  static const char *const faults[][3] = {
    { "\"snake\"", "\"spiral\"", "goal" },
    { "\"snake\"", "\"gap-first\"", "" },
    { "\"fringe\"", "\"diagonal\"", "order" },
    { "0 6 4/7 5 8", "0 4 6/7 5 8", "swap any two" },
    { "0 6 4/7 5 8", "6 5 4/7 8 0", "already solved" },
    { "\"first\":2", "\"first\":3", "first" },
    { "\"end\":3", "\"end\":5", "end" },
    { "\"end\":3", "\"end\":0", "already solved" },
    { "\"row-end\"", "\"a-name-that-is-too-long-for-any-chapter\"", "name" },
    { "\"passed\":2", "\"passed\":-2", "passed" },
    { "\"survive\"", "\"stage\"", "theme" },
    { "\"survive\"", "\"fly\"", "theme" },
    { "\"rating\":980", "\"rating\":2401", "rating" },
    { "\"solved\":true", "\"solved\":1", "solved" },
    { "\"game\":\"2048\",\"best\"", "\"game\":\"chess\",\"best\"", "chess" },
    { "\"best\":7", "\"best\":\"7\"", "best" },
    { "2026-12-24", "2026-12-32", "is not a date" },
    { "\"helped\"", "\"won\"", "deal" },
    { "\"figure\":44", "\"figure\":-1", "figure" },
    { "\"days\":[", "\"days\":[3,", "days" },
    { "\"attempts\":[", "\"attempts\":7,\"x\":[", "attempts" },
  };
  g_autofree char *sample = read_sample ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *text = tw_test_replace (sample, faults[i][0], faults[i][1]);

      g_test_message ("%s", faults[i][1]);
      g_assert_null (tw_training_parse (text, &error));
      tw_assert_refused (&error, faults[i][2]);
    }
}

static void
test_old_lessons_count (void)
{
  static const char *const lessons[][2] = {
    { "corner", "corner" },     { "edge", "order" },      { "chain", "order" },
    { "forced", "look-ahead" }, { "rescue", "corner" },   { "finish", "sure-tile" },
    { "one-tile", "one-tile" }, { "row-end", "row-end" }, { "last-rows", "last-rows" },
  };
  const GPtrArray *course = tw_course_get ();

  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("{\"format\":\"tilewise-training\",\"version\":2,\"drills\":[],"
                           "\"games\":[],\"lessons\":[{\"name\":\"%s\"}]}",
                           lessons[i][0]);
      g_autoptr (TwTraining) old = tw_training_parse (text, NULL);
      g_autofree char *rewritten = tw_training_to_text (old);
      g_autoptr (TwTraining) training = tw_training_parse (rewritten, NULL);

      for (guint j = 0; j < course->len; j++)
        g_assert_cmpint (tw_chapter_get_progress (course->pdata[j], training).finished, ==,
                         course->pdata[j] == tw_course_find (lessons[i][1]));
      g_assert_nonnull (tw_course_find (lessons[i][1]));
    }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/progress/glickmans-example", test_glickmans_example);
  tw_test_add ("/progress/rating-stays-in-bounds", test_rating_stays_in_bounds);
  tw_test_add ("/progress/themes-are-ranked", test_themes_are_ranked);
  tw_test_add ("/progress/dates", test_dates);
  tw_test_add ("/progress/run-of-days", test_run_of_days);
  tw_test_add ("/progress/wrong-clock-loses-nothing", test_wrong_clock_loses_nothing);
  tw_test_add ("/progress/flight-loses-nothing", test_flight_loses_nothing);
  tw_test_add ("/progress/first-result-stands", test_first_result_stands);
  tw_test_add ("/progress/file-round-trip", test_file_round_trip);
  tw_test_add ("/progress/file-refuses", test_file_refuses);
  tw_test_add ("/progress/old-lessons-count", test_old_lessons_count);
  return g_test_run ();
}
