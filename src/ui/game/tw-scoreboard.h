#pragma once

#include "controller/tw-controller.h"
#include "play/tw-play.h"
#include "records/tw-recorder.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_SCOREBOARD (tw_scoreboard_get_type ())

/* The figures beside the board: target, score and best, or for a race moves, time and best. They
 * stand in a row, or in a column if given their natural height. Further children follow them.
 */
G_DECLARE_FINAL_TYPE (TwScoreboard, tw_scoreboard, TW, SCOREBOARD, GtkWidget)

/* Call once. @recorder is NULL for a play that has no Best. */
void tw_scoreboard_set_up (TwScoreboard *self, TwPlay *play, TwRecorder *recorder);

G_END_DECLS
