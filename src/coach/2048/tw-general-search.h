#pragma once

#include "coach/2048/tw-search.h"

G_BEGIN_DECLS

/* The search for boards without a network. It rates them with a heuristic, and where there are
 * many places for a new tile it tries only a few. */
typedef struct _TwGeneralSearch TwGeneralSearch;

/* @search must outlive the result. Free that with g_free(). */
TwGeneralSearch *tw_general_search_new (TwSearch *search);

/* Returns the rating to expect after a move on @grid, or 0 if it is not legal. */
double tw_general_search_run (TwGeneralSearch *self, const TwGrid *grid, TwDirection direction,
                              guint depth);

/* Returns the depth beyond which a search of @grid is a waste of time. */
guint tw_general_search_get_useful_depth (const TwGrid *grid);

G_END_DECLS
