#pragma once

#include "coach/lessons/tw-habits.h"
#include "library/tw-library.h"

G_BEGIN_DECLS

#define TW_TYPE_HABIT_FINDER (tw_habit_finder_get_type ())

/* Finds the habits in the player's latest games, off the main thread.
 *
 * Signal: changed, when it has. */
G_DECLARE_FINAL_TYPE (TwHabitFinder, tw_habit_finder, TW, HABIT_FINDER, GObject)

TwHabitFinder *tw_habit_finder_new (TwLibrary *library, TwCoach *coach);

/* Looks again, unless the latest games are still the same. */
void tw_habit_finder_refresh (TwHabitFinder *self);

/* NULL while it is looking. */
const TwHabits *tw_habit_finder_get (TwHabitFinder *self);

/* Of @summaries, which begin with the last played, returns the ids of the games that tell the
 * player's habits, the oldest first. */
GStrv tw_habit_games_pick (const GPtrArray *summaries);

G_END_DECLS
