#pragma once

#include "coach/tw-coach.h"
#include "model/tw-history.h"

G_BEGIN_DECLS

/* A game as the engine sees it, move by move, for “tilewise-cli review”. What the window shows a
 * player is in coach/lessons and coach/puzzle. */

/* The coach's opinion of one move. */
typedef struct
{
  float value; /* of the position before it: points or a rating, or the moves still needed */
  float loss;  /* against the best move, in the same unit */
  guint8 played;
  guint8 best;
  guint8 judged; /* FALSE where the loss is not proven */
} TwVerdict;

typedef struct
{
  GArray *verdicts; /* a TwVerdict for each move up to the cursor */
  GArray *mistakes; /* indices of all moves with a loss, as guint, the costliest first */
  guint n_judged;
  gboolean in_points;
} TwReview;

/* Blocks. */
TwReview *tw_review_run (TwCoach *coach, const TwHistory *history);
void tw_review_free (TwReview *review);

/* The share of the judged moves that were as good as the coach's, in whole per cent. */
guint tw_review_get_agreement (const TwReview *review);

char *tw_format_review (const TwReview *review);
char *tw_format_verdict (const TwReview *review, const TwGame *game, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwReview, tw_review_free)

G_END_DECLS
