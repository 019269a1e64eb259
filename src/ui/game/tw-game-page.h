#pragma once

#include "records/tw-recorder.h"
#include "ui/game/tw-play-panel.h"

G_BEGIN_DECLS

#define TW_TYPE_GAME_PAGE (tw_game_page_get_type ())

/* The page with the player's own game, and the main menu.
 */
G_DECLARE_FINAL_TYPE (TwGamePage, tw_game_page, TW, GAME_PAGE, GtkBox)

/* @play is that of the game on screen. The menu is filled when it is first opened. */
GtkWidget *tw_game_page_new (TwLibrary *library, TwRecorder *recorder, TwPlay *play,
                             GtkMenuButtonCreatePopupFunc fill_menu, gpointer user_data);
TwPlayArea *tw_game_page_get_area (TwGamePage *self);

G_END_DECLS
