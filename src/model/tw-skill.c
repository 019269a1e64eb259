#include "model/tw-skill.h"

#include <math.h>

/* Rating points to a unit of the method's own scale. */
#define SCALE 173.7178
#define TAU 0.5
#define TOLERANCE 1e-6

/* An exercise's rating is only an estimate. */
#define EXERCISE_DEVIATION 120
#define SETTLED_DEVIATION 120
/* 400 × log10 (2) */
#define MATCH_MARGIN 120

/* The sums of one period, on the method's scale. */
typedef struct
{
  double variance;
  double improvement;
  double deviation;
  double log_volatility; /* of its square */
} Period;

static double
measure_misfit (const Period *period, double x)
{
  const double spread = period->deviation * period->deviation + period->variance + exp (x);

  return exp (x) * (period->improvement * period->improvement - spread) / (2 * spread * spread) -
         (x - period->log_volatility) / (TAU * TAU);
}

/* By bisection. The misfit is positive far below its root, and negative far above. */
static double
find_volatility (const Period *period)
{
  double low = period->log_volatility - 1;
  double high = period->log_volatility + 1;

  while (high - low > TOLERANCE)
    *(measure_misfit (period, (low + high) / 2) > 0 ? &low : &high) = (low + high) / 2;

  return exp (low / 2);
}

TwSkill
tw_skill_play_period (TwSkill self, const TwOpponent *opponents, guint n_opponents)
{
  double information = 0;
  double surprise = 0;
  double variance;

  for (const TwOpponent *opponent = opponents; opponent < opponents + n_opponents; opponent++)
    {
      const double weight = 1 / sqrt (1 + 3 * pow (opponent->deviation / SCALE / G_PI, 2));
      const double expected = 1 / (1 + exp (weight * (opponent->rating - self.rating) / SCALE));

      information += weight * weight * expected * (1 - expected);
      surprise += weight * ((opponent->lost ? 1 : 0) - expected);
    }

  self.volatility = find_volatility (&(Period){
      1 / information, surprise / information, self.deviation / SCALE, 2 * log (self.volatility) });
  variance = 1 / (1 / (pow (self.deviation / SCALE, 2) + pow (self.volatility, 2)) + information);
  self.rating += SCALE * variance * surprise;
  self.deviation = SCALE * sqrt (variance);
  self.n_attempts += n_opponents;
  return self;
}

TwSkill
tw_skill_attempt (TwSkill self, guint rating, gboolean solved)
{
  self = tw_skill_play_period (self, &(TwOpponent){ rating, EXERCISE_DEVIATION, solved }, 1);

  /* Beyond the exercises that there are, it would drift without end. */
  self.rating = CLAMP (self.rating, TW_LOWEST_RATING / 2.0, TW_HIGHEST_RATING + TW_LOWEST_RATING);
  self.deviation = MIN (self.deviation, TW_NEW_SKILL.deviation);
  return self;
}

guint
tw_skill_get_match (TwSkill self)
{
  return (guint) CLAMP (lround (self.rating) - MATCH_MARGIN, TW_LOWEST_RATING, TW_HIGHEST_RATING);
}

gboolean
tw_skill_is_provisional (TwSkill self)
{
  return self.deviation > SETTLED_DEVIATION;
}
