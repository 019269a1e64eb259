#pragma once

#include "coach/puzzle/tw-budget.h"
#include "coach/puzzle/tw-patterns.h"
#include "coach/puzzle/tw-puzzle-tables.h"

G_BEGIN_DECLS

/* Returns the best patterns for @size that can be had within @budget, or NULL. It builds and keeps
 * small ones, but never the large ones. */
const TwPatterns *tw_puzzle_tables_get_patterns (TwPuzzleTables *self, TwSize size,
                                                 const TwBudget *budget);

G_END_DECLS
