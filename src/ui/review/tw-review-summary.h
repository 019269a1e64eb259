#pragma once

#include "learning/tw-game-review.h"
#include "learning/tw-habit-finder.h"
#include "settings/tw-settings.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_REVIEW_SUMMARY (tw_review_summary_get_type ())

/* The story of a reviewed game: a verdict, a chart, and the moves that are worth a look. It uses
 * the actions review.go-to and review.try-all. */
G_DECLARE_FINAL_TYPE (TwReviewSummary, tw_review_summary, TW, REVIEW_SUMMARY, AdwBin)

/* Call once, when @review is ready. Returns the story, for a screen reader. */
char *tw_review_summary_show (TwReviewSummary *self, TwGameReview *review, TwHabitFinder *habits,
                              TwSettings *settings);

/* Points out the move with @index in the chart and the list. */
void tw_review_summary_set_cursor (TwReviewSummary *self, guint index);

G_END_DECLS
