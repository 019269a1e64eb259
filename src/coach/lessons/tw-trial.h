#pragma once

#include "coach/players/tw-person.h"

G_BEGIN_DECLS

/* The coach's one measure of a move in 2048: in how many games a model player makes the next tile
 * after it. All moves of a position are tried with the same seeds. */

typedef struct
{
  TwStance stance;
  guint moves; /* a bit for each direction that is tried */
  guint n_games;
  guint wins[TW_N_DIRECTIONS];
} TwTrial;

/* Plays more games, from @seed on, until it has @most_games or has spent @work. */
void tw_trial_run (TwTrial *self, TwPerson *person, guint64 seed, guint most_games, guint64 work);

static inline double
tw_trial_get_chance (const TwTrial *self, TwDirection move)
{
  return self->n_games > 0 ? (double) self->wins[move] / self->n_games : 0;
}

/* How much likelier the tile is after @better than after @played, less @doubt standard errors. */
double tw_trial_get_gain (const TwTrial *self, TwDirection played, TwDirection better,
                          double doubt);

G_END_DECLS
