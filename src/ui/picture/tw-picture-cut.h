#pragma once

#include "rules/tw-grid.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* These crop @picture to the shape of a board of @size, with cells of @cell_size pixels. */
GdkTexture *tw_picture_cut_whole (GdkPixbuf *picture, TwSize size, int cell_size);
GdkTexture *tw_picture_cut_piece (GdkPixbuf *picture, TwSize size, guint cell, int cell_size);

G_END_DECLS
