#include "coach/puzzle/tw-budget.h"

/* Longer than anyone waits, and short enough to calculate with. */
#define FOREVER_US (G_GINT64_CONSTANT (1) << 50)

TwBudget
tw_budget_start (TwClock clock, gint64 time_us, GCancellable *cancellable)
{
  return (TwBudget){ clock, clock () + MIN (time_us, FOREVER_US), cancellable };
}

TwBudget
tw_budget_start_endless (GCancellable *cancellable)
{
  return tw_budget_start (g_get_monotonic_time, FOREVER_US, cancellable);
}

TwBudget
tw_budget_share (const TwBudget *self, guint percent)
{
  return tw_budget_cap (self, tw_budget_get_time_left (self) * percent / 100);
}

TwBudget
tw_budget_cap (const TwBudget *self, gint64 time_us)
{
  TwBudget capped = tw_budget_start (self->clock, time_us, self->cancellable);

  capped.deadline = MIN (capped.deadline, self->deadline);
  return capped;
}

gint64
tw_budget_get_time_left (const TwBudget *self)
{
  return self->deadline - self->clock ();
}

gboolean
tw_budget_is_spent (const TwBudget *self)
{
  return g_cancellable_is_cancelled (self->cancellable) || tw_budget_get_time_left (self) <= 0;
}
