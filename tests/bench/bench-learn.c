/* Whether ratings mean something, how long an exercise takes to find, and what each chapter of the
 * course gains a model player. With “exercises”, “players” or “chapters” it runs that part alone.
 */

#include "coach/exercises/tw-brief.h"
#include "coach/exercises/tw-panel.h"
#include "coach/lessons/tw-habits.h"
#include "coach/lessons/tw-sure-tile.h"
#include "coach/players/tw-ladder.h"
#include "learning/tw-course.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-clock.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>

#define N_EXERCISES 100
#define EASY 800
#define HARD 2000
#define LEAST_DROP 0.3

#define N_STRENGTHS 5
#define N_PLAYERS 10
#define N_TO_SETTLE 30
#define N_SETTLED 20

/* The players who get near 8192 already weigh the order of the inner rows as is best, and more does
 * them harm. So the pupil of that chapter begins with this share of it. */
#define UNTAUGHT_ROW_ORDER 0.5F

typedef struct
{
  double sum;
  double squares;
  double most;
  guint count;
} Sample;

static void
add (Sample *self, double value)
{
  self->sum += value;
  self->squares += value * value;
  self->most = MAX (self->most, value);
  self->count++;
}

static double
get_mean (const Sample *self)
{
  return self->sum / self->count;
}

static double
get_error (const Sample *self)
{
  return sqrt (MAX (self->squares / self->count - pow (get_mean (self), 2), 0) / (self->count - 1));
}

/* Returns how often the usual player's first thought is right. */
static double
measure_rating (TwPanel *panel, TwTheme theme, guint rating)
{
  Sample thoughts = { 0 };
  Sample ratings = { 0 };
  Sample times = { 0 };

  for (guint seed = 0; seed < N_EXERCISES; seed++)
    {
      const gint64 start = tw_get_thread_time ();
      g_autoptr (TwExercise) exercise = tw_brief_fulfil (&(TwBrief){ theme, seed, rating }, NULL);

      add (&times, (double) (tw_get_thread_time () - start) / G_TIME_SPAN_MILLISECOND);
      add (&thoughts, tw_panel_measure_first_move (panel, exercise, TW_USUAL_LEVEL));
      add (&ratings, exercise->rating);
    }

  g_print ("%-9s at %4u: rated %4.0f; first thought right %4.1f%% ± %.1f; found in %.0f ms on "
           "average, at most %.0f\n",
           tw_theme_names[theme], rating, get_mean (&ratings), 100 * get_mean (&thoughts),
           100 * get_error (&thoughts), get_mean (&times), times.most);
  return get_mean (&thoughts);
}

static gboolean
measure_exercises (void)
{
  g_autoptr (TwPanel) panel = tw_panel_new ();
  gboolean is_good = TRUE;

  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    {
      const double easy = measure_rating (panel, theme, EASY);

      is_good &= easy - measure_rating (panel, theme, HARD) >= LEAST_DROP;
    }
  return is_good;
}

/* Serves a member of the panel as Learn would, and returns its rating after the first exercises. */
static double
simulate_player (TwPanel *panel, const TwGame *game, guint level, TwRandom *random, Sample *solved)
{
  const guint grain = 1 << 20;
  TwSkill skill = TW_NEW_SKILL;
  double rating = 0;

  for (guint i = 0; i < N_TO_SETTLE + N_SETTLED; i++)
    {
      const TwTheme theme = tw_theme_pick (game, tw_random_next (random));
      const TwBrief brief = { theme, tw_random_next (random), tw_skill_get_match (skill) };
      g_autoptr (TwExercise) exercise = tw_brief_fulfil (&brief, NULL);
      const gboolean solves =
          tw_random_below (random, grain) < grain * tw_panel_measure (panel, exercise, level);

      skill = tw_skill_attempt (skill, exercise->rating, solves);
      if (i < N_TO_SETTLE)
        rating = skill.rating;
      else
        add (solved, solves);
    }
  return rating;
}

static gboolean
measure_players_of (TwPanel *panel, const TwGame *game)
{
  double ratings[N_STRENGTHS][N_PLAYERS];
  TwRandom random = { game->id };
  Sample all_solved = { 0 };
  Sample in_order = { 0 };
  gboolean is_good = TRUE;
  double last = 0;

  for (guint strength = 0; strength < N_STRENGTHS; strength++)
    {
      const guint level = strength * (TW_PANEL_SIZE - 1) / (N_STRENGTHS - 1);
      Sample sample = { 0 };
      Sample solved = { 0 };

      for (guint i = 0; i < N_PLAYERS; i++)
        {
          ratings[strength][i] = simulate_player (panel, game, level, &random, &solved);
          add (&sample, ratings[strength][i]);
          for (guint j = 0; strength > 0 && j < N_PLAYERS; j++)
            add (&in_order, ratings[strength][i] > ratings[strength - 1][j]);
        }
      g_print (
          "%-6s level %u: rated %4.0f ± %.0f after %d exercises, and then solves %.0f%% ± %.0f\n",
          game->name, level, get_mean (&sample), get_error (&sample), N_TO_SETTLE,
          100 * get_mean (&solved), 100 * get_error (&solved));
      is_good &= get_mean (&sample) > last;
      last = get_mean (&sample);
      add (&all_solved, get_mean (&solved));
    }

  g_print (
      "%-6s: %.0f%% solved; of two single players of neighbouring strengths, %.0f%% are in order\n",
      game->name, 100 * get_mean (&all_solved), 100 * get_mean (&in_order));
  return is_good && fabs (get_mean (&all_solved) - 2.0 / 3) < 0.1;
}

static gboolean
measure_players (void)
{
  g_autoptr (TwPanel) panel = tw_panel_new ();
  gboolean is_good = TRUE;

  for (TwGameId game = 0; game < TW_N_GAMES; game++)
    is_good &= measure_players_of (panel, tw_game_get (game));
  return is_good;
}

/* Who is taught a chapter, and for which tile they are trying. */
typedef struct
{
  const char *chapter;
  guint level;
  guint8 tile;
  guint n_games;
} Pupil;

static const Pupil pupils[] = {
  { "line-up", 1, 9, 4000 },     { "corner", 2, 9, 4000 },      { "last-look", 3, 10, 4000 },
  { "order", 3, 10, 4000 },      { "sure-tile", 4, 10, 2000 },  { "fourth-key", 4, 10, 4000 },
  { "look-ahead", 6, 12, 1000 }, { "second-row", 7, 13, 2000 },
};

typedef struct
{
  TwManner manner;
  gboolean takes_sure_tiles;
} Player;

/* Makes two equal players differ in the idea of @chapter. Returns FALSE if that is not known here.
 */
static gboolean
teach (Player *untaught, Player *player, const TwChapter *chapter)
{
  for (TwHabitKind kind = 0; kind < TW_N_HABITS; kind++)
    if (g_strcmp0 (chapter->habit, tw_habit_kind_to_string (kind)) == 0)
      {
        player->manner.weights = tw_habit_apply (kind, &player->manner.weights);
        return TRUE;
      }

  if (g_str_equal (chapter->name, "sure-tile"))
    player->takes_sure_tiles = TRUE;
  else if (g_str_equal (chapter->name, "look-ahead"))
    player->manner = (TwManner){ player->manner.weights, .foresight = 1, .crowded = 2 };
  else if (g_str_equal (chapter->name, "second-row"))
    untaught->manner.weights.of[TW_FACT_ROW_DISORDER] *= UNTAUGHT_ROW_ORDER;
  else
    return FALSE;
  return TRUE;
}

/* Plays until @tile is made or the game is lost. */
static gboolean
makes_tile (const Player *player, TwPerson *person, guint8 tile, guint64 seed)
{
  const TwOptions options = tw_game_get_default_options (&tw_2048_game);
  TwPosition position = tw_game_deal (&tw_2048_game, &options, seed);
  TwRandom random = { ~seed };

  while (tw_grid_get_highest (&position.grid) < tile)
    {
      const TwSureTile sure =
          player->takes_sure_tiles ? tw_sure_tile_find (&position.grid) : (TwSureTile){ 0 };
      const int proven = tw_sure_tile_get_move (&sure);
      const int move =
          proven >= 0 ? proven : tw_person_choose (person, &(TwStance){ position.grid }, &random);

      if (move < 0)
        return FALSE;
      tw_game_apply (&tw_2048_game, &options, &position, (TwMove){ move, 1 }, NULL);
    }
  return TRUE;
}

static Sample
play_games (const Player *player, const Pupil *pupil)
{
  g_autoptr (TwPerson) person = tw_person_new (&player->manner, tw_2048_game.default_variant);
  Sample made = { 0 };

  for (guint seed = 0; seed < pupil->n_games; seed++)
    add (&made, makes_tile (player, person, pupil->tile, seed));
  return made;
}

/* Returns whether the gain is more than twice its standard error. */
static gboolean
measure_chapter (const TwChapter *chapter)
{
  const Pupil *pupil = pupils;
  Player player;
  Player taught;
  Sample before;
  Sample after;
  double gain;
  double error;

  while (pupil + 1 < pupils + G_N_ELEMENTS (pupils) && !g_str_equal (pupil->chapter, chapter->name))
    pupil++;
  taught = player = (Player){ tw_ladder_get_manner (pupil->level) };
  if (!g_str_equal (pupil->chapter, chapter->name) || !teach (&player, &taught, chapter))
    {
      g_print ("%s: not measured\n", chapter->name);
      return FALSE;
    }

  before = play_games (&player, pupil);
  after = play_games (&taught, pupil);
  gain = get_mean (&after) - get_mean (&before);
  error = hypot (get_error (&before), get_error (&after));
  g_print (
      "%-10s level %u makes %4u in %4.1f%% of %u games, and with it in %4.1f%%: %+.1f ± %.1f\n",
      chapter->name, pupil->level, 1U << pupil->tile, 100 * get_mean (&before), pupil->n_games,
      100 * get_mean (&after), 100 * gain, 100 * error);
  return gain > 2 * error;
}

static gboolean
measure_chapters (void)
{
  const GPtrArray *course = tw_course_get ();
  gboolean is_good = TRUE;

  for (guint i = 0; i < course->len; i++)
    if (((const TwChapter *) course->pdata[i])->game == &tw_2048_game)
      is_good &= measure_chapter (course->pdata[i]);
  return is_good;
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    gboolean (*measure) (void);
  } parts[] = { { "exercises", measure_exercises },
                { "players", measure_players },
                { "chapters", measure_chapters } };
  gboolean is_good = TRUE;

  (void) setlocale (LC_CTYPE, "C.UTF-8");
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (argc < 2 || g_str_equal (argv[1], parts[i].name))
      is_good &= parts[i].measure ();
  return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
