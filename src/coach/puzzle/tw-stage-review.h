#pragma once

#include "coach/puzzle/tw-tutor.h"
#include "model/tw-history.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* A player's moves for one of the tutor's stages, or for all the single tiles of a row. It ends
 * when its tiles and all earlier ones are home for the first time. */
typedef struct
{
  guint stage;       /* the first that it covers */
  guint start;       /* the index of its first move */
  guint moves;       /* a pushed line counts once for each of its tiles */
  guint tutor_moves; /* from the position where the player began it */
  gint64 time;       /* in milliseconds; 0 if unknown */
  gboolean is_finished;
} TwLeg;

typedef struct
{
  TwSize size;
  GArray *legs;  /* of TwLeg, without those that took no move */
  GArray *goals; /* the TwGoal before each move up to the cursor, and after the last */
} TwStageReview;

/* Blocks, and counts the moves done in the atomic *@progress. Returns NULL if cancelled. */
TwStageReview *tw_stage_review_run (const TwHistory *history, int *progress,
                                    GCancellable *cancellable);
void tw_stage_review_free (TwStageReview *self);

/* The leg with the most moves beyond the tutor's, or NULL if none has any. */
const TwLeg *tw_stage_review_find_costliest (const TwStageReview *self);
/* NULL if no time is known, or there is nothing to compare. */
const TwLeg *tw_stage_review_find_slowest (const TwStageReview *self);

static inline int
tw_leg_count_extra_moves (const TwLeg *self)
{
  return (int) self->moves - (int) self->tutor_moves;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwStageReview, tw_stage_review_free)

G_END_DECLS
