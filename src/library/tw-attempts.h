#pragma once

#include "library/tw-open-games.h"

G_BEGIN_DECLS

/* Help with a copy of a position is help with the saved games that it belongs to. These mark such
 * games as hinted, if they have not ended: open ones at once, the others when they have been found
 * in the background. */

/* Every attempt at the start of @board, for a game without chance. */
void tw_attempts_mark_started_alike (TwOpenGames *open_games, TwBoard *board);
/* Every game that stands where @board does. */
void tw_attempts_mark_standing_alike (TwOpenGames *open_games, TwBoard *board);

G_END_DECLS
