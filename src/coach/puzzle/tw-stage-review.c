#include "coach/puzzle/tw-stage-review.h"

/* Returns how many stages are finished at the end of the leg that has @stage. */
static guint
find_leg_end (TwSize size, guint stage)
{
  guint end = stage + 1;

  while (tw_tutor_get_stage (size, stage).kind == TW_TUTOR_TILE &&
         tw_tutor_get_stage (size, end).kind == TW_TUTOR_TILE)
    end++;
  return end;
}

static gint64
measure_time (const TwHistory *history, guint start, guint end)
{
  if (end > tw_history_count_times (history))
    return 0;
  return tw_history_get_time (history, end - 1) -
         (start > 0 ? tw_history_get_time (history, start - 1) : 0);
}

TwStageReview *
/* NOLINTNEXTLINE(readability-non-const-parameter): the linter misses atomic writes. */
tw_stage_review_run (const TwHistory *history, int *progress, GCancellable *cancellable)
{
  const guint n_moves = tw_history_get_cursor (history);
  g_autoptr (TwStageReview) self = g_new (TwStageReview, 1);
  TwPosition position = *tw_history_get_start (history);
  TwGoal goal = tw_goal_find (&position.grid);

  self->size = goal.size;
  self->legs = g_array_new (FALSE, FALSE, sizeof (TwLeg));
  self->goals = g_array_new (FALSE, FALSE, sizeof (TwGoal));
  g_array_append_val (self->goals, goal);

  for (guint i = 0; i < n_moves;)
    {
      const guint end = find_leg_end (goal.size, goal.stage);
      g_autoptr (GByteArray) plan = tw_tutor_solve (&position.grid, end);
      TwLeg leg = { .stage = goal.stage, .start = i, .tutor_moves = plan->len };

      for (; i < n_moves && goal.stage < end; i++)
        {
          const TwMove move = tw_history_get_move (history, i);

          if (g_cancellable_is_cancelled (cancellable))
            return NULL;
          tw_history_get_game (history)->slide (&position, move, NULL);
          leg.moves += move.count;
          goal = tw_goal_follow (&goal, &position.grid);
          g_array_append_val (self->goals, goal);
          g_atomic_int_inc (progress);
        }

      leg.time = measure_time (history, leg.start, i);
      leg.is_finished = goal.stage >= end;
      g_array_append_val (self->legs, leg);
    }
  return g_steal_pointer (&self);
}

void
tw_stage_review_free (TwStageReview *self)
{
  g_array_unref (self->legs);
  g_array_unref (self->goals);
  g_free (self);
}

const TwLeg *
tw_stage_review_find_costliest (const TwStageReview *self)
{
  const TwLeg *costliest = NULL;

  for (guint i = 0; i < self->legs->len; i++)
    {
      const TwLeg *leg = &g_array_index (self->legs, TwLeg, i);

      if (tw_leg_count_extra_moves (leg) >
          (costliest != NULL ? tw_leg_count_extra_moves (costliest) : 0))
        costliest = leg;
    }
  return costliest;
}

const TwLeg *
tw_stage_review_find_slowest (const TwStageReview *self)
{
  const TwLeg *slowest = NULL;

  for (guint i = 0; i < self->legs->len; i++)
    {
      const TwLeg *leg = &g_array_index (self->legs, TwLeg, i);

      if (leg->time > (slowest != NULL ? slowest->time : 0))
        slowest = leg;
    }
  return self->legs->len > 1 ? slowest : NULL;
}
