#pragma once

#include "store/tw-statistics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns the row for place @rank of a top ten. It opens the review of its game, if that is still
 * among the TwSummaries in @games. */
GtkWidget *tw_place_row_new (const TwGame *game, const TwPlace *place, guint rank, TwOrder order,
                             GListModel *games);

G_END_DECLS
