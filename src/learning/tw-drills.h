#pragma once

#include "coach/lessons/tw-reason.h"
#include "model/tw-training.h"

G_BEGIN_DECLS

/* Which of the player's drills are to be practised. */

/* Enough for a few minutes. */
#define TW_DRILLS_PER_ROUND 10

typedef struct
{
  guint n_drills;
  guint n_due;
  guint n_learnt;
  gint64 wait; /* until the next falls due, as by tw_drill_get_wait() */
  guint by_reason[TW_N_REASONS];
} TwDrillCounts;

TwDrillCounts tw_drills_count (const TwTraining *training, const TwGame *game);

/* Returns the TwDrills for one round, the least known first: those that are due, or with the name
 * of a @reason all that have it. */
GArray *tw_drills_list (const TwTraining *training, const TwGame *game, const char *reason);

G_END_DECLS
