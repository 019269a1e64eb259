#pragma once

#include "coach/lessons/tw-reason.h"
#include "coach/lessons/tw-trial.h"

G_BEGIN_DECLS

/* The coach's answer to a position of 2048, for hints and reviews alike: the move for a person, a
 * word for each of the others, and why. It depends on nothing but the board. */

typedef enum
{
  TW_RATING_ILLEGAL,
  TW_RATING_BEST,
  TW_RATING_FINE,
  TW_RATING_RISKY,
  TW_RATING_LOSES, /* more likely than not, within TW_RISK_HORIZON moves of best play */
} TwRating;

/* What is known of perfect play. */
typedef struct
{
  enum
  {
    TW_PERFECTION_BEYOND_REACH,
    TW_PERFECTION_PENDING,
    TW_PERFECTION_KNOWN
  } state;
  double chances[TW_N_DIRECTIONS]; /* of the next tile */
} TwPerfection;

typedef struct
{
  TwSituation situation;
  TwTrial trial;
  TwDirection best;
  TwRating ratings[TW_N_DIRECTIONS];
  TwReason reasons[TW_N_DIRECTIONS]; /* why each of the other legal moves is worse */
  double leanings[TW_N_DIRECTIONS];  /* how likely a person is to make each */
  gboolean hardly_differ;
  TwPerfection perfection;
} TwAppraisal;

/* Returns the share of the best move's value that a legal @direction gives away, less what is
 * within the engine's own error. That error grows with the room on @grid, where it has met few of
 * the boards that people make, and where hardly any move does real harm. */
double tw_appraisal_measure_loss (const TwGrid *grid, const TwAdvice *advice,
                                  TwDirection direction);

/* @grid must have a move. @advice is the engine's, or NULL for its usual one. Returns FALSE if
 * cancelled. */
gboolean tw_appraise (TwCoach *coach, const TwKind *kind, const TwGrid *grid,
                      const TwAdvice *advice, GCancellable *cancellable, TwAppraisal *self);

/* Whether @move is bad enough to stop a player for, and has a reason. */
gboolean tw_appraisal_is_blunder (const TwAppraisal *self, TwDirection move);

/* The same for a player who is quicker than the coach: only what can be seen in microseconds. */
TwReason tw_appraisal_glance (const TwGrid *grid, guint8 four_percent, TwDirection move);

G_END_DECLS
