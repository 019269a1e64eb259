#pragma once

#include "tw-learner.h"

G_BEGIN_DECLS

typedef struct
{
  guint four_percent;
  float rate;
  guint n_threads;
} TwSchooling;

/* Lets @learner play against chance and learn from it, for a little over @n_moves. On one thread,
 * that repeats exactly. */
void tw_self_play (TwLearner *learner, const TwSchooling *schooling, guint64 n_moves);

G_END_DECLS
