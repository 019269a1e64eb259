#pragma once

#include "coach/lessons/tw-reason.h"
#include "model/tw-dilemma.h"

G_BEGIN_DECLS

/* What the coach says to the player's move in a dilemma. */
typedef struct
{
  gboolean is_right;
  /* After a right move, why the dilemma's mistake is worse; otherwise why this move is. */
  TwReason reason;
} TwFeedback;

/* @move must be legal. The reason is of the kind @theme if that holds. Blocks for a short search.
 */
TwFeedback tw_feedback_give (TwCoach *coach, const TwDilemma *dilemma, TwReasonKind theme,
                             TwDirection move);

/* After a wrong move this does not give the answer away. */
char *tw_feedback_format (const TwFeedback *self);

G_END_DECLS
