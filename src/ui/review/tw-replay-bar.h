#pragma once

#include "model/tw-history.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_REPLAY_BAR (tw_replay_bar_get_type ())

/* Buttons that play a solve back, as fast as it was made or at a multiple of that. */
G_DECLARE_FINAL_TYPE (TwReplayBar, tw_replay_bar, TW, REPLAY_BAR, GtkBox)

/* Call once. It moves @cursor through @solve; both must outlive it. */
void tw_replay_bar_set_up (TwReplayBar *self, const TwHistory *solve, GtkAdjustment *cursor);

gboolean tw_replay_bar_is_playing (TwReplayBar *self);
void tw_replay_bar_stop (TwReplayBar *self);

G_END_DECLS
