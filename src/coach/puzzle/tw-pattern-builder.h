#pragma once

#include "coach/puzzle/tw-budget.h"
#include "coach/puzzle/tw-patterns.h"

G_BEGIN_DECLS

#define TW_PROGRESS_DONE 1000

/* Returns NULL if @budget runs out first. Meanwhile *@progress, unless NULL, is set atomically to
 * values below TW_PROGRESS_DONE. */
TwPatterns *tw_patterns_build (const TwPatternLayout *layout, const TwBudget *budget,
                               int *progress);

G_END_DECLS
