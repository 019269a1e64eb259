#pragma once

#include "play/tw-play.h"
#include "ui/board/tw-board-view.h"
#include "ui/board/tw-narrator.h"

G_BEGIN_DECLS

#define TW_TYPE_PLAY_ACTIONS (tw_play_actions_get_type ())

/* All that a player can do on a board:
 *
 *   move (s)     as the key for a direction does
 *   play (uu)    a TwMove
 *   inspect (s)  moves the focus from cell to cell
 *   undo, redo, keep-playing, pause, copy
 *   hint, hints-on, teach, autoplay, take-over */
G_DECLARE_FINAL_TYPE (TwPlayActions, tw_play_actions, TW, PLAY_ACTIONS, GSimpleActionGroup)

/* @view and @narrator are borrowed. */
TwPlayActions *tw_play_actions_new (TwBoardView *view, TwNarrator *narrator);

/* NULL disables every action. */
void tw_play_actions_set_play (TwPlayActions *self, TwPlay *play);

G_END_DECLS
