#pragma once

#include "ui/game/tw-play-panel.h"

G_BEGIN_DECLS

#define TW_TYPE_PRACTICE_PAGE (tw_practice_page_get_type ())

/* Lets the player try something on a board that is neither saved nor recorded.
 *
 * Properties, given at construction: play, toasts.
 * Signals:
 *   keep (TwBoard)    the player wants the board as a saved game after all
 *   rescue (TwBoard)  a long game is about to be left */
G_DECLARE_FINAL_TYPE (TwPracticePage, tw_practice_page, TW, PRACTICE_PAGE, AdwBin)

G_END_DECLS
