#pragma once

#include "ui/tw-window.h"

G_BEGIN_DECLS

#define TW_TYPE_SAVED_GAMES_PAGE (tw_saved_games_page_get_type ())

G_DECLARE_FINAL_TYPE (TwSavedGamesPage, tw_saved_games_page, TW, SAVED_GAMES_PAGE, AdwBin)

GtkWidget *tw_saved_games_page_new (TwWindow *window);

G_END_DECLS
