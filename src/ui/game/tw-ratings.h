#pragma once

#include "coach/lessons/tw-appraisal.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TW_TYPE_RATINGS (tw_ratings_get_type ())

/* A hint in 2048: a word for each direction, the reason, and a button for the action play.hints-on.
 */
G_DECLARE_FINAL_TYPE (TwRatings, tw_ratings, TW, RATINGS, GtkBox)

/* NULL blanks it, but it keeps its size. @progress is the coach's with its tables. */
void tw_ratings_show (TwRatings *self, const TwAppraisal *appraisal, double progress);

G_END_DECLS
