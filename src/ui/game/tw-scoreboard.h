#pragma once

#include "controller/tw-controller.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_SCOREBOARD (tw_scoreboard_get_type ())

/* The figures above the board: target, score and best, or for a race moves, time and best.
 *
 * Properties: play; controller, or NULL for a play that has no Best. */
G_DECLARE_FINAL_TYPE (TwScoreboard, tw_scoreboard, TW, SCOREBOARD, GtkBox)

G_END_DECLS
