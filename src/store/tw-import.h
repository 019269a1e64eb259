#pragma once

#include "store/tw-save.h"

G_BEGIN_DECLS

/* Reads any game that Tilewise opens, told apart by content: its own save, GNOME 2048's "saved"
 * and the original web game's "gameState". */
TwSave *tw_import_parse (const char *text, GError **error);
/* The same for a file, which errors name. */
TwSave *tw_import_file (const char *path, GError **error);

/* Reads pasted text: a board, which may break the rules; a solve, whose bare moves are made on a
 * board of @puzzle_size; or the content of any file that opens. Returns its game, or NULL. Sets
 * *@save to NULL for the first two. */
const TwGame *tw_import_read_pasted (const char *text, const TwGame *likely, TwSize puzzle_size,
                                     TwGrid *grid, TwSave **save, GError **error);

/* Reads a score list of GNOME 2048 as TwResults. The same line always gets the same id, so
 * importing twice adds nothing. Bad lines cost only themselves, and @left_out tells of them. */
GArray *tw_import_parse_scores (const char *text, GError **left_out, GError **error);

/* The same for the list of one size in a data folder. Results may come with an error. */
GArray *tw_import_read_scores (const char *folder, guint8 side, GError **error);

/* GNOME 2048 keeps a list for each of these sizes. */
#define TW_IMPORT_MIN_SIDE 3
#define TW_IMPORT_MAX_SIDE 5

/* The kind of record for its scores: it can add 4s or not, and does not note which it did. */
TwKind tw_import_get_scores_kind (guint8 side);

/* Paths within a data folder of GNOME 2048. */
char *tw_import_get_game_path (const char *folder);
char *tw_import_get_scores_path (const char *folder, guint8 side);
gboolean tw_import_has_data (const char *folder);

/* Returns the data folders of GNOME 2048 and of its Flatpak, if any. The last has the newest game.
 */
GStrv tw_import_find_folders (void);

G_END_DECLS
