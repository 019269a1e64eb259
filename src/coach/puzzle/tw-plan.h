#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* A plan is a GByteArray with one TwDirection in each byte. */

/* Returns FALSE, and changes nothing, if no tile can make @move. */
gboolean tw_puzzle_play (TwGrid *grid, TwDirection move);

/* Plays @move, which must be legal, on @grid and adds it to @plan. */
void tw_plan_play (GByteArray *plan, TwGrid *grid, TwDirection move);

/* The same for each of @backwards from the last to the first, as a search retraces its way. */
void tw_plan_play_retraced (GByteArray *plan, TwGrid *grid, const GByteArray *backwards);

/* Keeps the first @n_kept moves and goes on with @moves. */
void tw_plan_replace_tail (GByteArray *plan, guint n_kept, const guint8 *moves, guint n_moves);

/* Drops every run of moves that returns to an earlier board. */
void tw_plan_remove_loops (GByteArray *plan, const TwGrid *start);

G_END_DECLS
