#pragma once

#include "learning/tw-game-review.h"
#include "learning/tw-habit-finder.h"
#include "settings/tw-settings.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_REVIEW_PAGE (tw_review_page_get_type ())

/* Shows the progress of a review, then its story, and lets the player step through the game.
 *
 * Signals, for what the player wants next:
 *   practice (TwBoard)           to play on from that board's position
 *   show-me (const TwMoment *) to see where its better move leads
 *   quiz (const char *, TwProgramme *) to be asked that under this title; the handler takes it
 *   keep (const TwSplit *) to have that stage as a drill */
G_DECLARE_FINAL_TYPE (TwReviewPage, tw_review_page, TW, REVIEW_PAGE, AdwBin)

GtkWidget *tw_review_page_new (TwGameReview *review, TwHabitFinder *habits, TwSettings *settings);
TwGameReview *tw_review_page_get_review (TwReviewPage *self);

G_END_DECLS
