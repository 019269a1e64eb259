#pragma once

#include "rules/tw-grid.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Says for each cell of a board of @size whether its piece of @picture could be taken for another.
 * The last piece is never on the board, and so does not count. */
void tw_look_alikes_find (GdkPixbuf *picture, TwSize size, gboolean alike[TW_MAX_CELLS]);

G_END_DECLS
