#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lays children out in a row, in which those that expand are equally wide. Its natural height is
 * that of a column, and where it gets that much it makes one. */
GtkLayoutManager *tw_row_layout_new (void);

G_END_DECLS
