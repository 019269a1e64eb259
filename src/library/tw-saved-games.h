#pragma once

#include "library/tw-library.h"

G_BEGIN_DECLS

/* What a player does with saved games and checkpoints. On failure nothing changes. */

/* A checkpoint is resumed as a copy, whose results are marked as such. */
gboolean tw_saved_games_resume (TwLibrary *library, const char *id, GError **error);

void tw_saved_games_add_checkpoint (TwLibrary *library, const char *name);
char *tw_saved_games_suggest_name (TwBoard *board);

/* Returns a borrowed board, or an error if the game is gone. */
TwBoard *tw_saved_games_find (TwLibrary *library, const char *id, GError **error);

/* These show a copy of a game from outside, or an earlier copy if that is unchanged. The first uses
 * up @save. The last takes a board too, and starts a game from it. */
void tw_saved_games_import (TwLibrary *library, TwSave *save);
gboolean tw_saved_games_open_file (TwLibrary *library, const char *path, GError **error);
gboolean tw_saved_games_paste (TwLibrary *library, const char *text, GError **error);

G_END_DECLS
