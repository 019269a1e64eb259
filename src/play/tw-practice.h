#pragma once

#include "library/tw-library.h"
#include "play/tw-play.h"

G_BEGIN_DECLS

/* Plays beside that of the game on screen, which is @main. None of them enters the records. Trying
 * out the very position of an unfinished game counts as a hint in that game. */

/* Returns a play of @board, which is not saved. */
TwPlay *tw_practice_try (TwLibrary *library, TwPlay *main, TwBoard *board);
/* Returns a play that goes on from the cursor of @source, and is saved once the player moves. */
TwPlay *tw_practice_begin (TwLibrary *library, TwPlay *main, TwBoard *source);

G_END_DECLS
