#pragma once

#include "rules/tw-grid.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_CROP_PAGE (tw_crop_page_get_type ())

/* Lets the player choose the part of a photo to solve, and the shape of the board.
 *
 * Signal: done. */
G_DECLARE_FINAL_TYPE (TwCropPage, tw_crop_page, TW, CROP_PAGE, AdwBin)

/* @photo is @picture decoded. The page offers @size, and the shape that suits the photo, with which
 * it begins unless it is to @keep_size. */
GtkWidget *tw_crop_page_new (GBytes *picture, GdkPixbuf *photo, TwSize size, gboolean keep_size);

GBytes *tw_crop_page_dup_picture (TwCropPage *self);
TwSize tw_crop_page_get_size (TwCropPage *self);

G_END_DECLS
