#pragma once

#include "controller/tw-user-coach.h"

G_BEGIN_DECLS

#define TW_TYPE_ADVISOR (tw_advisor_get_type ())

/* Finds hints for the board on screen, off the main thread. A plan is kept while the player follows
 * it, and only ever gives way to a shorter one, so following hints cannot go in circles.
 *
 * Signal: changed, when the hint or the par has come, gone or improved. */
G_DECLARE_FINAL_TYPE (TwAdvisor, tw_advisor, TW, ADVISOR, GObject)

/* @controller must have a board. */
TwAdvisor *tw_advisor_new (TwController *controller);

TwCoach *tw_advisor_get_coach (TwAdvisor *self);

/* Marks the game as hinted when the hint arrives. */
void tw_advisor_ask (TwAdvisor *self);
void tw_advisor_dismiss (TwAdvisor *self);

/* Whether a search is running, for a first answer or a better one. */
gboolean tw_advisor_is_busy (TwAdvisor *self);

/* The hint for the position on screen, or NULL. */
const TwAdvice *tw_advisor_get_hint (TwAdvisor *self);
/* After a solve, the shortest known way from the start; otherwise NULL. */
const TwAdvice *tw_advisor_get_par (TwAdvisor *self);

G_END_DECLS
