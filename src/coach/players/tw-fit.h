#pragma once

#include "coach/players/tw-person.h"

G_BEGIN_DECLS

/* Finds the weights that make recorded moves most likely. */

/* One move, among those that there were. */
typedef struct
{
  TwFacts facts[TW_N_DIRECTIONS];
  guint legal; /* a bit for each direction */
  TwDirection played;
} TwDecision;

TwDecision tw_decision_measure (const TwStance *stance, guint four_percent, TwDirection played);

/* The chance of each move by @weights. */
void tw_decision_lean (const TwDecision *self, const TwFacts *weights,
                       double chances[TW_N_DIRECTIONS]);

/* Appends the TwDecision of each move up to the cursor. */
void tw_decisions_add_game (GArray *decisions, const TwHistory *history);

/* Logistic regression. Where the moves say little, the result stays near @prior, the more so the
 * greater its @strength. */
TwFacts tw_fit_weights (const GArray *decisions, const TwFacts *prior, double strength);

G_END_DECLS
