#pragma once

#include "coach/2048/tw-network.h"
#include "coach/2048/tw-search.h"

G_BEGIN_DECLS

/* Returns the points to expect from a move on @board, its own included, or 0 if it is not legal. */
double tw_network_search (TwSearch *search, const TwNetwork *network, TwBitboard board,
                          TwDirection direction, guint depth);

/* Whether a move estimated at @value might beat @best if it were searched more deeply. */
gboolean tw_network_search_is_contender (double value, double best);

G_END_DECLS
