#pragma once

#include "coach/lessons/tw-habits.h"

G_BEGIN_DECLS

/* "Keep a Corner" */
const char *tw_format_habit_title (TwHabitKind kind);

/* The evidence, its trend, what to do and what that would gain. */
char *tw_format_habit (const TwHabit *habit);

/* What the player did on the habit's board. */
char *tw_format_habit_example (const TwHabit *habit);

/* Why there is no habit to name. */
char *tw_format_no_habits (const TwHabits *habits);

G_END_DECLS
