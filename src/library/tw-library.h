#pragma once

#include "library/tw-open-games.h"
#include "library/tw-recent-photos.h"
#include "library/tw-state-keeper.h"
#include "settings/tw-settings.h"
#include "store/tw-save.h"

G_BEGIN_DECLS

#define TW_TYPE_LIBRARY (tw_library_get_type ())

/* The player's games, and which of them is on screen. Whatever it replaces is saved; only a game
 * that nobody touched is discarded.
 *
 * Properties, both read-only:
 *   board      the game on screen; NULL until the first is shown
 *   problem    why something cannot be saved at present, or NULL
 * Signals:
 *   moved (TwBoard)         a move was made in the game on screen
 *   replaced (TwBoard)      it has come on screen, or its position has changed in another way
 *   left (TwBoard)          a game was left for another of its size, or deleted
 *   notice (const char *)   the player should be told this
 */
G_DECLARE_FINAL_TYPE (TwLibrary, tw_library, TW, LIBRARY, GObject)

TwLibrary *tw_library_new (TwSettings *settings, TwFolder *folder);

TwBoard *tw_library_get_board (TwLibrary *self);
/* The id of that board among the saved games. */
const char *tw_library_get_game_id (TwLibrary *self);
/* The same, or NULL unless a player who leaves that game may want it back. */
char *tw_library_dup_id_to_resume (TwLibrary *self);

TwSettings *tw_library_get_settings (TwLibrary *self);
TwFolder *tw_library_get_folder (TwLibrary *self);
TwOpenGames *tw_library_get_open_games (TwLibrary *self);
TwRecentPhotos *tw_library_get_recent_photos (TwLibrary *self);
TwStateKeeper *tw_library_get_state (TwLibrary *self);
/* The first saves moves. The second is for work that they must never wait behind. */
TwWriter *tw_library_get_writer (TwLibrary *self);
TwWriter *tw_library_get_slow_writer (TwLibrary *self);

/* The size last shown, unless the setting has been changed since. */
TwSize tw_library_get_size (TwLibrary *self, const TwGame *game);

/* These show the game in progress, or a new one. */
void tw_library_show_game (TwLibrary *self, const TwGame *game);
void tw_library_show_next_game (TwLibrary *self);
void tw_library_show_size (TwLibrary *self, const TwGame *game, TwSize size);

/* Shows @size if @game is on screen, and otherwise keeps it for when that comes back. */
void tw_library_choose_size (TwLibrary *self, const TwGame *game, TwSize size);

/* These show a new game, which takes the picture last shown. */
void tw_library_deal (TwLibrary *self, const TwGame *game, TwSize size, guint64 seed,
                      TwOrigin origin);
void tw_library_new_game (TwLibrary *self);
/* Deals the start of the game on screen again, unless no move has been made. */
void tw_library_retry (TwLibrary *self);
void tw_library_start_from_grid (TwLibrary *self, const TwGame *game, const TwGrid *grid,
                                 guint64 seed);

/* Shows @board, which becomes a saved game if it is not one. */
void tw_library_show (TwLibrary *self, TwBoard *board);
/* Makes @board the newest of the saved games, without showing it. */
void tw_library_add (TwLibrary *self, TwBoard *board);
/* Deletes as tw_open_games_delete() does. A game on screen makes way for a new one. */
void tw_library_delete (TwLibrary *self, const char *const *ids);

/* Changes the setting. The game on screen follows, even if it had a target of its own. */
void tw_library_choose_target (TwLibrary *self, guint8 target);

/* Stops the clock and blocks until all is on disk, or returns FALSE. */
gboolean tw_library_flush (TwLibrary *self);
const char *tw_library_get_problem (TwLibrary *self);
void tw_library_tell (TwLibrary *self, const char *notice);

guint64 tw_library_make_seed (void);
/* Loads the game that a launch would resume, without changing anything. */
TwSave *tw_library_peek (TwSettings *settings, TwFolder *folder, GError **error);

G_END_DECLS
