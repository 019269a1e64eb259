#include "coach/lessons/tw-study.h"

double
tw_study_try (const TwStudy *self, const TwGrid *grid, int first, TwAim aim, guint n_games,
              guint64 seed)
{
  double chance = 0;
  Tw2048Risk risk;

  if (self->player != NULL)
    return tw_reference_player_try (self->player, grid, first, aim, n_games, seed);
  if (!tw_coach_assess_risk (self->coach, &self->kind, grid, aim.n_moves, self->cancellable, &risk))
    return 0;

  for (int direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (first < 0 || direction == first)
      chance = MAX (chance, 1 - risk.chances[direction]);
  return chance;
}

gboolean
tw_study_advance (const TwStudy *self, int first, int last, double done)
{
  g_atomic_int_set (self->progress, first + (int) ((last - first) * done));
  return !g_cancellable_is_cancelled (self->cancellable);
}
