#pragma once

#include "store/tw-save.h"
#include "store/tw-summary.h"

G_BEGIN_DECLS

/* The saved games in a folder, one file each, named by an id. */

/* Returns NULL without an error where there is no such game. @digest may be NULL. */
TwSave *tw_game_files_load (TwFolder *folder, const char *id, TwDigest *digest, GError **error);

gboolean tw_game_files_exist (TwFolder *folder, const char *id);
/* Returns NULL where there is none. */
GBytes *tw_game_files_load_picture (TwFolder *folder, const TwSummary *summary);

/* Writing updates *@digest. If the file no longer holds what that stands for, it is left alone,
 * with TW_ERROR_CONFLICT. */
gboolean tw_game_files_write (TwFolder *folder, const char *id, const TwSave *save,
                              TwDigest *digest, GError **error);
gboolean tw_game_files_remove (TwFolder *folder, const char *id, TwDigest digest, GError **error);

/* Returns a TwSummary for each file, the last played first. Only files that changed since the last
 * time are read. */
GPtrArray *tw_game_files_list (TwFolder *folder);

/* At the player's word, and so whatever the file holds. */
gboolean tw_game_files_delete (TwFolder *folder, const char *id, GError **error);

G_END_DECLS
