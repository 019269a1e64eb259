#pragma once

#include "trainer/tw-learner.h"

G_BEGIN_DECLS

typedef struct
{
  guint64 n_moves; /* with those after restarts */
  guint64 n_games; /* played from a deal to the first loss */
  guint64 score;   /* of those games together */
} TwSelfPlayTally;

/* Lets @learner play against chance and learn from it, for about @seconds. */
TwSelfPlayTally tw_self_play (TwLearner *learner, float rate, guint n_threads, guint seconds);

G_END_DECLS
