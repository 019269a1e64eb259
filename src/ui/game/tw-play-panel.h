#pragma once

#include "controller/tw-controller.h"
#include "records/tw-recorder.h"
#include "ui/board/tw-play-area.h"
#include "ui/shell/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_PLAY_PANEL (tw_play_panel_get_type ())

/* A TwPlayArea with all that a player needs around it: the score, the end card, notes and the
 * buttons. The card uses the actions page.retry and page.review of whichever page holds the panel.
 */
G_DECLARE_FINAL_TYPE (TwPlayPanel, tw_play_panel, TW, PLAY_PANEL, AdwBin)

/* Call once. Only the game on screen has a @recorder and @photos; for another they are NULL.
 * @main_button goes between the other buttons. */
void tw_play_panel_set_up (TwPlayPanel *self, TwPlay *play, TwRecorder *recorder,
                           TwRecentPhotos *photos, GtkWidget *main_button);
TwPlayArea *tw_play_panel_get_area (TwPlayPanel *self);

/* A quiet line under the board, or NULL. */
void tw_play_panel_set_tip (TwPlayPanel *self, const char *tip);

G_END_DECLS
