#pragma once

#include "coach/lessons/tw-appraisal.h"

G_BEGIN_DECLS

/* A hint in words. */

/* "Best", "Fine", "Risky" or "Loses". */
const char *tw_format_rating (TwRating rating);

/* The one thing most worth knowing about the moves. */
char *tw_format_appraisal_reason (const TwAppraisal *appraisal);

/* The best move, that reason, and the ratings of the other moves. */
char *tw_format_appraisal (const TwAppraisal *appraisal);

G_END_DECLS
