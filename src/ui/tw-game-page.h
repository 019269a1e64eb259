#pragma once

#include "controller/tw-controller.h"
#include "ui/tw-board-view.h"

G_BEGIN_DECLS

#define TW_TYPE_GAME_PAGE (tw_game_page_get_type ())

/* The score, the board with whatever lies over it, and the buttons. */
G_DECLARE_FINAL_TYPE (TwGamePage, tw_game_page, TW, GAME_PAGE, GtkBox)

/* Call once. */
void tw_game_page_set_controller (TwGamePage *self, TwController *controller);

TwBoardView *tw_game_page_get_view (TwGamePage *self);

G_END_DECLS
