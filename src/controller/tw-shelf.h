#pragma once

#include "controller/tw-writer.h"
#include "model/tw-board.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define TW_TYPE_SHELF (tw_shelf_get_type ())

/* The saved games as live boards. A board on the shelf is saved whenever it changes, and stays in
 * memory until it is on disk and no longer pinned. Boards are returned borrowed.
 *
 * Signal: forked (TwBoard), when a board gets a new id because another process changed its file. */
G_DECLARE_FINAL_TYPE (TwShelf, tw_shelf, TW, SHELF, GObject)

TwShelf *tw_shelf_new (TwFolder *folder, TwWriter *writer);

void tw_shelf_add (TwShelf *self, TwBoard *board);
/* Returns NULL without an error where there is no such game. */
TwBoard *tw_shelf_open (TwShelf *self, const char *id, GError **error);
void tw_shelf_remove (TwShelf *self, TwBoard *board);

/* Brings a removed game back as @board, under its old @id, so that it is current if it was. */
void tw_shelf_restore (TwShelf *self, TwBoard *board, const char *id);

/* NULL for a board that is not on the shelf. */
const char *tw_shelf_get_id (TwShelf *self, TwBoard *board);

/* Returns an imported game that has the moves, name and picture of @board, or NULL. */
TwBoard *tw_shelf_find_import (TwShelf *self, TwBoard *board);

/* Keeps @board, and no other, in memory. */
void tw_shelf_pin (TwShelf *self, TwBoard *board);

/* Lists the games worth resuming as TwSummaries, unsaved ones included, the last played first. */
void tw_shelf_list_async (TwShelf *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);
GPtrArray *tw_shelf_list_finish (TwShelf *self, GAsyncResult *result, GError **error);

/* Prunes the library in the background, once all that is waiting has been written. */
void tw_shelf_prune_soon (TwShelf *self);

G_END_DECLS
