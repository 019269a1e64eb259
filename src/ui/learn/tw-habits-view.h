#pragma once

#include "learning/tw-habit-finder.h"
#include <adwaita.h>

G_BEGIN_DECLS

#define TW_TYPE_HABITS_VIEW (tw_habits_view_get_type ())

/* The habits that would help the player most, each with its evidence and one of their boards. */
G_DECLARE_FINAL_TYPE (TwHabitsView, tw_habits_view, TW, HABITS_VIEW, AdwPreferencesGroup)

void tw_habits_view_follow (TwHabitsView *self, TwHabitFinder *finder, TwSettings *settings);

G_END_DECLS
