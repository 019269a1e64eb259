#pragma once

#include "model/tw-board.h"
#include "settings/tw-settings.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_REPLAY_PAGE (tw_replay_page_get_type ())

/* Plays a solve back at the pace at which it was made, beside its splits. */
G_DECLARE_FINAL_TYPE (TwReplayPage, tw_replay_page, TW, REPLAY_PAGE, AdwBin)

/* Works on a copy of @solved. */
GtkWidget *tw_replay_page_new (TwBoard *solved, TwSettings *settings);

/* Puts the shuffle and the moves of @history on the clipboard of @widget, and says so. */
void tw_copy_solve (GtkWidget *widget, const TwHistory *history);

G_END_DECLS
