#pragma once

#include "ui/widgets/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_TOAST_BAR (tw_toast_bar_get_type ())

/* Shows the current toast in room of its own, where an AdwToastOverlay would lay it over tiles and
 * buttons. Each page has one, and only the one on screen shows anything.
 *
 * Properties: toasts, or NULL; showing, read-only. */
G_DECLARE_FINAL_TYPE (TwToastBar, tw_toast_bar, TW, TOAST_BAR, AdwBin)

gboolean tw_toast_bar_is_showing (TwToastBar *self);

G_END_DECLS
