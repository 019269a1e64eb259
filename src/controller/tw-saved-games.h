#pragma once

#include "controller/tw-controller.h"

G_BEGIN_DECLS

/* What a player does with saved games and checkpoints. On failure nothing changes. */

/* A checkpoint is resumed as a copy, whose results are marked as such. */
gboolean tw_saved_games_resume (TwController *controller, const char *id, GError **error);

void tw_saved_games_add_checkpoint (TwController *controller, const char *name);
char *tw_saved_games_suggest_name (TwBoard *board);

/* Returns a borrowed board, or an error if the game is gone. */
TwBoard *tw_saved_games_find (TwController *controller, const char *id, GError **error);

/* As tw_open_games_delete(). A game on screen makes way for a new one. */
void tw_saved_games_delete (TwController *controller, const char *const *ids);

G_END_DECLS
