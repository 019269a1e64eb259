#include "coach/players/tw-fit.h"

#include <math.h>

#define N_ROUNDS 12
/* A longer step of Newton's method can overshoot. */
#define MAX_STEP 1.5

/* Linear equations, with their right sides in the last column. */
typedef double Equations[TW_N_FACTS][TW_N_FACTS + 1];

TwDecision
tw_decision_measure (const TwStance *stance, guint four_percent, TwDirection played)
{
  TwDecision decision = { .played = played };

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (tw_facts_measure (&stance->grid, stance->edge, four_percent, move, &decision.facts[move]))
      decision.legal |= 1U << move;
  return decision;
}

void
tw_decision_lean (const TwDecision *self, const TwFacts *weights, double chances[TW_N_DIRECTIONS])
{
  double best = -INFINITY;
  double sum = 0;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    {
      chances[move] =
          self->legal & 1U << move ? tw_facts_weigh (&self->facts[move], weights) : -INFINITY;
      best = MAX (best, chances[move]);
    }
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    sum += chances[move] = exp (chances[move] - best);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    chances[move] /= sum;
}

void
tw_decisions_add_game (GArray *decisions, const TwHistory *history)
{
  g_autoptr (GArray) stances = tw_stances_for_game (history);

  for (guint i = 0; i + 1 < stances->len; i++)
    {
      const TwDecision decision = tw_decision_measure (&g_array_index (stances, TwStance, i),
                                                       tw_history_get_options (history)->variant,
                                                       tw_history_get_move (history, i).direction);

      g_array_append_val (decisions, decision);
    }
}

/* Adds the curvature and the slope of its likelihood. */
static void
add_decision (Equations equations, const TwDecision *decision, const TwFacts *weights)
{
  double chances[TW_N_DIRECTIONS];
  double mean[TW_N_FACTS] = { 0 };

  tw_decision_lean (decision, weights, chances);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    for (TwFact i = 0; i < TW_N_FACTS; i++)
      mean[i] += chances[move] * decision->facts[move].of[i];

  for (TwFact i = 0; i < TW_N_FACTS; i++)
    {
      equations[i][TW_N_FACTS] += decision->facts[decision->played].of[i] - mean[i];
      for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
        for (TwFact j = 0; j < TW_N_FACTS && chances[move] > 0; j++)
          equations[i][j] += chances[move] * (decision->facts[move].of[i] - mean[i]) *
                             (decision->facts[move].of[j] - mean[j]);
    }
}

/* Leaves the solution in the last column. The prior keeps every pivot above 0. */
static void
solve (Equations equations)
{
  for (guint pivot = 0; pivot < TW_N_FACTS; pivot++)
    {
      for (guint j = TW_N_FACTS + 1; j-- > pivot;)
        equations[pivot][j] /= equations[pivot][pivot];
      for (guint i = 0; i < TW_N_FACTS; i++)
        for (guint j = TW_N_FACTS + 1; i != pivot && j-- > pivot;)
          equations[i][j] -= equations[i][pivot] * equations[pivot][j];
    }
}

TwFacts
tw_fit_weights (const GArray *decisions, const TwFacts *prior, double strength)
{
  TwFacts weights = { 0 };

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      Equations equations = { 0 };
      double longest = MAX_STEP;

      for (TwFact i = 0; i < TW_N_FACTS; i++)
        {
          equations[i][i] = strength;
          equations[i][TW_N_FACTS] = strength * (prior->of[i] - weights.of[i]);
        }
      for (guint i = 0; i < decisions->len; i++)
        add_decision (equations, &g_array_index (decisions, TwDecision, i), &weights);

      solve (equations);
      for (TwFact i = 0; i < TW_N_FACTS; i++)
        longest = MAX (longest, fabs (equations[i][TW_N_FACTS]));
      for (TwFact i = 0; i < TW_N_FACTS; i++)
        weights.of[i] += (float) (equations[i][TW_N_FACTS] * MAX_STEP / longest);
    }
  return weights;
}
