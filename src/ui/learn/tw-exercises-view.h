#pragma once

#include "model/tw-training.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_EXERCISES_VIEW (tw_exercises_view_get_type ())

/* The player's rating with its curve, and the ways to rated exercises. It uses the actions
 * win.exercises and win.streak. */
G_DECLARE_FINAL_TYPE (TwExercisesView, tw_exercises_view, TW, EXERCISES_VIEW, AdwPreferencesGroup)

/* Call once, first. */
void tw_exercises_view_set_game (TwExercisesView *self, const TwGame *game);
void tw_exercises_view_show (TwExercisesView *self, const TwTraining *training);

G_END_DECLS
