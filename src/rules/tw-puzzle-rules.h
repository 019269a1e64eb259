#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* The values are part of the save format. */
typedef enum
{
  TW_SHUFFLE_EASY,
  TW_SHUFFLE_MEDIUM,
  TW_SHUFFLE_FULL,
} TwShuffle;

#define TW_N_SHUFFLES (TW_SHUFFLE_FULL + 1)

extern const TwGame tw_puzzle_game;

/* Returns 1, 2, 3… with the blank last. */
TwGrid tw_puzzle_get_goal (TwSize size);

/* Whether its own goal can be reached. @grid must hold every tile once. */
gboolean tw_puzzle_is_solvable (const TwGrid *grid);

G_END_DECLS
