#pragma once

#include "learning/tw-game-review.h"
#include "settings/tw-settings.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_REVIEW_PAGE (tw_review_page_get_type ())

/* Shows the progress of a review, then its story, and lets the player step through the game.
 *
 * Signals, for what the player wants next:
 *   practice (TwBoard)           to play on from that board's position
 *   play-out (TwBoard, guint)    to see the coach make the move in that direction, and play on
 *   try-again (guint, guint)     to try the key moments again: the first, and how many
 *   replay (TwBoard)            to see the splits and the replay of that solve */
G_DECLARE_FINAL_TYPE (TwReviewPage, tw_review_page, TW, REVIEW_PAGE, AdwBin)

GtkWidget *tw_review_page_new (TwGameReview *review, TwSettings *settings);
TwGameReview *tw_review_page_get_review (TwReviewPage *self);

/* Goes from the board back to the story, or returns FALSE if that is not hidden. */
gboolean tw_review_page_step_back (TwReviewPage *self);

G_END_DECLS
