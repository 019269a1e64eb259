#pragma once

#include "ui/game/tw-play-panel.h"

G_BEGIN_DECLS

#define TW_TYPE_PRACTICE_PAGE (tw_practice_page_get_type ())

/* Lets the player try something on a board that is not recorded.
 *
 * Properties, given at construction: play, toasts.
 * Signal: keep (TwBoard), when the player wants to go on with the board as their current game.
 */
G_DECLARE_FINAL_TYPE (TwPracticePage, tw_practice_page, TW, PRACTICE_PAGE, AdwBin)

G_END_DECLS
