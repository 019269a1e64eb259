#pragma once

#include "tw-learner.h"

G_BEGIN_DECLS

typedef struct
{
  guint four_percent;
  float rate;
  guint n_threads;
} TwSchooling;

/* Lets @learner play against chance and learn from it, for about @seconds. */
void tw_self_play (TwLearner *learner, const TwSchooling *schooling, guint seconds);

G_END_DECLS
