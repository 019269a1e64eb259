#pragma once

#include "tw-stage-review.h"

G_BEGIN_DECLS

/* The review of a solve in words. */

/* "Row 1", "The last corner" */
char *tw_format_span (const TwGrid *grid, TwSpan span);

/* "41 moves · 23.500 · 1.7 tiles a second" */
char *tw_format_split (const TwSplit *split);

/* How the leg with @index compares with the shortest way, and its worst loop and pause. */
char *tw_format_leg (const TwStageReview *review, guint index);

char *tw_format_flaw (const TwFlaw *flaw);

/* "R2ULD" */
char *tw_format_line (const GByteArray *line);

/* The order, where the most moves were lost, and where the most time went. */
char *tw_format_stage_review (const TwStageReview *review);

G_END_DECLS
