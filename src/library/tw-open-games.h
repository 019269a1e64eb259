#pragma once

#include "library/tw-writer.h"
#include "model/tw-board.h"
#include "store/tw-summary.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define TW_TYPE_OPEN_GAMES (tw_open_games_get_type ())

/* The saved games as live boards. A board is saved whenever it changes, and stays open until it is
 * on disk and nobody else holds it. Boards are returned borrowed.
 *
 * Signals:
 *   forked (TwBoard)   a board got a new id, because another process had changed its file
 *   changed            a game was added, removed or changed
 */
G_DECLARE_FINAL_TYPE (TwOpenGames, tw_open_games, TW, OPEN_GAMES, GObject)

/* Work on many files goes to @slow_writer, so that no move waits behind it. */
TwOpenGames *tw_open_games_new (TwFolder *folder, TwWriter *writer, TwWriter *slow_writer);

/* @id is NULL for a random one, or else must be free. */
void tw_open_games_add (TwOpenGames *self, TwBoard *board, const char *id);
gboolean tw_open_games_is_id_free (TwOpenGames *self, const char *id);
/* Returns NULL without an error where there is no such game. */
TwBoard *tw_open_games_open (TwOpenGames *self, const char *id, GError **error);
/* NULL for a board that is not open. */
const char *tw_open_games_get_id (TwOpenGames *self, TwBoard *board);
/* Whether a game has changes that are not on disk. */
gboolean tw_open_games_has_unsaved (TwOpenGames *self);

/* For a board that holds nothing of the player's. */
void tw_open_games_discard (TwOpenGames *self, TwBoard *board);
/* Deleted games are out of sight at once, but their files stay until the deletions are finished.
 * Until then all can be brought back. */
void tw_open_games_delete (TwOpenGames *self, const char *const *ids);
guint tw_open_games_count_deletions (TwOpenGames *self);
void tw_open_games_undo_deletions (TwOpenGames *self);
void tw_open_games_finish_deletions (TwOpenGames *self);

/* The TwSummaries of the boards that are open, untouched ones too. */
GPtrArray *tw_open_games_list_open (TwOpenGames *self);
/* Lists the games worth resuming as TwSummaries, unsaved ones included, the last played first. */
void tw_open_games_list_async (TwOpenGames *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *tw_open_games_list_finish (TwOpenGames *self, GAsyncResult *result, GError **error);

/* Gets a listed game's picture without opening the game. Gives NULL without an error for none. */
void tw_open_games_load_picture_async (TwOpenGames *self, TwSummary *summary,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer user_data);
GBytes *tw_open_games_load_picture_finish (TwOpenGames *self, GAsyncResult *result, GError **error);

G_END_DECLS
