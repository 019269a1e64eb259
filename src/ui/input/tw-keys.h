#pragma once

#include "ui/input/tw-layout.h"
#include "ui/shell/tw-feature.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_KEYS (tw_keys_get_type ())

/* Sees every key before the focused widget does, and turns it into an action of the window or of
 * the play area on screen. That is why moves work wherever the focus was left, and never press a
 * button. */
G_DECLARE_FINAL_TYPE (TwKeys, tw_keys, TW, KEYS, GObject)

TwKeys *tw_keys_new (const TwContext *context);

/* The keyboard layout that is in use. */
TwLayout tw_keys_get_layout (TwKeys *self);

G_END_DECLS
