#pragma once

#include "ui/game/tw-play-panel.h"
#include "ui/shell/tw-feature.h"

G_BEGIN_DECLS

#define TW_TYPE_PRACTICE_PAGE (tw_practice_page_get_type ())

/* Lets the player try something on a board that is not recorded.
 */
G_DECLARE_FINAL_TYPE (TwPracticePage, tw_practice_page, TW, PRACTICE_PAGE, AdwBin)

/* Pushes a page that goes on from the cursor of @source, and returns its play, borrowed. */
TwPlay *tw_practice_page_push (TwContext *context, TwBoard *source);

/* The same for @board itself, a game whose own review the end card then opens. */
void tw_practice_page_push_game (TwContext *context, const char *title, TwBoard *board,
                                 const char *tip);

G_END_DECLS
