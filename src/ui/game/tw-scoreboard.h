#pragma once

#include "controller/tw-controller.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_SCOREBOARD (tw_scoreboard_get_type ())

/* The figures above the board: target, score and best, or for a race moves, time and best. */
G_DECLARE_FINAL_TYPE (TwScoreboard, tw_scoreboard, TW, SCOREBOARD, GtkBox)

/* Call once. */
void tw_scoreboard_set_controller (TwScoreboard *self, TwController *controller);

G_END_DECLS
