#pragma once

#include "coach/lessons/tw-reason.h"
#include "coach/lessons/tw-study.h"
#include "model/tw-exercise.h"

G_BEGIN_DECLS

/* Picks the key moments from the moves that the engine doubts, by ever longer play-outs. */

#define TW_MAX_MOMENTS 5

typedef enum
{
  TW_SEVERITY_INACCURACY,
  TW_SEVERITY_MISTAKE,
  TW_SEVERITY_BLUNDER,
} TwSeverity;

/* A choice at which another move would really have helped. */
typedef struct
{
  guint index; /* of the move */
  TwGrid grid; /* before it */
  TwReason reason;
  TwSeverity severity;
  guint accepted; /* a bit for each direction that is as good as the better one */

  /* The chances of the aim after each of the two moves, as by tw_study_try(). */
  TwAim aim;
  double chance;
  double better_chance;

  /* The boards to compare: just after each slide or, where there is no reason to mark on them,
   * @n_followed moves later in the game and in the coach's line. */
  TwGrid after_played;
  TwGrid after_better;
  guint n_followed;
} TwMoment;

typedef struct
{
  guint count;
  TwMoment items[TW_MAX_MOMENTS]; /* in the order of play */
  guint turning_point;    /* the weightiest of them, if there are any; the fatal one only if it is
                             alone */
  gboolean last_is_fatal; /* the game ended of its risk */
} TwMoments;

/* Returns the moment at the move with @index, or NULL. */
const TwMoment *tw_moments_find (const TwMoments *self, guint index);

TwExercise tw_moment_to_exercise (const TwMoment *self, guint8 four_percent);

const char *tw_severity_to_string (TwSeverity severity);

typedef struct
{
  guint index;
  TwGrid grid;
  TwDirection played;
  guint rivals;        /* a bit for each direction that may have been better */
  gboolean is_glaring; /* it gives up the corner, or most of what the engine expected */
  double loss;         /* as a share of what the engine expected */
  double doubt;        /* the more, the likelier that it matters */
} TwSuspect;

#define TW_MAX_SUSPECTS 96

#define TW_STEP_SUSPECTS_FOUND 150
#define TW_STEP_MOMENTS_PICKED 850

/* @suspects is an array of TwSuspect. Returns FALSE if cancelled. */
gboolean tw_moments_pick (const TwStudy *study, const GArray *suspects, gboolean lost,
                          TwMoments *moments);

G_END_DECLS
