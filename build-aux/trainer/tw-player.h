#pragma once

#include "tw-dealer.h"

G_BEGIN_DECLS

/* A move, as the player saw it. */
typedef struct
{
  TwAfterstate after;
  TwView view;
  float value; /* of the afterstate, in its own stage */
} TwChoice;

/* Plays greedily by a learner's weights, and corrects them by what follows. Players share the
 * learner without locks, since an update that is lost now and then does no harm. */
typedef struct
{
  TwLearner *learner;
  TwDealer dealer;
  float rate;
  GArray *episode; /* of TwChoice: the last one played */
  guint64 n_moves; /* not yet counted in the learner's experience */
} TwPlayer;

/* Whether it still knows too little of 4×4 to judge the start of a stage. */
gboolean tw_player_is_beginner (const TwPlayer *self);

/* Plays from the afterstate @board to the end of its stage, and learns from that. Returns whether
 * it got through, and if so by which @choice. */
gboolean tw_player_play_episode (TwPlayer *self, TwBitboard board, TwChoice *choice);

G_END_DECLS
