#pragma once

#include "coach/puzzle/tw-budget.h"
#include "coach/puzzle/tw-patterns.h"
#include "coach/puzzle/tw-puzzle-tables.h"

G_BEGIN_DECLS

/* Returns the best patterns at hand, after building those of @grade if they would be better. That
 * is never TW_GRADE_CACHED. Returns NULL if there are none, or if @budget runs out. */
const TwPatterns *tw_puzzle_tables_get_patterns (TwPuzzleTables *self, TwSize size, TwGrade grade,
                                                 const TwBudget *budget);

G_END_DECLS
