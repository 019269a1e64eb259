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

TwDrillCounts tw_drills_count (const TwTraining *training);

/* These return the TwDrills for one round, the least known first. */
GArray *tw_drills_list_due (const TwTraining *training);
GArray *tw_drills_list_by_reason (const TwTraining *training, TwReasonKind reason);

G_END_DECLS
