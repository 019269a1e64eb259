#pragma once

#include "ui/saved-games/tw-thumbnailer.h"

G_BEGIN_DECLS

#define TW_TYPE_SAVED_GAME_ROW (tw_saved_game_row_get_type ())

/* One saved game. Activating it resumes the game; its menu uses the actions of the page. */
G_DECLARE_FINAL_TYPE (TwSavedGameRow, tw_saved_game_row, TW, SAVED_GAME_ROW, GtkListBoxRow)

GtkWidget *tw_saved_game_row_new (TwSummary *summary, gboolean is_current, TwSettings *settings,
                                  TwThumbnailer *thumbnailer);

G_END_DECLS
