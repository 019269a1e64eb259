#include "model/tw-training.h"

#define MINUTE (G_TIME_SPAN_MINUTE / G_TIME_SPAN_MILLISECOND)
/* A little short, so that someone who plays each evening finds the drills waiting. */
#define DAYS(n) ((24 * (n) -4) * (G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND))

#define LEAST_THEME_ATTEMPTS 3

/* From one try to the next, by level. */
static const gint64 intervals[TW_DRILL_LEARNT] = { 10 * MINUTE, DAYS (1), DAYS (3), DAYS (7),
                                                   DAYS (21) };

gint64
tw_drill_get_wait (const TwDrill *self, gint64 now)
{
  if (self->level >= TW_DRILL_LEARNT)
    return G_MAXINT64;
  /* An answer in the future means that the clock was wrong, then or now. */
  if (self->n_tries == 0 || self->answered > now)
    return 0;
  return MAX (self->answered + intervals[self->level] - now, 0);
}

TwDilemma
tw_drill_get_dilemma (const TwDrill *self)
{
  /* The board as it was played comes last, since the review has just shown its answer. */
  return tw_dilemma_map (&self->dilemma, (self->n_tries + 1) % TW_N_BOARD_SYMMETRIES);
}

TwTraining *
tw_training_new (void)
{
  TwTraining *self = g_new0 (TwTraining, 1);

  self->drills = g_array_new (FALSE, FALSE, sizeof (TwDrill));
  self->ratings = g_array_new (FALSE, FALSE, sizeof (TwGameRating));
  self->attempts = g_array_new (FALSE, FALSE, sizeof (TwAttempt));
  self->days = g_array_new (FALSE, FALSE, sizeof (TwDay));
  self->chapters = g_array_new (FALSE, FALSE, sizeof (TwChapterProgress));

  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    self->theme_skills[theme] = TW_NEW_SKILL;

  for (TwGameId game = 0; game < TW_N_GAMES; game++)
    {
      self->skills[game] = TW_NEW_SKILL;
      self->curves[game] = g_array_new (FALSE, FALSE, sizeof (double));
      g_array_append_val (self->curves[game], self->skills[game].rating);
    }
  return self;
}

void
tw_training_free (TwTraining *self)
{
  g_array_unref (self->drills);
  g_array_unref (self->ratings);
  g_array_unref (self->attempts);
  g_array_unref (self->days);
  g_array_unref (self->chapters);
  for (TwGameId game = 0; game < TW_N_GAMES; game++)
    g_array_unref (self->curves[game]);
  g_free (self);
}

static TwDrill *
find_drill (const TwTraining *self, const TwDilemma *dilemma)
{
  for (guint i = 0; i < self->drills->len; i++)
    {
      TwDrill *drill = &g_array_index (self->drills, TwDrill, i);

      if (drill->dilemma.four_percent == dilemma->four_percent &&
          tw_grid_equal (&drill->dilemma.grid, &dilemma->grid))
        return drill;
    }
  return NULL;
}

static void
answer_drill (TwDrill *drill, gboolean right, gint64 now)
{
  const gboolean was_due = tw_drill_get_wait (drill, now) == 0;

  drill->n_tries++;
  /* To solve it again at once proves little, and does not put it off. */
  if (right && !was_due)
    return;

  drill->level = right ? drill->level + 1 : 0;
  drill->answered = now;
}

static void
rate_game (TwTraining *self, const TwGameRating *rating)
{
  for (guint i = self->ratings->len; i-- > 0;)
    if (g_str_equal (g_array_index (self->ratings, TwGameRating, i).id, rating->id))
      g_array_remove_index (self->ratings, i);

  g_array_append_vals (self->ratings, rating, 1);
}

static TwChapterProgress *
find_chapter (const TwTraining *self, const char *name)
{
  for (guint i = 0; i < self->chapters->len; i++)
    if (g_str_equal (g_array_index (self->chapters, TwChapterProgress, i).name, name))
      return &g_array_index (self->chapters, TwChapterProgress, i);

  return NULL;
}

static void
advance_chapter (TwTraining *self, TwChapterProgress progress)
{
  TwChapterProgress *known = find_chapter (self, progress.name);

  if (known == NULL)
    g_array_append_val (self->chapters, progress);
  else
    {
      known->n_passed = progress.n_passed;
      known->finished |= progress.finished;
    }
}

static void
add_attempt (TwTraining *self, TwAttempt attempt)
{
  const TwGameId game = tw_theme_get_game (attempt.theme)->id;

  self->skills[game] = tw_skill_attempt (self->skills[game], attempt.rating, attempt.solved);
  self->theme_skills[attempt.theme] =
      tw_skill_attempt (self->theme_skills[attempt.theme], attempt.rating, attempt.solved);
  g_array_append_val (self->curves[game], self->skills[game].rating);
  g_array_append_val (self->attempts, attempt);
}

void
tw_training_apply (TwTraining *self, const TwTrainingChange *change)
{
  TwDrill *drill;

  switch (change->action)
    {
    case TW_TRAINING_ADD_DRILL:
      if (find_drill (self, &change->drill.dilemma) == NULL)
        g_array_append_val (self->drills, change->drill);
      break;
    case TW_TRAINING_ANSWER_DRILL:
      drill = find_drill (self, &change->drill.dilemma);
      if (drill != NULL)
        answer_drill (drill, change->right, change->now);
      break;
    case TW_TRAINING_RATE_GAME:
      rate_game (self, &change->rating);
      break;
    case TW_TRAINING_ADVANCE_CHAPTER:
      advance_chapter (self, change->chapter);
      break;
    case TW_TRAINING_ADD_ATTEMPT:
      add_attempt (self, change->attempt);
      break;
    case TW_TRAINING_OFFER_STREAK:
      self->best_streaks[change->game] = MAX (self->best_streaks[change->game], change->streak);
      break;
    case TW_TRAINING_MERGE_DAY:
      tw_days_merge (self->days, &change->day);
      break;
    default:
      g_assert_not_reached ();
    }
}

TwChapterProgress
tw_training_get_chapter (const TwTraining *self, const char *name)
{
  const TwChapterProgress *known = find_chapter (self, name);

  return known != NULL ? *known : (TwChapterProgress){ 0 };
}

gboolean
tw_training_rank_themes (const TwTraining *self, const TwGame *game, TwTheme *strongest,
                         TwTheme *weakest)
{
  const TwSkill *skills = self->theme_skills;
  guint count = 0;

  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    if (tw_theme_get_game (theme) == game && skills[theme].n_attempts >= LEAST_THEME_ATTEMPTS)
      {
        if (count == 0 || skills[theme].rating > skills[*strongest].rating)
          *strongest = theme;
        if (count++ == 0 || skills[theme].rating <= skills[*weakest].rating)
          *weakest = theme;
      }

  return count > 1;
}
