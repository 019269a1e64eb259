#pragma once

#include "coach/tw-coach.h"
#include "controller/tw-controller.h"

G_BEGIN_DECLS

/* A coach with the installed weights and the player's cache. */
TwCoach *tw_user_coach_new (void);

/* Passes on, as a notice of @controller, anything that is wrong with @coach. */
void tw_user_coach_tell_problem (TwCoach *coach, TwController *controller);

G_END_DECLS
