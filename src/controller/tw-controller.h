#pragma once

#include "controller/tw-request.h"
#include "learning/tw-learning.h"
#include "records/tw-recorder.h"

G_BEGIN_DECLS

#define TW_TYPE_CONTROLLER (tw_controller_get_type ())

/* Puts the library, the records, the play of the game on screen and the learning together, for the
 * window and the terminal alike. */
G_DECLARE_FINAL_TYPE (TwController, tw_controller, TW, CONTROLLER, GObject)

TwController *tw_controller_new (TwSettings *settings, TwFolder *folder);

TwLibrary *tw_controller_get_library (TwController *self);
TwRecorder *tw_controller_get_recorder (TwController *self);
TwPlay *tw_controller_get_play (TwController *self);
TwLearning *tw_controller_get_learning (TwController *self);

/* Changes nothing on failure, which only a file can cause. */
gboolean tw_controller_request (TwController *self, const TwRequest *request, GError **error);

/* A coach with the installed weights and the player's cache. */
TwCoach *tw_controller_new_coach (void);

G_END_DECLS
