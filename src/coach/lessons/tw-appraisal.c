#include "coach/lessons/tw-appraisal.h"

/* As shares of the best move's value. */
#define ERROR_PER_EMPTY_CELL 0.01
#define SMALL_LOSS 0.01
#define RISKY_LOSS 0.05

/* As chances of losing. */
#define SMALL_RISK 0.005
#define LOSING_RISK 0.5
#define LOSING_MARGIN 0.25

double
tw_appraisal_measure_loss (const TwGrid *grid, const TwAdvice *advice, TwDirection direction)
{
  const double loss = 1 - advice->values[direction] / advice->values[advice->best];

  /* A heuristic's rating has no such blind spot, and its differences are small. */
  return MAX (loss - (advice->in_points ? ERROR_PER_EMPTY_CELL * tw_grid_count_empty (grid) : 0),
              0);
}

static TwDirection
choose_best (const TwGrid *grid, const TwAdvice *advice, const TwRisks *risks)
{
  const guint corner_keepers = tw_shape_get_corner_keepers (grid);
  const guint line_keepers = corner_keepers & ~tw_shape_get_line_breakers (grid);
  const guint keepers = line_keepers != 0 ? line_keepers : corner_keepers;
  int best = -1;

  for (int direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if ((keepers & 1U << direction) &&
        tw_appraisal_measure_loss (grid, advice, direction) <= SMALL_LOSS &&
        risks->soon[direction] <= risks->soon[advice->best] + SMALL_RISK &&
        (best < 0 || advice->values[direction] > advice->values[best]))
      best = direction;
  return (TwDirection) (best >= 0 ? best : advice->best);
}

static TwRating
rate (const TwGrid *grid, const TwAdvice *advice, const TwRisks *risks, const TwReason *reason)
{
  const double risk = risks->soon[reason->played];

  if (risk >= LOSING_RISK && risk >= risks->soon[reason->better] + LOSING_MARGIN)
    return TW_RATING_LOSES;

  /* The engine finds its way back from this, but a person seldom does. */
  if (reason->kind == TW_REASON_LOOSE && (tw_shape_get_line_breakers (grid) & 1U << reason->played))
    return TW_RATING_RISKY;

  switch (reason->kind)
    {
    case TW_REASON_RISK:
    case TW_REASON_CORNER:
    case TW_REASON_FORCED:
      return TW_RATING_RISKY;
    default:
      /* A heuristic's rating orders the moves, but does not say by how much they differ. */
      return advice->in_points &&
                     tw_appraisal_measure_loss (grid, advice, reason->played) >= RISKY_LOSS
                 ? TW_RATING_RISKY
                 : TW_RATING_FINE;
    }
}

gboolean
tw_appraise (TwCoach *coach, const TwKind *kind, const TwGrid *grid, const TwAdvice *advice,
             GCancellable *cancellable, TwAppraisal *appraisal)
{
  TwRisks risks;

  if (!tw_risks_assess (coach, kind, grid, cancellable, &risks))
    return FALSE;

  *appraisal = (TwAppraisal){ .best = choose_best (grid, advice, &risks), .hardly_differ = TRUE };
  appraisal->ratings[appraisal->best] = TW_RATING_BEST;
  appraisal->best_risk = risks.soon[appraisal->best];
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      if (!advice->legal[direction] || direction == appraisal->best)
        continue;

      appraisal->reasons[direction] =
          tw_reason_find (grid, kind->options.variant, &risks, direction, appraisal->best);
      appraisal->ratings[direction] = rate (grid, advice, &risks, &appraisal->reasons[direction]);
      appraisal->hardly_differ &= appraisal->ratings[direction] == TW_RATING_FINE &&
                                  tw_appraisal_measure_loss (grid, advice, direction) <= SMALL_LOSS;
    }
  return TRUE;
}
