#pragma once

#include "controller/tw-open-games.h"
#include "store/tw-save.h"

G_BEGIN_DECLS

/* Returns the board for a game from outside: an earlier copy among the saved games if that is
 * unchanged, or else a new one. Uses up @save, as tw_save_to_board() does. */
TwBoard *tw_imported_games_adopt (TwOpenGames *open_games, TwSave *save);

G_END_DECLS
