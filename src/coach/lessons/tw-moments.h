#pragma once

#include "coach/lessons/tw-appraisal.h"
#include "model/tw-dilemma.h"

G_BEGIN_DECLS

/* Picks a game's key moments, by ever more play-outs of ever fewer moves. */

#define TW_MAX_MOMENTS 6

typedef enum
{
  TW_SEVERITY_INACCURACY,
  TW_SEVERITY_MISTAKE,
  TW_SEVERITY_BLUNDER,
} TwSeverity;

/* A choice at which another move would really have helped, for a reason that can be told. */
typedef struct
{
  guint index;     /* of the move */
  TwStance stance; /* before it */
  TwReason reason;
  TwSeverity severity;
  guint accepted; /* a bit for each direction that is as good as the better one */
  /* Of the stance's aim, after each of the two moves. */
  double chance;
  double better_chance;
  TwPerfection perfection;
} TwMoment;

typedef struct
{
  guint count;
  TwMoment items[TW_MAX_MOMENTS]; /* in the order of play */
} TwMoments;

/* Returns the moment at the move with @index, or NULL. */
const TwMoment *tw_moments_find (const TwMoments *self, guint index);

TwDilemma tw_moment_to_dilemma (const TwMoment *self, guint8 four_percent);
const char *tw_severity_to_string (TwSeverity severity);

/* What the parts of one review work with. */
typedef struct
{
  TwCoach *coach;
  TwKind kind;
  const TwHistory *history;
  const TwStance *stances; /* one more than moves */
  guint n_moves;
  TwPerson *person; /* of the player's level */
  int *progress;
  GCancellable *cancellable;
} TwStudy;

/* Sets the progress to the share @done of the way from step @first to @last. Returns FALSE if the
 * review has been cancelled. */
static inline gboolean
tw_study_advance (const TwStudy *self, int first, int last, double done)
{
  g_atomic_int_set (self->progress, first + (int) ((last - first) * done));
  return !g_cancellable_is_cancelled (self->cancellable);
}

#define TW_STEP_MOMENTS_PICKED 800

/* Looks only at the moves since the last tile was made: earlier trouble was overcome. Returns FALSE
 * if cancelled. */
gboolean tw_moments_pick (const TwStudy *study, TwMoments *moments);

G_END_DECLS
