#pragma once

#include "controller/tw-writer.h"
#include "model/tw-board.h"
#include "store/tw-summary.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define TW_TYPE_OPEN_GAMES (tw_open_games_get_type ())

/* The saved games as live boards. An open board is saved whenever it changes, and stays in
 * memory until it is on disk and no longer pinned. Boards are returned borrowed.
 *
 * Signals:
 *   forked (TwBoard)  a board got a new id, because another process had changed its file
 *   changed           a game was added, removed or changed */
G_DECLARE_FINAL_TYPE (TwOpenGames, tw_open_games, TW, OPEN_GAMES, GObject)

TwOpenGames *tw_open_games_new (TwFolder *folder, TwWriter *writer);

void tw_open_games_add (TwOpenGames *self, TwBoard *board);
/* Returns NULL without an error where there is no such game. */
TwBoard *tw_open_games_open (TwOpenGames *self, const char *id, GError **error);
void tw_open_games_remove (TwOpenGames *self, TwBoard *board);

/* Brings a removed game back as @board, under its old @id, so that it is current if it was. */
void tw_open_games_restore (TwOpenGames *self, TwBoard *board, const char *id);

/* NULL for a board that is not open. */
const char *tw_open_games_get_id (TwOpenGames *self, TwBoard *board);

typedef gboolean (*TwSummaryFunc) (const TwSummary *summary, gpointer user_data);

/* Opens the saved games that match, and returns their boards, the last played first. Blocks. */
GPtrArray *tw_open_games_search (TwOpenGames *self, TwSummaryFunc matches, gpointer user_data);

/* Keeps @board, and no other, in memory. */
void tw_open_games_pin (TwOpenGames *self, TwBoard *board);

/* Lists the games worth resuming as TwSummaries, unsaved ones included, the last played first. */
void tw_open_games_list_async (TwOpenGames *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *tw_open_games_list_finish (TwOpenGames *self, GAsyncResult *result, GError **error);

/* Gets a listed game's picture without opening the game. Gives NULL without an error for none. */
void tw_open_games_load_picture_async (TwOpenGames *self, TwSummary *summary,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer user_data);
GBytes *tw_open_games_load_picture_finish (TwOpenGames *self, GAsyncResult *result, GError **error);

/* Prunes the saved games in the background, once all that is waiting has been written. */
void tw_open_games_prune_soon (TwOpenGames *self);

G_END_DECLS
