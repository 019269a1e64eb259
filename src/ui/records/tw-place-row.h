#pragma once

#include "library/tw-game-list.h"
#include "store/tw-statistics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns the row for place @rank of a top ten. It opens the review of its game, if that is still
 * among  @games. */
GtkWidget *tw_place_row_new (const TwGame *game, const TwPlace *place, guint rank, TwOrder order,
                             TwGameList *games);

G_END_DECLS
