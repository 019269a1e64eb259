#pragma once

#include "coach/players/tw-shape.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Rings each of @cells in the CSS colour of @widget, on a board whose first cell is at the origin.
 */
void tw_cell_marks_draw (GtkWidget *widget, GtkSnapshot *snapshot, TwSize size, int cell_size,
                         TwCellSet cells);

G_END_DECLS
