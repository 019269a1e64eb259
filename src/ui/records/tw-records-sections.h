#pragma once

#include "library/tw-game-list.h"
#include "store/tw-statistics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Fills @box with the totals, top tens and charts. @games holds the TwSummaries of the saved games,
 * whose reviews the rows open. */
void tw_records_sections_add (GtkBox *box, const TwGame *game, const TwStatistics *statistics,
                              TwGameList *games);

/* Adds what reviews have found: @accuracy, an array of TwTrendPoint, and the commonest mistake. */
void tw_records_sections_add_training (GtkBox *box, const GArray *accuracy,
                                       const TwTraining *training);

G_END_DECLS
