#pragma once

#include "coach/lessons/tw-reason.h"

G_BEGIN_DECLS

/* Why one move is better than another, in the words that reviews, hints and exercises share. */

/* A chance that is this near to 0 or 1 counts as that. */
#define TW_CHANCE_TOLERANCE 1e-6

/* In per cent. Nothing uncertain is rounded to 0 or to 100. */
char *tw_format_chance (double chance);

/* "Down pulls your 1024 out of its corner." */
char *tw_format_reason (const TwReason *reason);

/* What to do next time. It does not name a move. */
const char *tw_format_rule (TwReasonKind kind);

/* A few words for a kind of mistake, such as "Giving up the corner". */
const char *tw_format_reason_kind (TwReasonKind kind);

G_END_DECLS
