#pragma once

#include "controller/tw-controller.h"
#include "ui/shell/tw-feature.h"

G_BEGIN_DECLS

#define TW_TYPE_WINDOW (tw_window_get_type ())

/* The one window. It holds the navigator and the actions of all features, and sees to it that
 * nothing is lost on quitting. */
G_DECLARE_FINAL_TYPE (TwWindow, tw_window, TW, WINDOW, AdwApplicationWindow)

/* @controller must have a game on screen. */
TwWindow *tw_window_new (GtkApplication *application, TwController *controller);
TwContext *tw_window_get_context (TwWindow *self);

/* Saves and quits, or asks first if something cannot be saved. */
void tw_window_quit (TwWindow *self);
/* Closes without asking, whether or not everything could be saved. */
void tw_window_close_now (TwWindow *self);

G_END_DECLS
