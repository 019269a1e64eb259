#include "coach/tw-review.h"

#include "rules/tw-format.h"

#include <glib/gi18n.h>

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
tw_review_run (TwCoach *coach, const TwHistory *history)
{
  const TwKind kind = { tw_history_get_game (history), *tw_history_get_options (history) };
  const TwEffort effort = tw_coach_get_review_effort (&kind);
  TwPosition position = *tw_history_get_start (history);
  TwReview *review = g_new0 (TwReview, 1);
  g_auto (TwAdvice) before = { 0 };

  review->verdicts = g_array_new (FALSE, FALSE, sizeof (TwVerdict));
  review->mistakes = g_array_new (FALSE, FALSE, sizeof (guint));
  tw_coach_prepare (coach, &kind, NULL);
  tw_coach_advise (coach, &kind, &position.grid, effort, NULL, &before);

  for (guint i = 0; i < tw_history_get_cursor (history); i++)
    {
      const TwMove move = tw_history_get_move (history, i);
      TwAdvice after;

      tw_game_apply (kind.game, &kind.options, &position, move, NULL);
      tw_coach_advise (coach, &kind, &position.grid, effort, NULL, &after);
      add_verdict (review, &before, &after, move);
      tw_advice_clear (&before);
      before = after;
    }

  g_array_sort_with_data (review->mistakes, compare_losses, review->verdicts);
  return review;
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

char *
tw_format_review (const TwReview *review)
{
  if (review->n_judged == 0)
    return g_strdup (_ ("No move could be judged"));
  if (review->n_judged < review->verdicts->len)
    return g_strdup_printf (_ ("%u%% of the moves that could be judged matched the coach"),
                            tw_review_get_agreement (review));
  return g_strdup_printf (_ ("%u%% of the moves matched the coach"),
                          tw_review_get_agreement (review));
}

static char *
word_loss (const TwReview *review, const TwGame *game, const TwVerdict *verdict)
{
  if (tw_coach_makes_plans (game))
    return tw_format_moves ((guint) verdict->loss);
  if (review->in_points)
    return tw_format_points ((guint64) MAX (verdict->loss + 0.5F, 1));
  return g_strdup_printf ("%.2f%%", 100 * verdict->loss / MAX (verdict->value, verdict->loss));
}

char *
tw_format_verdict (const TwReview *review, const TwGame *game, guint index)
{
  const TwVerdict *verdict = &g_array_index (review->verdicts, TwVerdict, index);
  const char *played = tw_format_direction (verdict->played);
  g_autofree char *loss = NULL;

  if (!verdict->judged)
    return g_strdup_printf (_ ("Move %u: %s"), index + 1, played);
  if (verdict->loss <= 0)
    return g_strdup_printf (_ ("Move %u: %s, a best move"), index + 1, played);

  loss = word_loss (review, game, verdict);
  /* A push can start well and go too far. */
  if (verdict->best == verdict->played)
    return g_strdup_printf (_ ("Move %u: %s cost %s"), index + 1, played, loss);
  /* Translators: as in “Move 12: Up cost 340 points; Left was better”. */
  return g_strdup_printf (_ ("Move %u: %s cost %s; %s was better"), index + 1, played, loss,
                          tw_format_direction (verdict->best));
}
