#include "coach/players/tw-ladder.h"

#include <math.h>

#include "coach/players/tw-ladder-weights.inc"

/* In games. */
#define PRIOR_WEIGHT 1.0

TwManner
tw_ladder_blend (guint level, const TwFacts *people, const TwFacts *expert, const TwFacts *planner)
{
  static const struct
  {
    float people;
    float expert;
    guint8 foresight;
    guint8 crowded;
    float planner;
  } rungs[TW_N_LEVELS] = {
    { 0.7F },       { 1.0F }, { 1.15F, 0.01F }, { 1.3F, 0.025F },        { 1.4F, 0.07F },
    { 1.4F, 0.2F }, { 0, 1 }, { 0, 2, 1, 2 },   { 0, 4, 1, G_MAXUINT8 }, { 0, 0, 3, G_MAXUINT8, 1 },
  };
  TwManner manner = { .foresight = rungs[level].foresight, .crowded = rungs[level].crowded };

  for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
    manner.weights.of[fact] = rungs[level].people * people->of[fact] +
                              rungs[level].expert * expert->of[fact] +
                              rungs[level].planner * planner->of[fact];
  return manner;
}

void
tw_form_add_game (TwForm *self, guint n_moves)
{
  self->log_moves += log (MAX (n_moves, 1));
  self->n_games++;
}

guint
tw_form_get_level (const TwForm *self)
{
  const double mean = (self->log_moves + PRIOR_WEIGHT * log (usual_moves[TW_USUAL_LEVEL])) /
                      (self->n_games + PRIOR_WEIGHT);
  guint level = 0;

  while (level + 1 < TW_N_LEVELS &&
         2 * mean > log (usual_moves[level]) + log (usual_moves[level + 1]))
    level++;
  return level;
}

guint
tw_ladder_guess_level (const TwGrid *grid)
{
  const guint8 highest = tw_grid_get_highest (grid);

  return highest < 10 ? TW_USUAL_LEVEL : highest == 10 ? TW_TEACHING_LEVEL - 1 : TW_TEACHING_LEVEL;
}
