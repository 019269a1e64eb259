#pragma once

#include "play/tw-play.h"
#include "ui/board/tw-board-view.h"
#include "ui/board/tw-hint-view.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_PLAY_AREA (tw_play_area_get_type ())

/* The board of any TwPlay, ready to be played: its view, the coach's marks, the pause cover, the
 * pointer, what a screen reader is told, and the actions of TwPlayActions under the prefix "play".
 * While it is covered those are off, the clock stands and the coach does not move.
 */
G_DECLARE_FINAL_TYPE (TwPlayArea, tw_play_area, TW, PLAY_AREA, AdwBin)

/* Returns the area that is on screen within @widget, or NULL. */
TwPlayArea *tw_play_area_find_shown (GtkWidget *widget);

TwPlay *tw_play_area_get_play (TwPlayArea *self);
/* Call once, before it is shown. @play must have a board. */
void tw_play_area_set_play (TwPlayArea *self, TwPlay *play);

TwBoardView *tw_play_area_get_view (TwPlayArea *self);
/* What a page adds to it stays until the position or the hint changes. */
TwHintView *tw_play_area_get_hint_view (TwPlayArea *self);

/* For a page to insert as "play", so that its buttons reach them too. */
GActionGroup *tw_play_area_get_actions (TwPlayArea *self);

G_END_DECLS
