#pragma once

#include "rules/tw-grid.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* All of @picture, whatever its crop. */
GdkTexture *tw_picture_scale (GdkPixbuf *picture, int width, int height);

/* These cut out what the crop of @picture gives a board of @size, with cells of @cell_size pixels.
 */
GdkTexture *tw_picture_cut_whole (GdkPixbuf *picture, TwSize size, int cell_size);
GdkTexture *tw_picture_cut_piece (GdkPixbuf *picture, TwSize size, guint cell, int cell_size);

G_END_DECLS
