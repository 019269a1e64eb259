#pragma once

#include "store/tw-save.h"

G_BEGIN_DECLS

/* Reads anything that Tilewise opens, told apart by content: its own save, GNOME 2048's "saved",
 * the original web game's "gameState", the forms of tw-reader.h, or a board. */
TwSave *tw_import_parse (const char *text, GError **error);
/* The same for the bytes of a file, and for a file, which errors name. */
TwSave *tw_import_decode (GBytes *bytes, GError **error);
TwSave *tw_import_file (const char *path, GError **error);

/* The same for pasted text, where a board may break the rules, and a short scramble is made on a
 * board of @puzzle_size. Returns its game, or NULL. Sets *@save to NULL for a bare position, and
 * @grid to the position to play from: for a solve its shuffle. */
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
