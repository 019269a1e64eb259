#pragma once

#include "controller/tw-controller.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_NEW_GAME_OPTIONS (tw_new_game_options_get_type ())

/* What drops down from New Game: the commonest sizes and targets, or sizes, shuffles and pictures.
 * A choice applies at once, as it does in Preferences. Make a new one each time that the popover
 * opens.
 *
 * Property, given at construction: controller.
 * Properties behind its buttons: side, 0 for a board that is not square; target; shuffle. */
G_DECLARE_FINAL_TYPE (TwNewGameOptions, tw_new_game_options, TW, NEW_GAME_OPTIONS, GtkBox)

G_END_DECLS
