#pragma once

#include "controller/tw-controller.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_PICTURE_BUTTON (tw_picture_button_get_type ())

/* Shows the puzzle's picture in small, and opens a larger preview and the choice of pictures. */
G_DECLARE_FINAL_TYPE (TwPictureButton, tw_picture_button, TW, PICTURE_BUTTON, AdwBin)

/* @picture may be NULL. */
void tw_picture_button_set_picture (TwPictureButton *self, GdkPixbuf *picture, TwSize size);

/* The choices are for the player's own game, so without a @controller, which must outlive the
 * button, it only shows its picture. */
void tw_picture_button_set_controller (TwPictureButton *self, TwController *controller);

G_END_DECLS
