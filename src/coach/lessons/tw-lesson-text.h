#pragma once

#include "coach/lessons/tw-appraisal.h"
#include "coach/lessons/tw-lessons.h"

G_BEGIN_DECLS

/* The coach's lessons in words, for the window, the terminal and screen readers. */

/* "Down pulls your 1024 out of its corner." */
char *tw_format_reason (const TwReason *reason);

/* What to do next time. It does not name a move. */
const char *tw_format_rule (TwReasonKind kind);

/* A few words for a kind of mistake, such as "Giving up the corner". */
const char *tw_format_reason_kind (TwReasonKind kind);

/* "Move 212: Blunder" */
char *tw_format_moment_title (const TwMoment *moment);

/* The reason, the chances and the rule. */
char *tw_format_moment (const TwMoment *moment);
char *tw_format_moment_chances (const TwMoment *moment);

/* What the move at the cursor of a demonstration does, or at its end what has come of it. The
 * tiles that it speaks of are to be @marked. */
char *tw_format_step (const TwHistory *line, TwCellSet *marked);

/* What the game turned on and how it ended, in a sentence or two. */
char *tw_format_story (const TwLessons *lessons);

/* A line on the move with @index, which need not be a moment. */
char *tw_format_move_note (const TwLessons *lessons, guint index, TwDirection played);

/* "Best", "Fine", "Risky" or "Loses". */
const char *tw_format_rating (TwRating rating);

/* The one thing most worth knowing about the moves; and that between the best move and the others.
 */
char *tw_format_appraisal_reason (const TwAppraisal *appraisal);
char *tw_format_appraisal (const TwAppraisal *appraisal);

G_END_DECLS
