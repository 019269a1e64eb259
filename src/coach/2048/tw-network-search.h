#pragma once

#include "coach/2048/tw-network.h"
#include "coach/2048/tw-search.h"

G_BEGIN_DECLS

/* The moves in question, as a network takes them. */
typedef struct
{
  const TwNetwork *network;
  gboolean legal[TW_N_DIRECTIONS];
  TwAfterstate moves[TW_N_DIRECTIONS];
  double exchange_rate;
} TwNetworkRoot;

/* Returns the chance of a 4 that the search will reckon with. It takes a game of nothing but 4s for
 * one of nothing but 2s, doubled. */
guint tw_network_search_get_odds (const TwGrid *grid, guint four_percent);

/* Takes the place of tw_search_begin(). */
TwNetworkRoot tw_network_search_begin (TwSearch *search, const TwNetwork *network,
                                       const TwGrid *grid, guint four_percent,
                                       GCancellable *cancellable);

/* Returns the points to expect from a move, its own included, or 0 if it is not legal. */
double tw_network_search (TwSearch *search, const TwNetworkRoot *root, TwDirection direction,
                          guint depth);

/* Whether a move estimated at @value might beat @best if it were searched more deeply. */
gboolean tw_network_search_is_contender (double value, double best);

G_END_DECLS
