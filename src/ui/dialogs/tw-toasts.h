#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows plain @text in @overlay, in place of earlier toasts. Only toasts that come close together,
 * as at start-up, wait their turn. @button_label may be NULL. Returns the toast, borrowed, which
 * the caller must not dismiss. */
AdwToast *tw_toasts_show (AdwToastOverlay *overlay, const char *text, const char *button_label);

G_END_DECLS
