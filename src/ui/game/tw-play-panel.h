#pragma once

#include "controller/tw-controller.h"
#include "ui/board/tw-play-area.h"
#include "ui/widgets/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_PLAY_PANEL (tw_play_panel_get_type ())

/* A TwPlayArea with all that a player needs around it: the score, the end card, toasts and the
 * buttons. The card uses the actions page.retry and page.review of whichever page holds the panel.
 *
 * Properties:
 *   play, toasts
 *   controller   only for its own play, which has a Best and can be saved
 *   main-button  what the page puts between the other buttons */
G_DECLARE_FINAL_TYPE (TwPlayPanel, tw_play_panel, TW, PLAY_PANEL, AdwBin)

TwPlayArea *tw_play_panel_get_area (TwPlayPanel *self);

/* A quiet line under the board, or NULL. */
void tw_play_panel_set_tip (TwPlayPanel *self, const char *tip);

G_END_DECLS
