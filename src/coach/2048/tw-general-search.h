#pragma once

#include "coach/2048/tw-mover.h"

G_BEGIN_DECLS

/* The search for boards without a network. It rates them with a heuristic, and where there are
 * many places for a new tile it tries only a few. Returns the rating to expect after a move on
 * @grid, or 0 if it is not legal. */
double tw_general_search (const TwWideSearch *self, const TwGrid *grid, TwDirection direction,
                          guint depth);

G_END_DECLS
