#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* SplitMix64. Saved games are replayed through it, so its output must never change; GRand would
 * not do, because it cannot export its state. */
typedef struct
{
  guint64 state;
} TwRandom;

static inline guint64
tw_random_next (TwRandom *random)
{
  guint64 bits = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Returns 0 to @bound - 1. For the bounds of a board the bias is below one in 2^25. */
static inline guint
tw_random_below (TwRandom *random, guint bound)
{
  return (guint) (((tw_random_next (random) >> 32) * bound) >> 32);
}

G_END_DECLS
