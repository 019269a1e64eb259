#pragma once

#include "controller/tw-open-games.h"
#include "store/tw-save.h"

G_BEGIN_DECLS

/* Returns the saved game for one from outside, borrowed: an earlier copy if that is unchanged, or
 * else a new one. Uses up @save, as tw_save_to_board() does. */
TwBoard *tw_imported_games_adopt (TwOpenGames *open_games, TwSave *save);

G_END_DECLS
