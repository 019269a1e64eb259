#pragma once

#include "library/tw-game-list.h"
#include "store/tw-statistics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Fills @box with the totals, top tens and charts. @games holds the TwSummaries of the saved games,
 * whose reviews the rows open. */
void tw_records_sections_add (GtkBox *box, const TwGame *game, const TwStatistics *statistics,
                              TwGameList *games);

/* @accuracy is an array of TwTrendPoint. */
void tw_records_sections_add_accuracy (GtkBox *box, const GArray *accuracy);

G_END_DECLS
