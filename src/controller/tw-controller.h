#pragma once

#include "controller/tw-game-review.h"
#include "controller/tw-open-games.h"
#include "controller/tw-play.h"
#include "controller/tw-recent-photos.h"
#include "controller/tw-recorder.h"
#include "controller/tw-request.h"
#include "controller/tw-training-keeper.h"
#include "settings/tw-settings.h"
#include "store/tw-save.h"

G_BEGIN_DECLS

#define TW_TYPE_CONTROLLER (tw_controller_get_type ())

/* Decides which game is on screen, for the window and the terminal alike. Whatever it replaces is
 * saved; only a game that nobody touched is discarded.
 *
 * Properties, both read-only:
 *   board    NULL until the first request
 *   problem  why something cannot be saved at present, or NULL
 * Signal: notice (const char *), something the player should be told. */
G_DECLARE_FINAL_TYPE (TwController, tw_controller, TW, CONTROLLER, GObject)

TwController *tw_controller_new (TwSettings *settings, TwFolder *folder);

TwBoard *tw_controller_get_board (TwController *self);
/* The id of that board among the saved games. */
const char *tw_controller_get_game_id (TwController *self);
/* The play whose board is the game on screen. */
TwPlay *tw_controller_get_play (TwController *self);
TwSettings *tw_controller_get_settings (TwController *self);
TwFolder *tw_controller_get_folder (TwController *self);
TwOpenGames *tw_controller_get_open_games (TwController *self);
TwRecentPhotos *tw_controller_get_recent_photos (TwController *self);
TwRecorder *tw_controller_get_recorder (TwController *self);
TwTrainingKeeper *tw_controller_get_training (TwController *self);
TwWriter *tw_controller_get_writer (TwController *self);

/* Returns a new play, which is neither saved nor recorded. @board may be NULL, and set later.
 * Trying out the very position of an unfinished game counts as a hint in that game. */
TwPlay *tw_controller_make_play (TwController *self, TwBoard *board);

/* Changes nothing on failure, which only a file can cause. */
gboolean tw_controller_request (TwController *self, const TwRequest *request, GError **error);

/* Returns a new play that goes on from the cursor of @source. Its board is saved from the player's
 * first move on, but never recorded. */
TwPlay *tw_controller_make_practice (TwController *self, TwBoard *source);

/* These show the game in progress, or a new one, which takes the picture last shown. */
void tw_controller_show_game (TwController *self, const TwGame *game);
void tw_controller_show_next_game (TwController *self);
void tw_controller_show_size (TwController *self, const TwGame *game, TwSize size);

/* Shows @board, which becomes a saved game if it is not one. */
void tw_controller_show (TwController *self, TwBoard *board);

/* Makes @board the newest of the saved games, without showing it. */
void tw_controller_add (TwController *self, TwBoard *board);

void tw_controller_new_game (TwController *self);
/* Deals the start of the game on screen again, unless no move has been made. */
void tw_controller_retry (TwController *self);

/* The id of the game on screen, or NULL unless a player who leaves it may want it back. */
char *tw_controller_dup_id_to_resume (TwController *self);

/* Changes the setting. The game on screen follows, even if it had a target of its own. */
void tw_controller_choose_target (TwController *self, guint8 target);

/* Shows a new game from @grid. */
void tw_controller_start_from_grid (TwController *self, const TwGame *game, const TwGrid *grid,
                                    guint64 seed);

/* These show a copy of a game from outside; a file is only read. The second uses up @save. */
gboolean tw_controller_open_file (TwController *self, const char *path, GError **error);
void tw_controller_show_import (TwController *self, TwSave *save);

/* Returns the review of @board, borrowed, which is ready or under way. The latest one is kept. */
TwGameReview *tw_controller_review (TwController *self, TwBoard *board);

/* Stops the clock and blocks until all is on disk, or returns FALSE. */
gboolean tw_controller_flush (TwController *self);
const char *tw_controller_get_problem (TwController *self);

void tw_controller_tell (TwController *self, const char *notice);

guint64 tw_controller_make_seed (void);

/* Loads the game that a launch would resume, without changing anything. */
TwSave *tw_controller_peek (TwSettings *settings, TwFolder *folder, GError **error);

G_END_DECLS
