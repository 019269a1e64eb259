#include "coach/lessons/tw-trial.h"

#include <math.h>

void
tw_trial_run (TwTrial *self, TwPerson *person, guint64 seed, guint most_games, guint64 work)
{
  const guint64 end = tw_person_get_work (person) + work;

  for (; self->n_games < most_games && tw_person_get_work (person) < end; self->n_games++)
    for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
      if (self->moves & 1U << move)
        self->wins[move] +=
            (guint) tw_person_try (person, &self->stance, (int) move, seed + self->n_games);
}

/* As if there had been one more win and one more loss, so that few games prove little. */
static double
get_variance (const TwTrial *self, TwDirection move)
{
  const double chance = (self->wins[move] + 1.0) / (self->n_games + 2);

  return chance * (1 - chance) / MAX (self->n_games, 1);
}

double
tw_trial_get_gain (const TwTrial *self, TwDirection played, TwDirection better, double doubt)
{
  return tw_trial_get_chance (self, better) - tw_trial_get_chance (self, played) -
         doubt * sqrt (get_variance (self, better) + get_variance (self, played));
}
