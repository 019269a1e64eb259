#pragma once

#include "controller/tw-controller.h"
#include "ui/widgets/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_WINDOW (tw_window_get_type ())

/* The one window: the game page, and at times other pages in its place. Everything that a player
 * can do with their own game is one of its actions.
 *
 * Properties, given at construction: controller, which must have a board; toasts. */
G_DECLARE_FINAL_TYPE (TwWindow, tw_window, TW, WINDOW, AdwApplicationWindow)

TwWindow *tw_window_new (GtkApplication *application, TwController *controller, TwToasts *toasts);

/* Closes all other pages. As this follows whatever succeeds, an earlier failure is withdrawn. */
void tw_window_show_game_page (TwWindow *self);

/* Switches to the puzzle and puts the picture on it, once that has been read. A launch shows a
 * board, so the crop step is only offered. */
void tw_window_open_picture (TwWindow *self, GFile *file);

/* Saves and quits, or asks first if something cannot be saved. */
void tw_window_quit (TwWindow *self);
/* Closes without asking, whether or not everything could be saved. */
void tw_window_close_now (TwWindow *self);

G_END_DECLS
