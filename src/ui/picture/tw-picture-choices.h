#pragma once

#include "library/tw-recent-photos.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_PICTURE_CHOICES (tw_picture_choices_get_type ())

/* For a popover: numbers, the built-in pictures, and a way to the player's own. They use the
 * actions win.picture and win.choose-picture.
 *
 * Signal: chosen. */
G_DECLARE_FINAL_TYPE (TwPictureChoices, tw_picture_choices, TW, PICTURE_CHOICES, GtkBox)

GtkWidget *tw_picture_choices_new (TwRecentPhotos *photos);

G_END_DECLS
