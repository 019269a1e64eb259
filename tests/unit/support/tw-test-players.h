#pragma once

#include "coach/tw-coach.h"
#include "model/tw-history.h"

G_BEGIN_DECLS

/* Scripted players of 2048, from the weakest to the strongest. They share nothing with the coach's
 * reference player, so they can judge what it chooses. */
typedef enum
{
  TW_PLAYER_RANDOM,
  TW_PLAYER_CIRCLING,  /* goes round the keys */
  TW_PLAYER_KEY_ORDER, /* Left, else Up, else Right, else Down */
  TW_PLAYER_MERGER,    /* takes the most points that do not open the corner */
  TW_PLAYER_SLOPE,     /* keeps a slope towards the corner, and slips now and then */
  TW_PLAYER_SNAKE,     /* winds the tiles through the rows, one own move ahead, and slips too */
  TW_PLAYER_PLANNER,   /* likewise, but thinks of every new tile, and does not slip */
  TW_PLAYER_ENGINE,
} TwPlayer;

#define TW_N_PLAYERS (TW_PLAYER_ENGINE + 1)

const char *tw_player_get_name (TwPlayer player);

/* They build in the top left corner. Returns -1 where there is no move. */
int tw_player_choose (TwPlayer player, TwCoach *coach, const TwKind *kind,
                      const TwPosition *position, TwRandom *random);

/* Plays on until the game ends or has @max_moves. @coach is for the engine only. */
void tw_player_play_on (TwPlayer player, TwCoach *coach, TwHistory *history, guint max_moves,
                        guint64 seed);
TwHistory *tw_player_play (TwPlayer player, TwCoach *coach, const TwKind *kind, guint max_moves,
                           guint64 seed);

/* The share of @n_games in which a fourth style of corner player makes the next tile after @first.
 * It takes over whichever corner the board has. */
double tw_judge_try (const TwKind *kind, const TwGrid *grid, TwDirection first, guint n_games);

G_END_DECLS
