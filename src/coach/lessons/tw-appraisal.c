#include "coach/lessons/tw-appraisal.h"

#include "coach/players/tw-fit.h"
#include "coach/players/tw-ladder.h"

#include <math.h>

#define MOST_GAMES 600
#define WORK 1000000
#define SEED 1

/* As shares of the engine's value for its best move. */
#define ERROR_PER_EMPTY_CELL 0.01
#define SMALL_LOSS 0.01
#define RISKY_LOSS 0.05

/* As chances of the next tile. The first two weigh the engine and good form against the play-outs,
 * which cannot tell close moves apart. */
#define ENGINE_WEIGHT 0.25
#define FORM_WEIGHT 0.05
#define RISKY_GAP 0.05
#define BLUNDER_GAP 0.2

/* As chances of losing. */
#define LOSING_RISK 0.5
#define LOSING_MARGIN 0.25

#define LEAST_PRECIOUS_TILE 7

double
tw_appraisal_measure_loss (const TwGrid *grid, const TwAdvice *advice, TwDirection direction)
{
  const double best = advice->values[advice->best];
  const double loss = best > 0 ? 1 - advice->values[direction] / best : 0;

  /* A heuristic's rating has no such blind spot, and its differences are small. */
  return MAX (loss - (advice->in_points && !advice->is_exact
                          ? ERROR_PER_EMPTY_CELL * tw_grid_count_empty (grid)
                          : 0),
              0);
}

/* Where the next tile is certain, the choice is among the quickest ways to it. */
static guint
list_candidates (const TwSituation *situation)
{
  const int quickest = tw_sure_tile_get_move (&situation->sure);
  guint moves = 0;

  if (quickest < 0)
    return tw_shape_get_legal (&situation->stance.grid);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (situation->sure.within[move] == situation->sure.within[quickest])
      moves |= 1U << move;
  return moves;
}

static TwDirection
choose_best (const TwAppraisal *self, const TwAdvice *advice)
{
  const TwSituation *situation = &self->situation;
  const TwManner teacher = tw_ladder_get_manner (TW_TEACHING_LEVEL);
  const TwDecision decision = tw_decision_measure (&situation->stance, situation->four_percent, 0);
  const guint candidates = list_candidates (situation);
  /* A few games are mostly luck. */
  const double trust = self->trial.n_games / (self->trial.n_games + 100.0);
  double form[TW_N_DIRECTIONS];
  double most = -INFINITY;
  TwDirection best = 0;

  tw_decision_lean (&decision, &teacher.weights, form);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    {
      const double merit =
          trust * tw_trial_get_chance (&self->trial, move) + FORM_WEIGHT * form[move] -
          situation->risk_soon[move] * ENGINE_WEIGHT -
          (advice->legal[move]
               ? ENGINE_WEIGHT * tw_appraisal_measure_loss (&situation->stance.grid, advice, move)
               : 0);

      if ((candidates & 1U << move) && merit > most)
        {
          best = move;
          most = merit;
        }
    }
  return best;
}

/* The engine finds its way back from these, but a person seldom does. */
static gboolean
spoils_form (const TwReason *reason)
{
  return (reason->kind == TW_REASON_DRIFT || reason->kind == TW_REASON_CORNER) &&
         reason->tile >= LEAST_PRECIOUS_TILE;
}

static TwRating
rate (const TwAppraisal *self, const TwAdvice *advice, TwDirection move)
{
  const double *risks = self->situation.risk_soon;
  const TwReason *reason = &self->reasons[move];
  const double gain = tw_trial_get_gain (&self->trial, move, self->best, 0);

  if (risks[move] >= LOSING_RISK && risks[move] >= risks[self->best] + LOSING_MARGIN)
    return TW_RATING_LOSES;
  if (self->perfection.state != TW_PERFECTION_BEYOND_REACH)
    return tw_appraisal_measure_loss (&self->situation.stance.grid, advice, move) >= RISKY_LOSS
               ? TW_RATING_RISKY
               : TW_RATING_FINE;

  return (spoils_form (reason) && tw_trial_get_gain (&self->trial, move, self->best, -2) >= 0) ||
                 reason->kind == TW_REASON_RISK || reason->kind == TW_REASON_SURE_TILE ||
                 tw_trial_get_gain (&self->trial, move, self->best, 2) >= RISKY_GAP ||
                 /* A heuristic's rating orders the moves, but does not say by how much they differ.
                  */
                 (advice->in_points && gain > 0 &&
                  tw_appraisal_measure_loss (&self->situation.stance.grid, advice, move) >=
                      RISKY_LOSS)
             ? TW_RATING_RISKY
             : TW_RATING_FINE;
}

static void
try_moves (TwAppraisal *self)
{
  const TwSituation *situation = &self->situation;
  const TwManner manner = tw_ladder_get_manner (tw_ladder_guess_level (&situation->stance.grid));
  g_autoptr (TwPerson) person = tw_person_new (&manner, situation->four_percent);
  const gboolean is_sure = tw_sure_tile_get_move (&situation->sure) >= 0;
  const guint legal = tw_shape_get_legal (&situation->stance.grid);

  self->trial =
      (TwTrial){ is_sure ? tw_stance_look_beyond (&situation->stance) : situation->stance, legal };
  tw_trial_run (&self->trial, person, SEED,
                (legal & (legal - 1)) != 0 && self->perfection.state == TW_PERFECTION_BEYOND_REACH
                    ? MOST_GAMES
                    : 0,
                WORK);
  tw_person_lean (person, &situation->stance, self->leanings);
}

gboolean
tw_appraise (TwCoach *coach, const TwKind *kind, const TwGrid *grid, const TwAdvice *advice,
             GCancellable *cancellable, TwAppraisal *self)
{
  g_auto (TwAdvice) usual = { 0 };

  *self = (TwAppraisal){ .hardly_differ = TRUE };
  if ((advice == NULL && !tw_coach_advise (coach, kind, grid, tw_coach_get_review_effort (kind),
                                           cancellable, &usual)) ||
      !tw_situation_assess (&self->situation, coach, kind, grid, cancellable) ||
      g_cancellable_is_cancelled (cancellable))
    return FALSE;

  advice = advice != NULL ? advice : &usual;
  if (tw_coach_can_be_exact (kind))
    self->perfection.state = advice->is_exact ? TW_PERFECTION_KNOWN : TW_PERFECTION_PENDING;
  memcpy (self->perfection.chances, advice->chances, sizeof advice->chances);

  /* On a board that small, the engine sees far better than any play-out. */
  try_moves (self);
  self->best =
      tw_coach_can_be_exact (kind) ? (TwDirection) advice->best : choose_best (self, advice);
  self->ratings[self->best] = TW_RATING_BEST;
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (advice->legal[move] && move != self->best)
      {
        self->reasons[move] = tw_reason_find (&self->situation, move, self->best);
        self->ratings[move] = rate (self, advice, move);
        self->hardly_differ &= self->ratings[move] == TW_RATING_FINE &&
                               tw_trial_get_gain (&self->trial, move, self->best, 2) <= 0 &&
                               tw_appraisal_measure_loss (grid, advice, move) <= SMALL_LOSS;
      }
  return TRUE;
}

gboolean
tw_appraisal_is_blunder (const TwAppraisal *self, TwDirection move)
{
  const TwReasonKind kind = self->reasons[move].kind;
  const gboolean is_crowded = tw_grid_count_empty (&self->situation.stance.grid) <
                              tw_grid_count_cells (&self->situation.stance.grid) / 3;

  const double *chances = self->perfection.chances;

  return kind != TW_REASON_NONE &&
         (self->ratings[move] == TW_RATING_LOSES ||
          chances[self->best] - chances[move] >= BLUNDER_GAP ||
          (kind == TW_REASON_SURE_TILE && is_crowded &&
           self->situation.sure.tile > LEAST_PRECIOUS_TILE + 1) ||
          tw_trial_get_gain (&self->trial, move, self->best, 1) >= BLUNDER_GAP);
}

TwReason
tw_appraisal_glance (const TwGrid *grid, guint8 four_percent, TwDirection move)
{
  const TwStance stance = tw_stance_for_grid (grid);
  const TwDecision decision = tw_decision_measure (&stance, four_percent, move);
  const double risk = decision.facts[move].of[TW_FACT_ENDS];

  for (TwDirection other = 0; other < TW_N_DIRECTIONS; other++)
    if ((decision.legal & 1U << other) && risk >= LOSING_RISK &&
        risk >= decision.facts[other].of[TW_FACT_ENDS] + LOSING_RISK)
      return (TwReason){ TW_REASON_RISK, move, other, .n_moves = 1, .chance = risk };
  return (TwReason){ TW_REASON_NONE };
}
