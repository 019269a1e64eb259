#pragma once

#include "controller/tw-controller.h"
#include "library/tw-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_NEW_GAME_OPTIONS (tw_new_game_options_get_type ())

/* What drops down from New Game: the commonest sizes, and the puzzle's shuffle and series. A choice
 * applies at once. Make a new one each time that the popover opens. */
G_DECLARE_FINAL_TYPE (TwNewGameOptions, tw_new_game_options, TW, NEW_GAME_OPTIONS, GtkBox)

GtkWidget *tw_new_game_options_new (TwLibrary *library);

G_END_DECLS
