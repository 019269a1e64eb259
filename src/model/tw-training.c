#include "model/tw-training.h"

#define MINUTE (G_TIME_SPAN_MINUTE / G_TIME_SPAN_MILLISECOND)
/* A little short, so that someone who plays each evening finds the drills waiting. */
#define DAYS(n) ((24 * (n) -4) * (G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND))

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

TwExercise
tw_drill_get_exercise (const TwDrill *self)
{
  /* The board as it was played comes last, since the review has just shown its answer. */
  return tw_exercise_map (&self->exercise, (self->n_tries + 1) % TW_N_BOARD_SYMMETRIES);
}

TwTraining *
tw_training_new (void)
{
  TwTraining *self = g_new (TwTraining, 1);

  self->drills = g_array_new (FALSE, FALSE, sizeof (TwDrill));
  self->ratings = g_array_new (FALSE, FALSE, sizeof (TwGameRating));
  self->lessons = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
tw_training_free (TwTraining *self)
{
  g_array_unref (self->drills);
  g_array_unref (self->ratings);
  g_ptr_array_unref (self->lessons);
  g_free (self);
}

static TwDrill *
find_drill (const TwTraining *self, const TwExercise *exercise)
{
  for (guint i = 0; i < self->drills->len; i++)
    {
      TwDrill *drill = &g_array_index (self->drills, TwDrill, i);

      if (drill->exercise.four_percent == exercise->four_percent &&
          tw_grid_equal (&drill->exercise.grid, &exercise->grid))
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

void
tw_training_apply (TwTraining *self, const TwTrainingChange *change)
{
  TwDrill *drill;

  switch (change->action)
    {
    case TW_TRAINING_ADD_DRILL:
      if (find_drill (self, &change->drill.exercise) == NULL)
        g_array_append_val (self->drills, change->drill);
      break;
    case TW_TRAINING_ANSWER_DRILL:
      drill = find_drill (self, &change->drill.exercise);
      if (drill != NULL)
        answer_drill (drill, change->right, change->now);
      break;
    case TW_TRAINING_RATE_GAME:
      rate_game (self, &change->rating);
      break;
    case TW_TRAINING_FINISH_LESSON:
      if (!tw_training_has_finished (self, change->lesson))
        g_ptr_array_add (self->lessons, g_strdup (change->lesson));
      break;
    default:
      g_assert_not_reached ();
    }
}

gboolean
tw_training_has_finished (const TwTraining *self, const char *lesson)
{
  return g_ptr_array_find_with_equal_func (self->lessons, lesson, g_str_equal, NULL);
}
