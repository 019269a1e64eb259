#pragma once

#include "controller/tw-controller.h"
#include "ui/board/tw-board-view.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_WINDOW (tw_window_get_type ())

/* The one window: the game page, and at times other pages in its place. Everything that a player
 * can do is one of its actions. */
G_DECLARE_FINAL_TYPE (TwWindow, tw_window, TW, WINDOW, AdwApplicationWindow)

/* @controller must have a board. */
TwWindow *tw_window_new (GtkApplication *application, TwController *controller);

TwController *tw_window_get_controller (TwWindow *self);
TwPlay *tw_window_get_play (TwWindow *self);
TwBoard *tw_window_get_board (TwWindow *self);
TwBoardView *tw_window_get_view (TwWindow *self);

/* Returns a saved game, borrowed, or tells the player why not. */
TwBoard *tw_window_find_game (TwWindow *self, const char *id);

/* Shows @content over the present page, to which the back button in its header bar returns. */
void tw_window_push_page (TwWindow *self, const char *title, GtkWidget *content);
void tw_window_show_game_page (TwWindow *self);
gboolean tw_window_is_on_game_page (TwWindow *self);

/* Shows plain text in a toast. The second returns the toast, borrowed, for a caller to give its
 * button an action. */
void tw_window_tell (TwWindow *self, const char *text);
AdwToast *tw_window_offer (TwWindow *self, const char *text, const char *button_label);

void tw_window_enable_action (TwWindow *self, const char *name, gboolean enabled);

/* Closes without asking, whether or not everything could be saved. */
void tw_window_close_now (TwWindow *self);

G_END_DECLS
