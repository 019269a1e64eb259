#pragma once

#include "controller/tw-controller.h"
#include "ui/board/tw-board-view.h"

G_BEGIN_DECLS

#define TW_TYPE_GAME_PAGE (tw_game_page_get_type ())

/* The score, the board with whatever lies over it, and the buttons. */
G_DECLARE_FINAL_TYPE (TwGamePage, tw_game_page, TW, GAME_PAGE, GtkBox)

/* Call each once, in this order. */
void tw_game_page_set_controller (TwGamePage *self, TwController *controller);
void tw_game_page_set_play (TwGamePage *self, TwPlay *play);

TwBoardView *tw_game_page_get_view (TwGamePage *self);

G_END_DECLS
