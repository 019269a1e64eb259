#pragma once

#include "controller/tw-controller.h"
#include "ui/widgets/tw-toasts.h"

G_BEGIN_DECLS

#define TW_TYPE_SAVED_GAMES_PAGE (tw_saved_games_page_get_type ())

G_DECLARE_FINAL_TYPE (TwSavedGamesPage, tw_saved_games_page, TW, SAVED_GAMES_PAGE, AdwBin)

GtkWidget *tw_saved_games_page_new (TwController *controller, TwToasts *toasts);

G_END_DECLS
