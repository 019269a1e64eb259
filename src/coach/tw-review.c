#include "coach/tw-review.h"

/* A loss below this share of the position's value is within the coach's own uncertainty: one more
 * move of search would often turn it round. */
#define TOLERANCE 0.001

static float
get_value (const TwAdvice *advice)
{
  if (advice->plan != NULL)
    return (float) advice->plan->len;
  return advice->best >= 0 ? (float) advice->values[advice->best] : 0;
}

static TwVerdict
compare_values (const TwAdvice *before, TwMove move)
{
  const double best = before->values[before->best];
  const double loss = best - before->values[move.direction];

  return (TwVerdict){ .loss = loss > TOLERANCE * best ? (float) loss : 0, .judged = TRUE };
}

static TwVerdict
compare_plans (const TwAdvice *before, const TwAdvice *after, TwMove move)
{
  const gboolean proven = before->optimal && after->optimal;

  return (TwVerdict){
    .loss = proven ? (float) (move.count + after->plan->len - before->plan->len) : 0,
    .judged = (guint8) proven,
  };
}

static int
compare_losses (gconstpointer a, gconstpointer b, gpointer verdicts)
{
  const float first = g_array_index ((GArray *) verdicts, TwVerdict, *(const guint *) a).loss;
  const float second = g_array_index ((GArray *) verdicts, TwVerdict, *(const guint *) b).loss;

  return (first < second) - (first > second);
}

static void
add_verdict (TwReview *review, const TwAdvice *before, const TwAdvice *after, TwMove move)
{
  TwVerdict verdict =
      before->plan != NULL ? compare_plans (before, after, move) : compare_values (before, move);

  verdict.value = get_value (before);
  verdict.played = (guint8) move.direction;
  verdict.best = (guint8) (verdict.loss > 0 && before->best >= 0 ? (TwDirection) before->best
                                                                 : move.direction);
  if (verdict.loss > 0)
    g_array_append_val (review->mistakes, review->verdicts->len);
  g_array_append_val (review->verdicts, verdict);
  review->n_judged += verdict.judged;
  review->in_points = before->in_points;
}

TwReview *
/* NOLINTNEXTLINE(readability-non-const-parameter): the linter misses atomic writes. */
tw_review_run (TwCoach *coach, const TwHistory *history, int *progress, GCancellable *cancellable)
{
  const TwKind kind = { tw_history_get_game (history), *tw_history_get_options (history) };
  const TwEffort effort = tw_coach_get_review_effort (&kind);
  TwPosition position = *tw_history_get_start (history);
  g_autoptr (TwReview) review = g_new0 (TwReview, 1);
  g_auto (TwAdvice) before = { 0 };

  review->verdicts = g_array_new (FALSE, FALSE, sizeof (TwVerdict));
  review->mistakes = g_array_new (FALSE, FALSE, sizeof (guint));
  if (!tw_coach_prepare (coach, &kind, cancellable) ||
      !tw_coach_advise (coach, &kind, &position.grid, effort, cancellable, &before))
    return NULL;

  for (guint i = 0; i < tw_history_get_cursor (history); i++)
    {
      const TwMove move = tw_history_get_move (history, i);
      TwAdvice after;

      tw_game_apply (kind.game, &kind.options, &position, move, NULL);
      if (g_cancellable_is_cancelled (cancellable) ||
          !tw_coach_advise (coach, &kind, &position.grid, effort, cancellable, &after))
        return NULL;

      add_verdict (review, &before, &after, move);
      tw_advice_clear (&before);
      before = after;
      g_atomic_int_inc (progress);
    }

  g_array_sort_with_data (review->mistakes, compare_losses, review->verdicts);
  return g_steal_pointer (&review);
}

void
tw_review_free (TwReview *review)
{
  g_array_unref (review->verdicts);
  g_array_unref (review->mistakes);
  g_free (review);
}

guint
tw_review_get_agreement (const TwReview *review)
{
  return review->n_judged > 0 ? 100 * (review->n_judged - review->mistakes->len) / review->n_judged
                              : 0;
}
