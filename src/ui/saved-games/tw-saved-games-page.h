#pragma once

#include "library/tw-library.h"
#include "ui/shell/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_SAVED_GAMES_PAGE (tw_saved_games_page_get_type ())

/* The saved games, in sections.
 *
 * Property: game, the name of the only game to show, or empty for all. */
G_DECLARE_FINAL_TYPE (TwSavedGamesPage, tw_saved_games_page, TW, SAVED_GAMES_PAGE, AdwBin)

GtkWidget *tw_saved_games_page_new (TwLibrary *library, TwToasts *toasts);

G_END_DECLS
