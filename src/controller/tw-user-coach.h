#pragma once

#include "coach/tw-coach.h"

G_BEGIN_DECLS

/* A coach with the installed weights and the player's cache. */
TwCoach *tw_user_coach_new (void);

G_END_DECLS
