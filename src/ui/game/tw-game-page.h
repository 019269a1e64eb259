#pragma once

#include "ui/game/tw-play-panel.h"

G_BEGIN_DECLS

#define TW_TYPE_GAME_PAGE (tw_game_page_get_type ())

/* The page with the player's own game, and the main menu.
 *
 * Properties, given at construction: controller, which must have a board; toasts.
 * Property: game, the name of the one on screen. */
G_DECLARE_FINAL_TYPE (TwGamePage, tw_game_page, TW, GAME_PAGE, GtkBox)

TwPlayArea *tw_game_page_get_area (TwGamePage *self);

G_END_DECLS
