#pragma once

#include "ui/tw-window.h"

G_BEGIN_DECLS

/* Sees every key before the focused widget does, and turns it into one of the window's actions.
 * That is why moves work wherever the focus was left, and never press a button. */
void tw_keys_attach (TwWindow *window);

G_END_DECLS
