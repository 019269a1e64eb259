#pragma once

#include "coach/lessons/tw-reason.h"

G_BEGIN_DECLS

/* What a player could do differently in all their games, and would gain most by. */

#define TW_LEAST_HABIT_GAMES 3
#define TW_MOST_HABIT_GAMES 10
#define TW_MAX_HABITS 2

typedef enum
{
  TW_HABIT_CORNER,
  TW_HABIT_LINE_UP,
  TW_HABIT_ORDER,
  TW_HABIT_LAST_LOOK,
  TW_HABIT_FOURTH_KEY,
} TwHabitKind;

#define TW_N_HABITS (TW_HABIT_FOURTH_KEY + 1)

/* How often there was occasion for a habit, and how often the player did without it. */
typedef struct
{
  guint n_occasions;
  guint n_missed;
} TwTally;

typedef struct
{
  TwHabitKind kind;
  TwTally earlier; /* in the older half of the games */
  TwTally later;

  /* One of the player's own boards. */
  TwGrid grid;
  TwDirection played;
  TwDirection better;

  /* How often a model of this player makes @tile as they are, and with the habit. */
  guint8 tile;
  double chance;
  double better_chance;
} TwHabit;

typedef struct
{
  guint n_games;
  guint count;
  TwHabit items[TW_MAX_HABITS]; /* the one that gains most first */
} TwHabits;

/* @games holds TwHistories of 2048, the oldest first. Blocks, and gives the same every time. Finds
 * nothing in too few games, or if cancelled. */
TwHabits tw_habits_find (TwCoach *coach, const GPtrArray *games, GCancellable *cancellable);

/* The weights of a player who has taken up the habit. */
TwFacts tw_habit_apply (TwHabitKind kind, const TwFacts *weights);

/* As in JSON. */
const char *tw_habit_kind_to_string (TwHabitKind kind);

static inline TwTally
tw_habit_get_tally (const TwHabit *self)
{
  return (TwTally){ self->earlier.n_occasions + self->later.n_occasions,
                    self->earlier.n_missed + self->later.n_missed };
}

static inline double
tw_tally_get_share (TwTally self)
{
  return (double) self.n_missed / MAX (self.n_occasions, 1);
}

G_END_DECLS
