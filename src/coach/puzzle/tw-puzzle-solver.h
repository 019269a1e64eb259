#pragma once

#include "coach/puzzle/tw-budget.h"
#include "coach/puzzle/tw-puzzle-tables.h"

G_BEGIN_DECLS

/* Solves @grid, which must be valid and solvable. Returns one TwDirection in each byte, or NULL
 * when cancelled. The plan comes to no board twice. *@optimal, unless NULL, tells whether no plan
 * is shorter; as soon as that is proven, the search ends.
 *
 * However small @time_us is, a plan comes back, and more time gives shorter ones. 0 lifts the
 * limit, except that a board which may be beyond proof still gets a bounded effort.
 *
 * It uses @tables if they are ready or cached, and never prepares or waits for them. Any number
 * of threads may solve at once. */
GByteArray *tw_puzzle_solve (TwPuzzleTables *tables, const TwGrid *grid, gint64 time_us,
                             GCancellable *cancellable, gboolean *optimal);

/* The same, but @time_us passes on @clock instead of the wall clock. */
GByteArray *tw_puzzle_solve_with_clock (TwPuzzleTables *tables, const TwGrid *grid, TwClock clock,
                                        gint64 time_us, GCancellable *cancellable,
                                        gboolean *optimal);

G_END_DECLS
