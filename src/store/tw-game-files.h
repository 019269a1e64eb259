#pragma once

#include "store/tw-save.h"
#include "store/tw-summary.h"

G_BEGIN_DECLS

/* The saved games in a folder, one file each, named by an id. */

/* Pruning spares this many of the newest games, and any unfinished one of this many moves. */
#define TW_GAME_FILES_KEPT_GAMES 100
#define TW_GAME_FILES_KEPT_MOVES 100

/* Returns NULL without an error where there is no such game. */
TwSave *tw_game_files_load (TwFolder *folder, const char *id, TwStamp *stamp, GError **error);

/* Updates *@stamp. If the file is no longer as that says, it is left alone, with
 * TW_ERROR_CONFLICT. */
gboolean tw_game_files_write (TwFolder *folder, const char *id, const TwSave *save, TwStamp *stamp,
                              GError **error);
gboolean tw_game_files_remove (TwFolder *folder, const char *id, TwStamp stamp, GError **error);

/* Returns a TwSummary for each file, the last played first. Only files that changed since the last
 * time are read. */
GPtrArray *tw_game_files_list (TwFolder *folder);

/* Removes old games of no lasting interest, but none whose id is in @in_use. */
void tw_game_files_prune (TwFolder *folder, const char *const *in_use);

G_END_DECLS
