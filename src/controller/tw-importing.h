#pragma once

#include "controller/tw-controller.h"

G_BEGIN_DECLS

/* Boards, games and scores from the clipboard and from other programs. */

/* Reads pasted text: a board, which may break the rules; a solve, whose bare moves are made on a
 * board of @puzzle_size; or the content of any file that opens. Returns its game, or NULL. Sets
 * *@save to NULL for the first two. */
const TwGame *tw_importing_read (const char *text, const TwGame *likely, TwSize puzzle_size,
                                 TwGrid *grid, TwSave **save, GError **error);

/* Shows the game in such a text, or starts one from its board. */
gboolean tw_importing_paste (TwController *controller, const char *text, GError **error);

/* Imports the game and the scores in a data folder of GNOME 2048. A bad file does not keep the
 * others out; it gives a notice. Returns whether anything was imported. */
gboolean tw_importing_take_gnome_2048 (TwController *controller, const char *folder);

G_END_DECLS
