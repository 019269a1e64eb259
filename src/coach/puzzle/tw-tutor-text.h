#pragma once

#include "tw-tutor.h"

G_BEGIN_DECLS

/* The tutor's sentences, for the window, the terminal and screen readers. Each is true of the
 * goal's own board. */

/* "Bring 4 below 3, and leave 3 where it is." */
char *tw_format_goal (const TwGoal *goal);

/* That, and why. */
char *tw_explain_goal (const TwGoal *goal);

G_END_DECLS
