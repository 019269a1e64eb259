#pragma once

#include "controller/tw-game-review.h"
#include "settings/tw-settings.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_REVIEW_PAGE (tw_review_page_get_type ())

/* Shows the progress of a review, then lets the player step through the game.
 *
 * Properties, given at construction: review, settings.
 * Signal: practice (TwBoard), when the player wants to play on from that board's position. */
G_DECLARE_FINAL_TYPE (TwReviewPage, tw_review_page, TW, REVIEW_PAGE, AdwBin)

G_END_DECLS
