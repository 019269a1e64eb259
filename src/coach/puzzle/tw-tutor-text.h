#pragma once

#include "coach/puzzle/tw-stage-review.h"

G_BEGIN_DECLS

/* The tutor's sentences, for the window, the terminal and screen readers. */

/* "Bring 3 to the top right corner, then 4 below it." */
char *tw_format_goal (const TwGoal *goal);

/* "End of row 1" */
char *tw_format_leg_title (TwSize size, const TwLeg *leg);
/* "41 moves · 0:23.50", and below that "Tutor: 17 moves". */
char *tw_format_leg (const TwLeg *leg);
/* Where the most moves were lost, and where the most time went. */
char *tw_format_stage_review (const TwStageReview *review);

G_END_DECLS
