/* Judges the coach of 2048 on the recorded games that are its arguments. Without any, it measures
 * speed, accuracy and habits on the model's own games. */

#include "coach/lessons/tw-habits.h"
#include "coach/lessons/tw-lessons.h"
#include "formats/tw-import.h"
#include "tw-test-judge.h"
#include "tw-test-session.h"

#define JUDGED_GAMES 400
#define HELP 0.10
#define HARM 0.07
#define LAST_MOVES 5
#define N_BANDS 5
#define CALIBRATION_STRIDE 10
#define N_PLANTED 10

static const TwKind classic = { &tw_2048_game, { { 4, 4 }, 10 } };

typedef struct
{
  guint n_moments;
  guint n_sure;
  guint n_helping;
  guint n_helping_unsure;
  guint n_harming;
  guint n_late;
  guint n_lost;
  guint n_lost_with_moment;
  guint n_with_sure_tile;
  double slowest;
  struct
  {
    guint count;
    guint n_made;
    double stated;
  } bands[N_BANDS];
} Figures;

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static void
judge_moments (const TwJudge *judge, const TwHistory *game, const TwLessons *lessons,
               Figures *figures)
{
  gboolean has_sure_tile = FALSE;

  for (const TwMoment *moment = lessons->moments.items;
       moment < lessons->moments.items + lessons->moments.count; moment++)
    {
      const guint8 fours = tw_history_get_options (game)->variant;
      const gboolean is_sure = moment->reason.kind == TW_REASON_SURE_TILE;
      const double gain =
          (is_sure ? 1
                   : tw_judge_try (judge, &moment->stance, fours, moment->reason.better,
                                   JUDGED_GAMES)) -
          tw_judge_try (judge, &moment->stance, fours, moment->reason.played, JUDGED_GAMES);

      figures->n_moments++;
      figures->n_sure += (guint) is_sure;
      figures->n_helping += gain >= HELP;
      figures->n_helping_unsure += gain >= HELP && !is_sure;
      figures->n_harming += gain <= -HARM;
      figures->n_late +=
          lessons->lost && moment->index + LAST_MOVES >= tw_history_get_cursor (game);
      has_sure_tile |= is_sure;
    }
  figures->n_lost += (guint) lessons->lost;
  figures->n_lost_with_moment += lessons->lost && lessons->moments.count > 0;
  figures->n_with_sure_tile += (guint) has_sure_tile;
}

/* From 256 on, and only in games that were played to their end. */
static void
calibrate (const TwHistory *game, const TwLessons *lessons, Figures *figures)
{
  g_autoptr (GArray) stances = tw_stances_for_game (game);

  for (guint i = 0; lessons->lost && i < stances->len; i += CALIBRATION_STRIDE)
    {
      const guint8 aim = g_array_index (stances, TwStance, i).aim;
      const double chance = g_array_index (lessons->outlook, double, i);
      const guint band = MIN ((guint) (chance * N_BANDS), N_BANDS - 1);

      if (aim <= 8)
        continue;
      figures->bands[band].count++;
      figures->bands[band].stated += chance;
      figures->bands[band].n_made += lessons->highest >= aim;
    }
}

/* Each is reviewed as the window would, knowing the results of the ten before it. */
static void
measure_people (TwCoach *coach, const GPtrArray *games)
{
  g_autoptr (TwJudge) judge = tw_judge_new (games);
  Figures figures = { 0 };

  g_print ("The judge's own games last %.0f moves\n", tw_judge_measure_length (judge));
  for (guint i = 0; i < games->len; i++)
    {
      const TwHistory *game = games->pdata[i];
      const gint64 start = g_get_monotonic_time ();
      g_autoptr (TwLessons) lessons = NULL;
      TwForm form = { 0 };

      for (guint j = i - MIN (i, 10); j < i; j++)
        if (tw_history_get_options (games->pdata[j])->variant ==
            tw_history_get_options (game)->variant)
          tw_form_add_game (&form, tw_history_get_cursor (games->pdata[j]));
      lessons = tw_lessons_draw (coach, game, form, &(int){ 0 }, NULL);
      figures.slowest = MAX (figures.slowest, seconds_since (start));
      g_print ("  game %u: %u moves, level %u, accuracy %u, %u moments\n", i + 1,
               tw_history_get_cursor (game), lessons->level, lessons->accuracy,
               lessons->moments.count);
      judge_moments (judge, game, lessons, &figures);
      calibrate (game, lessons, &figures);
    }

  g_print ("%u moments: %u help, %u harm, %u are in the last five moves\n", figures.n_moments,
           figures.n_helping, figures.n_harming, figures.n_late);
  g_print ("Without the sure tiles, %u of %u help\n", figures.n_helping_unsure,
           figures.n_moments - figures.n_sure);
  g_print ("%u of %u lost games have a moment, and %u games a sure tile\n",
           figures.n_lost_with_moment, figures.n_lost, figures.n_with_sure_tile);
  g_print ("The slowest review took %.1f s\n", figures.slowest);
  for (guint i = 0; i < N_BANDS; i++)
    g_print ("Stated %.0f%%, achieved %.0f%%, in %u positions\n",
             100 * figures.bands[i].stated / MAX (figures.bands[i].count, 1),
             100.0 * figures.bands[i].n_made / MAX (figures.bands[i].count, 1),
             figures.bands[i].count);
}

static void
measure_speed (TwCoach *coach)
{
  const TwManner manner = tw_ladder_get_manner (TW_TEACHING_LEVEL);
  g_autoptr (TwHistory) game = NULL;
  g_autoptr (GArray) stances = NULL;
  double slowest = 0;
  double sum = 0;
  gint64 start;

  for (guint64 seed = 0; game == NULL || tw_history_get_cursor (game) < 1500; seed++)
    {
      g_clear_pointer (&game, tw_history_free);
      game = tw_test_play_as (&manner, &classic, seed, 1500);
    }
  start = g_get_monotonic_time ();
  tw_lessons_free (tw_lessons_draw (coach, game, (TwForm){ 0 }, &(int){ 0 }, NULL));
  g_print ("A review of 1,500 moves takes %.1f s\n", seconds_since (start));

  stances = tw_stances_for_game (game);
  for (guint i = 0; i < 100; i++)
    {
      TwAppraisal appraisal;

      start = g_get_monotonic_time ();
      tw_appraise (coach, &classic, &g_array_index (stances, TwStance, (gsize) i * 15).grid, NULL,
                   NULL, &appraisal);
      slowest = MAX (slowest, seconds_since (start));
      sum += seconds_since (start);
    }
  g_print ("A hint takes %.0f ms, and at most %.0f ms\n", 10 * sum, 1000 * slowest);
}

static void
measure_accuracy (TwCoach *coach)
{
  for (guint level = 1; level <= TW_TEACHING_LEVEL; level++)
    {
      const TwManner manner = tw_ladder_get_manner (level);
      g_autoptr (TwHistory) game = tw_test_play_as (&manner, &classic, 1, G_MAXUINT);
      g_autoptr (TwLessons) lessons =
          tw_lessons_draw (coach, game, (TwForm){ 0 }, &(int){ 0 }, NULL);

      g_print ("Level %u: a game to %u has an accuracy of %u\n", level, 1U << lessons->highest,
               lessons->accuracy);
    }
}

static double
reach (const TwFacts *weights, guint8 tile)
{
  g_autoptr (TwPerson) person = tw_person_new (&(TwManner){ *weights }, classic.options.variant);
  guint count = 0;

  for (guint seed = 0; seed < 1000; seed++)
    {
      const TwGrid last = tw_person_play (person, classic.options.size, 1000000 + seed);

      count += tw_grid_get_highest (&last) >= tile;
    }
  return count / 1000.0;
}

/* A sound player loses one habit, or for TW_N_HABITS none. */
static void
measure_habit (TwCoach *coach, guint planted)
{
  const TwManner manner = tw_test_plant_weakness (planted);
  guint named[TW_N_HABITS] = { 0 };
  double before = 0;
  double after = 0;

  for (guint player = 0; player < N_PLANTED; player++)
    {
      g_autoptr (GPtrArray) games =
          g_ptr_array_new_with_free_func ((GDestroyNotify) tw_history_free);
      TwHabits habits;

      for (guint i = 0; i < TW_MOST_HABIT_GAMES; i++)
        g_ptr_array_add (games, tw_test_play_as (&manner, &classic, 100 * player + i, G_MAXUINT));
      habits = tw_habits_find (coach, games, NULL);
      for (guint i = 0; i < habits.count; i++)
        named[habits.items[i].kind]++;
      if (habits.count > 0 && player < 3)
        {
          const TwFacts changed = tw_habit_apply (habits.items[0].kind, &manner.weights);

          before += reach (&manner.weights, habits.items[0].tile);
          after += reach (&changed, habits.items[0].tile);
        }
    }

  g_print ("Planted %s; named, of %u players:",
           planted < TW_N_HABITS ? tw_habit_kind_to_string (planted) : "nothing", N_PLANTED);
  for (TwHabitKind kind = 0; kind < TW_N_HABITS; kind++)
    g_print (" %s %u", tw_habit_kind_to_string (kind), named[kind]);
  g_print ("; the first makes the next tile %.2f times as often\n",
           before > 0 ? after / before : 1);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_history_free);
  g_autoptr (TwCoach) coach = NULL;

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (TwSave) save = tw_import_file (argv[i], &error);

      g_assert_no_error (error);
      g_ptr_array_add (games, g_steal_pointer (&save->history));
    }

  tw_test_init (&(int){ 1 }, &argv);
  coach = tw_controller_new_coach ();
  if (games->len > 0)
    {
      measure_people (coach, games);
      return 0;
    }

  measure_speed (coach);
  measure_accuracy (coach);
  for (guint planted = 0; planted <= TW_N_HABITS; planted++)
    measure_habit (coach, planted);
  return 0;
}
