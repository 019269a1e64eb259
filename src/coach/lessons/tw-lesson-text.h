#pragma once

#include "coach/lessons/tw-lessons.h"

G_BEGIN_DECLS

/* A review in words, for the window, the terminal and screen readers. */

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

G_END_DECLS
