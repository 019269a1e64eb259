#pragma once

#include "model/tw-splits.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Where a solve wasted moves and time. docs/puzzle-tutor.md has the method. */

/* A split, or all the last ones if they were solved as one. */
typedef struct
{
  TwSplit split;
  GByteArray *shortest; /* the best known way, which may be the player's; NULL if unfinished */
  gboolean is_proven;
} TwLeg;

typedef enum
{
  TW_FLAW_LOOP, /* moves that come back to the same board */
  TW_FLAW_PAUSE,
} TwFlawKind;

typedef struct
{
  TwFlawKind kind;
  guint leg;
  guint start; /* the indices of its first move in the history, and of the one after its last */
  guint end;
  gint64 size; /* in moves or milliseconds */
} TwFlaw;

typedef struct
{
  GArray *legs;   /* of TwLeg */
  GArray *flaws;  /* of TwFlaw */
  GArray *n_home; /* a double: the tiles that are home before each move, and after the last */
} TwStageReview;

/* Blocks, and counts the moves done in the atomic *@progress. Returns NULL if cancelled. */
TwStageReview *tw_stage_review_run (const TwHistory *history, int *progress,
                                    GCancellable *cancellable);
void tw_stage_review_free (TwStageReview *self);

/* Each returns NULL for none. The first is the one with the most moves beyond the shortest. */
const TwLeg *tw_stage_review_find_costliest (const TwStageReview *self);
const TwLeg *tw_stage_review_find_slowest (const TwStageReview *self);
const TwLeg *tw_stage_review_find_leg (const TwStageReview *self, guint start);
const TwFlaw *tw_stage_review_find_flaw (const TwStageReview *self, guint index);

static inline guint
tw_leg_count_extra_moves (const TwLeg *self)
{
  return self->shortest != NULL ? self->split.moves - self->shortest->len : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwStageReview, tw_stage_review_free)

G_END_DECLS
