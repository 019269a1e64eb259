#pragma once

#include "coach/players/tw-person.h"

G_BEGIN_DECLS

/* The levels of the model player, from a beginner to someone who makes 16384. The lower ones
 * play as recorded people do, with less or more care. The higher ones weigh the same facts as an
 * expert would, and the highest think ahead. */

#define TW_N_LEVELS 11
/* Its games last as long as those of the recorded people. */
#define TW_USUAL_LEVEL 3
/* The best that uses nothing but what a person can be told. */
#define TW_TEACHING_LEVEL 6
/* The best that is quick enough to play a line on the spot, on up to 4×4. */
#define TW_PLANNING_LEVEL 9

/* Made by build-aux/trainer/fit-players.c. */
extern const TwFacts tw_people_weights;
extern const TwFacts tw_expert_weights;

TwManner tw_ladder_blend (guint level, const TwFacts *people, const TwFacts *expert);

static inline TwManner
tw_ladder_get_manner (guint level)
{
  return tw_ladder_blend (level, &tw_people_weights, &tw_expert_weights);
}

/* How far a player's games of 4×4 have got. Starts out zeroed. */
typedef struct
{
  double log_moves;
  double n_games;
} TwForm;

void tw_form_add_game (TwForm *self, guint n_moves);

/* The level whose games last as long. With few games, that leans to the usual one. */
guint tw_form_get_level (const TwForm *self);

/* The level to be expected of someone who has got to @grid, if nothing else is known. */
guint tw_ladder_guess_level (const TwGrid *grid);

G_END_DECLS
