#pragma once

#include "rules/tw-clock.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns microseconds since some fixed moment, as g_get_monotonic_time() does. */
typedef gint64 (*TwClock) (void);

/* Tells a search when to stop. Copied by assignment. */
typedef struct
{
  TwClock clock;
  gint64 deadline;
  GCancellable *cancellable;
} TwBudget;

TwBudget tw_budget_start (TwClock clock, gint64 time_us, GCancellable *cancellable);

/* Only cancelling ends this one. */
TwBudget tw_budget_start_endless (GCancellable *cancellable);

/* Returns a budget for @percent of the time that @self has left. */
TwBudget tw_budget_share (const TwBudget *self, guint percent);

/* Returns a budget that ends with @self or after @time_us, whichever comes first. */
TwBudget tw_budget_cap (const TwBudget *self, gint64 time_us);

gint64 tw_budget_get_time_left (const TwBudget *self);
gboolean tw_budget_is_spent (const TwBudget *self);

G_END_DECLS
