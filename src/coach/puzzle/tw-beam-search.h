#pragma once

#include "coach/puzzle/tw-budget.h"
#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* Returns a plan, or NULL if @budget runs out. The search keeps up to @max_width boards at each
 * depth, or as many as leave it time to make @expected_length moves. */
GByteArray *tw_search_beam (const TwGrid *start, guint max_width, guint expected_length,
                            const TwBudget *budget);

G_END_DECLS
