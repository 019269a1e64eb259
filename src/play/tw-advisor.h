#pragma once

#include "coach/lessons/tw-appraisal.h"
#include "model/tw-board.h"

G_BEGIN_DECLS

#define TW_TYPE_ADVISOR (tw_advisor_get_type ())

/* The part of a TwPlay that finds hints, off the main thread. A plan is kept while the player
 * follows it, and only ever gives way to a shorter one, so following hints cannot go in circles.
 *
 * Signal: changed, when the hint or the par has come, gone or improved. */
G_DECLARE_FINAL_TYPE (TwAdvisor, tw_advisor, TW, ADVISOR, GObject)

TwAdvisor *tw_advisor_new (TwCoach *coach);

void tw_advisor_set_board (TwAdvisor *self, TwBoard *board);

/* Marks the game as hinted when the hint arrives. */
void tw_advisor_ask (TwAdvisor *self);
void tw_advisor_dismiss (TwAdvisor *self);

/* Whether it gives a hint for every position. That ends with the board, and on dismissal. */
gboolean tw_advisor_get_standing_by (TwAdvisor *self);
void tw_advisor_stand_by (TwAdvisor *self);

/* Has the coach build, in the background, the tables that would improve its play from here on. */
void tw_advisor_prepare (TwAdvisor *self);

gboolean tw_advisor_is_busy (TwAdvisor *self);
const TwAdvice *tw_advisor_get_hint (TwAdvisor *self);
const TwAppraisal *tw_advisor_get_appraisal (TwAdvisor *self);
const TwAdvice *tw_advisor_get_par (TwAdvisor *self);

G_END_DECLS
