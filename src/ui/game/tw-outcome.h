#pragma once

#include <gtk/gtk.h>

#include "play/tw-play.h"
#include "records/tw-recorder.h"

G_BEGIN_DECLS

#define TW_TYPE_OUTCOME (tw_outcome_get_type ())

/* The card that tells how a game was won, lost or solved, and what can be done next. */
G_DECLARE_FINAL_TYPE (TwOutcome, tw_outcome, TW, OUTCOME, GtkBox)

/* Describes the board of @play, which must not be TW_STATUS_PLAYING, and with a @recorder any
 * record that it has set. Returns the card's text. */
char *tw_outcome_update (TwOutcome *self, TwPlay *play, TwRecorder *recorder);

G_END_DECLS
