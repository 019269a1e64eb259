#pragma once

#include "coach/2048/tw-mover.h"

G_BEGIN_DECLS

/* Finds the exact @chance of losing within @n_moves, of which a move on @grid is the first and the
 * others are the safest. Returns whether the move is legal; if not, the chance is 1. */
gboolean tw_risk_search (const TwWideSearch *self, const TwGrid *grid, TwDirection direction,
                         guint n_moves, double *chance);

G_END_DECLS
