#pragma once

#include "library/tw-open-games.h"

G_BEGIN_DECLS

#define TW_TYPE_GAME_LIST (tw_game_list_get_type ())

/* The saved games as a GListModel of TwSummary, the last played first. It follows this process's
 * changes for as long as it lives, and reads off the main thread.
 *
 * Property: loaded, FALSE until the first listing is there. */
G_DECLARE_FINAL_TYPE (TwGameList, tw_game_list, TW, GAME_LIST, GObject)

TwGameList *tw_game_list_new (TwOpenGames *open_games);

gboolean tw_game_list_is_loaded (TwGameList *self);

/* Returns a list of those games in @whole that match. With tens of thousands, a GtkFilterListModel
 * would hold up the window. */
typedef gboolean (*TwSummaryFunc) (const TwSummary *summary, gpointer user_data);
TwGameList *tw_game_list_new_part (TwGameList *whole, TwSummaryFunc matches, gpointer user_data);
/* For a part, when other games match than before. */
void tw_game_list_refilter (TwGameList *self);

/* Returns the id of the game with a result, or NULL. The copies of a checkpoint share the id of
 * their results, so this takes the one that is nearest to @moves. The list must be loaded. */
const char *tw_game_list_find_result (TwGameList *self, const char *result_id, guint moves);

G_END_DECLS
