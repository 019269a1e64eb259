#pragma once

#include "coach/puzzle/tw-budget.h"
#include "coach/puzzle/tw-patterns.h"

G_BEGIN_DECLS

/* What is known about a board's shortest plan. */
typedef struct
{
  GByteArray *plan;
  guint lower_bound;
} TwSolution;

static inline gboolean
tw_solution_is_optimal (const TwSolution *self)
{
  return self->plan->len <= self->lower_bound;
}

/* Raises the lower bound of @solution until that meets its plan, a shortest plan turns up to
 * replace it, or @budget runs out. Without @patterns it goes by Manhattan distance alone. */
void tw_search_exactly (const TwGrid *grid, const TwPatterns *patterns, const TwBudget *budget,
                        TwSolution *solution);

G_END_DECLS
