#include "library/tw-library.h"
#include "rules/tw-format.h"
#include "tw-programme.h"

#include <glib/gi18n.h>
#include <math.h>

/* The programmes whose exercises are picked by rating. */

#define STREAK_STEP 75

typedef struct
{
  TwProgramme parent;
  TwTheme theme;
  int gain; /* by the present exercise */
  gboolean is_answered;
} Rated;

typedef struct
{
  TwProgramme parent;
  guint length;
  gboolean is_over;
  gboolean is_best;
} Streak;

typedef struct
{
  TwProgramme parent;
  TwDate date;
  gboolean is_planned;
} Daily;

static TwBrief
order (const TwGame *game, TwTheme theme, guint rating)
{
  return (TwBrief){ theme < TW_N_RATED_THEMES ? theme
                                              : tw_theme_pick (game, tw_library_make_seed ()),
                    tw_library_make_seed (), rating, TW_HELP_NONE };
}

static TwSkill
get_skill (const TwProgramme *self)
{
  return tw_programme_get_training (self)->skills[self->game->id];
}

static gboolean
plan_rated (TwProgramme *self, TwBrief *brief, const char **idea)
{
  *brief = order (self->game, ((Rated *) self)->theme, tw_skill_get_match (get_skill (self)));
  return TRUE;
}

static void
begin_rated (TwProgramme *self)
{
  ((Rated *) self)->is_answered = FALSE;
}

static void
note_rated (TwProgramme *programme, const TwExercise *exercise, TwTry try)
{
  Rated *self = (Rated *) programme;
  const long before = lround (get_skill (programme).rating);

  if (try == TW_TRY_HELPED)
    return;

  tw_training_keeper_change (
      programme->keeper, (TwTrainingChange){ TW_TRAINING_ADD_ATTEMPT,
                                             .attempt = { exercise->task.theme, exercise->rating,
                                                          try == TW_TRY_CLEAN } });
  self->gain = (int) (lround (get_skill (programme).rating) - before);
  self->is_answered = TRUE;
}

static char *
describe_rated (TwProgramme *programme)
{
  const Rated *self = (Rated *) programme;
  const int rating = (int) lround (get_skill (programme).rating);

  if (!self->is_answered)
    return g_strdup_printf (_ ("Your rating: %d"), rating);

  /* Translators: as in “Your rating: 1250 (+12)”. */
  return g_strdup_printf (_ ("Your rating: %d (%s%d)"), rating, self->gain < 0 ? "−" : "+",
                          ABS (self->gain));
}

TwProgramme *
tw_programme_new_rated (const TwGame *game, TwTheme theme)
{
  const Rated self = { { game, NULL, plan_rated, note_rated, describe_rated, begin_rated }, theme };

  return g_memdup2 (&self, sizeof self);
}

static gboolean
plan_streak (TwProgramme *programme, TwBrief *brief, const char **idea)
{
  const Streak *self = (Streak *) programme;
  const guint length = self->is_over ? 0 : self->length;

  *brief = order (programme->game, TW_N_THEMES,
                  MIN (TW_LOWEST_RATING + STREAK_STEP * length, TW_HIGHEST_RATING));
  return TRUE;
}

static void
begin_streak (TwProgramme *programme)
{
  Streak *self = (Streak *) programme;

  if (self->is_over)
    *self = (Streak){ *programme };
  programme->onward = NULL;
}

static void
note_streak (TwProgramme *programme, const TwExercise *exercise, TwTry try)
{
  Streak *self = (Streak *) programme;

  if (try != TW_TRY_CLEAN)
    {
      self->is_over = TRUE;
      programme->onward = _ ("New Streak");
    }
  else if (++self->length >
           tw_programme_get_training (programme)->best_streaks[programme->game->id])
    {
      self->is_best = TRUE;
      tw_training_keeper_change (programme->keeper, (TwTrainingChange){ TW_TRAINING_OFFER_STREAK,
                                                                        .game = programme->game->id,
                                                                        .streak = self->length });
    }
}

static char *
describe_streak (TwProgramme *programme)
{
  const Streak *self = (Streak *) programme;
  const guint best = tw_programme_get_training (programme)->best_streaks[programme->game->id];
  g_autofree char *standing = self->is_over
                                  ? g_strdup_printf (_ ("The streak ends at %u"), self->length)
                                  : g_strdup_printf (_ ("Streak: %u"), self->length);
  g_autofree char *record =
      self->is_best ? g_strdup (_ ("A new best")) : g_strdup_printf (_ ("Best: %u"), best);

  return g_strjoin (" · ", standing, best > 0 ? record : NULL, NULL);
}

TwProgramme *
tw_programme_new_streak (const TwGame *game)
{
  const Streak self = { { game, NULL, plan_streak, note_streak, describe_streak, begin_streak } };

  return g_memdup2 (&self, sizeof self);
}

static gboolean
plan_daily (TwProgramme *programme, TwBrief *brief, const char **idea)
{
  Daily *self = (Daily *) programme;
  const gboolean is_first = !self->is_planned;

  *brief = tw_brief_for_date (programme->game, self->date);
  self->is_planned = TRUE;
  return is_first;
}

static void
note_daily (TwProgramme *programme, const TwExercise *exercise, TwTry try)
{
  TwDay day = tw_day_begin (((Daily *) programme)->date, programme->game->id);
  const TwTry before =
      tw_days_get (tw_programme_get_training (programme)->days, day.date, day.game).exercise;

  /* Leaving the page does not take back a miss. */
  day.exercise = before == TW_TRY_BEGUN ? MIN (try, TW_TRY_HELPED) : try;
  tw_training_keeper_change (programme->keeper,
                             (TwTrainingChange){ TW_TRAINING_MERGE_DAY, .day = day });
}

static char *
describe_daily (TwProgramme *programme)
{
  const guint run =
      tw_days_count_run (tw_programme_get_training (programme)->days, ((Daily *) programme)->date);

  return run > 0 ? tw_format_run (run) : g_strdup (_ ("The same for everybody today"));
}

TwProgramme *
tw_programme_new_daily (const TwGame *game, TwDate date)
{
  const Daily self = { { game, NULL, plan_daily, note_daily, describe_daily }, date };

  return g_memdup2 (&self, sizeof self);
}
