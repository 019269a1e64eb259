#pragma once

#include "model/tw-crop.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_CROP_VIEW (tw_crop_view_get_type ())

/* A photo with a board's grid over it, which the pointer and the arrow keys move.
 *
 * Property: zoom, which the wheel, a pinch, plus and minus change too. */
G_DECLARE_FINAL_TYPE (TwCropView, tw_crop_view, TW, CROP_VIEW, GtkWidget)

/* Starts from the crop that @photo has. */
void tw_crop_view_set_photo (TwCropView *self, GdkPixbuf *photo);
TwCrop tw_crop_view_get_crop (TwCropView *self);

TwSize tw_crop_view_get_size (TwCropView *self);
void tw_crop_view_set_size (TwCropView *self, TwSize size);

G_END_DECLS
