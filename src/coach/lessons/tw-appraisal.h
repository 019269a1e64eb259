#pragma once

#include "coach/lessons/tw-reason.h"

G_BEGIN_DECLS

/* A hint in 2048 as a person needs it: a word for each move, and why. */

typedef enum
{
  TW_RATING_ILLEGAL,
  TW_RATING_BEST,
  TW_RATING_FINE,
  TW_RATING_RISKY,
  TW_RATING_LOSES, /* more likely than not, within TW_RISK_HORIZON moves of best play */
} TwRating;

typedef struct
{
  TwDirection best; /* the engine's, or one nearly as good that keeps the player's corner */
  TwRating ratings[TW_N_DIRECTIONS];
  TwReason reasons[TW_N_DIRECTIONS]; /* why each of the other legal moves is worse */
  gboolean hardly_differ;
  double best_risk; /* of losing within TW_RISK_HORIZON moves even so */
} TwAppraisal;

/* Returns the share of the best move's value that a legal @direction gives away, less what is
 * within the engine's own error. That error grows with the room on @grid, where it has met few of
 * the boards that people make, and where hardly any move does real harm. */
double tw_appraisal_measure_loss (const TwGrid *grid, const TwAdvice *advice,
                                  TwDirection direction);

/* @advice is the engine's for @grid, which must have a move. Returns FALSE if cancelled. */
gboolean tw_appraise (TwCoach *coach, const TwKind *kind, const TwGrid *grid,
                      const TwAdvice *advice, GCancellable *cancellable, TwAppraisal *appraisal);

G_END_DECLS
