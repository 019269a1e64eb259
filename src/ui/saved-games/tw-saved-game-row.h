#pragma once

#include "controller/tw-controller.h"
#include "store/tw-summary.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_SAVED_GAME_ROW (tw_saved_game_row_get_type ())

G_DECLARE_FINAL_TYPE (TwSavedGameRow, tw_saved_game_row, TW, SAVED_GAME_ROW, GtkBox)

void tw_saved_game_row_show (TwSavedGameRow *self, TwController *controller, TwSummary *summary);

/* Returns all that the row says, for a screen reader. */
char *tw_saved_game_row_speak (TwSavedGameRow *self);

G_END_DECLS
