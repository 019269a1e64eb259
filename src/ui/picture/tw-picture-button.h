#pragma once

#include <adwaita.h>

#include "library/tw-recent-photos.h"
#include "settings/tw-settings.h"

G_BEGIN_DECLS

#define TW_TYPE_PICTURE_BUTTON (tw_picture_button_get_type ())

/* Shows the puzzle's picture in small, and opens a larger preview and the choice of pictures. */
G_DECLARE_FINAL_TYPE (TwPictureButton, tw_picture_button, TW, PICTURE_BUTTON, AdwBin)

/* @picture may be NULL. */
void tw_picture_button_set_picture (TwPictureButton *self, GdkPixbuf *picture, TwSize size);

/* For the player's own game; otherwise it only shows its picture. Both must outlive the button. */
void tw_picture_button_offer_choices (TwPictureButton *self, TwRecentPhotos *photos,
                                      TwSettings *settings);

G_END_DECLS
