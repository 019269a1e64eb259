#pragma once

#include "coach/puzzle/tw-tutor.h"

G_BEGIN_DECLS

/* The tutor's sentences, for the window, the terminal and screen readers. */

/* "Bring 3 to the top right corner, then 4 below it." */
char *tw_format_goal (const TwGoal *goal);

G_END_DECLS
