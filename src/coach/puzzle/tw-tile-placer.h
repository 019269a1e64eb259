#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* Brings the tiles home one at a time, each by its shortest way. The plans are long, but they take
 * milliseconds and cannot fail. */

/* Solves what is left to solve of the edge, adds the moves to @plan and cuts the edge off. A 2×2
 * board is solved instead of cut. */
void tw_place_and_cut_edge (TwGrid *grid, GByteArray *plan);

/* Returns a plan for the whole board. */
GByteArray *tw_place_all (const TwGrid *start);

G_END_DECLS
