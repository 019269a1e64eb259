#include "coach/players/tw-ladder.h"

#include <math.h>

#include "coach/players/tw-ladder-weights.inc"

/* In games. */
#define PRIOR_WEIGHT 1.0

/* Someone who thinks far ahead needs little but a board that stays in order. These come from an
 * evolutionary search over games from 8192, 4096 and 2048 on, and are rounded. */
static const TwFacts planner = { {
    [TW_FACT_KEY_TOWARDS] = 11,  [TW_FACT_KEY_AWAY] = -13,      [TW_FACT_MERGES] = -5,
    [TW_FACT_MERGED_SIZE] = -9,  [TW_FACT_MERGED_BIG] = 108,    [TW_FACT_EMPTY] = -4,
    [TW_FACT_COLUMN_PAIRS] = 19, [TW_FACT_PAIR_SIZE] = 6,       [TW_FACT_BIG_PAIRS] = 12,
    [TW_FACT_ROW_STEPS] = 10,    [TW_FACT_COLUMN_STEPS] = 3,    [TW_FACT_ROUGHNESS] = -14,
    [TW_FACT_SQUEEZED] = -11,    [TW_FACT_EDGE_DISORDER] = -19, [TW_FACT_ROW_DISORDER] = -184,
    [TW_FACT_COVERED] = -115,    [TW_FACT_HOLES] = -60,         [TW_FACT_LIFTED] = -53,
    [TW_FACT_EDGE_EMPTY] = 11,   [TW_FACT_ON_EDGE] = 6,         [TW_FACT_IN_CORNER] = 2,
    [TW_FACT_FORCED] = -97,      [TW_FACT_ENDS] = -1744,
} };

TwManner
tw_ladder_blend (guint level, const TwFacts *people, const TwFacts *expert)
{
  static const struct
  {
    float people;
    float expert;
    guint8 foresight;
    guint8 crowded;
    float planner;
  } rungs[TW_N_LEVELS] = {
    { 0.7F },
    { 1.0F },
    { 1.15F, 0.01F },
    { 1.3F, 0.025F },
    { 1.4F, 0.07F },
    { 1.4F, 0.2F },
    { 0, 1 },
    { 0, 2, 1, 2 },
    { 0, 4, 1, G_MAXUINT8 },
    { 0, 0, 3, G_MAXUINT8, 1 },
    { 0, 0, 4, G_MAXUINT8, 1 },
  };
  TwManner manner = { .foresight = rungs[level].foresight, .crowded = rungs[level].crowded };

  for (TwFact fact = 0; fact < TW_N_FACTS; fact++)
    manner.weights.of[fact] = rungs[level].people * people->of[fact] +
                              rungs[level].expert * expert->of[fact] +
                              rungs[level].planner * planner.of[fact];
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
