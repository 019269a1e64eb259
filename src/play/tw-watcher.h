#pragma once

#include "coach/lessons/tw-appraisal.h"
#include "model/tw-board.h"

G_BEGIN_DECLS

#define TW_TYPE_WATCHER (tw_watcher_get_type ())

/* The part of a TwPlay that holds back a blunder in 2048, once. It thinks while the player does,
 * and never makes a move wait.
 *
 * Signal: changed, when the warning has come or gone. */
G_DECLARE_FINAL_TYPE (TwWatcher, tw_watcher, TW, WATCHER, GObject)

TwWatcher *tw_watcher_new (TwCoach *coach);

/* NULL stops it. */
void tw_watcher_set_board (TwWatcher *self, TwBoard *board);

/* Whether @move may be made. Marks the game as hinted, since silence is advice too. */
gboolean tw_watcher_allow (TwWatcher *self, TwMove move);

gboolean tw_watcher_is_busy (TwWatcher *self);

/* Why a move was held back, or NULL. */
const TwReason *tw_watcher_get_warning (TwWatcher *self);

G_END_DECLS
