#pragma once

#include "controller/tw-controller.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_SCOREBOARD (tw_scoreboard_get_type ())

/* The figures beside the board: target, score and best, or for a race moves, time and best. They
 * stand in a row, or in a column if given their natural height. Further children follow them.
 *
 * Properties: play; controller, or NULL for a play that has no Best. */
G_DECLARE_FINAL_TYPE (TwScoreboard, tw_scoreboard, TW, SCOREBOARD, GtkWidget)

G_END_DECLS
