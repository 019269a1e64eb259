#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A player's rating, by Glickman's Glicko-2. Each exercise is an opponent, and a rating period. */

#define TW_LOWEST_RATING 600
#define TW_HIGHEST_RATING 2400

typedef struct
{
  double rating;
  double deviation;
  double volatility;
  guint n_attempts;
} TwSkill;

#define TW_NEW_SKILL ((TwSkill){ 1100, 350, 0.06, 0 })

typedef struct
{
  double rating;
  double deviation;
  gboolean lost; /* the opponent did */
} TwOpponent;

TwSkill tw_skill_play_period (TwSkill self, const TwOpponent *opponents, guint n_opponents);
TwSkill tw_skill_attempt (TwSkill self, guint rating, gboolean solved);

/* The rating of the exercises of which it solves two in three. */
guint tw_skill_get_match (TwSkill self);

/* Whether a few more exercises may still move it far. */
gboolean tw_skill_is_provisional (TwSkill self);

G_END_DECLS
