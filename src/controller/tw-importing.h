#pragma once

#include "controller/tw-controller.h"

G_BEGIN_DECLS

/* Boards, games and scores from the clipboard and from other programs. */

/* Starts from a board of the game on screen, or failing that of another game. */
gboolean tw_importing_paste (TwController *controller, const char *text, GError **error);

/* Imports the game and the scores in a data folder of GNOME 2048. A bad file does not keep the
 * others out; it gives a notice. Returns whether anything was imported. */
gboolean tw_importing_take_gnome_2048 (TwController *controller, const char *folder);

G_END_DECLS
