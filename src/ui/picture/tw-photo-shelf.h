#pragma once

#include "library/tw-recent-photos.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_PHOTO_SHELF (tw_photo_shelf_get_type ())

/* A button for each recent photo, which uses the action win.recent-photo, and one that clears them.
 * It is hidden while there are none.
 *
 * Signal: chosen. */
G_DECLARE_FINAL_TYPE (TwPhotoShelf, tw_photo_shelf, TW, PHOTO_SHELF, GtkGrid)

GtkWidget *tw_photo_shelf_new (TwRecentPhotos *photos);

G_END_DECLS
