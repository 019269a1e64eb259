#pragma once

#include "model/tw-scheme.h"
#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Solves the puzzle as a person can learn to. docs/puzzle-tutor.md has the method. */

/* A tile takes at most five moves for each cell that it travels. */
#define TW_MAX_ROUTE (16 * TW_MAX_SIDE)

/* How much a learner is told, from the most. */
typedef enum
{
  TW_HELP_ROUTE, /* what to do, why, and every move */
  TW_HELP_GOAL,  /* which tile goes where */
  TW_HELP_STUCK, /* nothing while they get on */
  TW_HELP_NONE,
} TwHelp;

typedef enum
{
  TW_GOAL_HOME, /* a single tile */

  /* The last two of a line go in together. */
  TW_GOAL_FREE,   /* the second gets away, lest it be shut in the home of the first */
  TW_GOAL_PARK,   /* the first goes to the home of the second */
  TW_GOAL_JOIN,   /* the second comes next to it */
  TW_GOAL_LEAD,   /* one slides home */
  TW_GOAL_FOLLOW, /* and the other after it */

  TW_GOAL_CIRCLE, /* the last three */
} TwGoalStep;

/* What is so on the board, and makes a step look wrong to a learner. */
typedef enum
{
  TW_TWIST_NONE,
  TW_TWIST_LEAVES_HOME, /* the tile is home, and must go */
  TW_TWIST_STUCK,       /* it is in the home of its partner, which is in its own */
  TW_TWIST_MIRRORED,    /* the second of the pair leads */
} TwTwist;

/* What to do next on @grid, which is always to bring one tile to one cell. */
typedef struct
{
  TwScheme scheme;
  TwGrid grid;
  guint stage; /* as many are finished */
  TwTileSet finished;
  TwGoalStep step;
  guint8 tile; /* 0 once the puzzle is solved */
  guint8 target;
  guint8 partner; /* the other of a pair, or 0 */
  guint n_moves;
  guint8 route[TW_MAX_ROUTE]; /* of TwDirection */
} TwGoal;

static inline gboolean
tw_tutor_suits (const TwGame *game)
{
  return game->has_one_blank;
}

/* These look at no more than some 10,000 positions, so they need no thread. */
TwGoal tw_goal_find (const TwGrid *grid, TwSolveOrder order);
/* The goal after a move that led to @grid. A step, once begun, is seen through. */
TwGoal tw_goal_follow (const TwGoal *self, const TwGrid *grid);

TwTwist tw_goal_get_twist (const TwGoal *self);

static inline gboolean
tw_goal_is_same_step (const TwGoal *self, const TwGoal *other)
{
  return self->stage == other->stage && self->step == other->step && self->tile == other->tile;
}

/* Makes the tutor's moves until the step is another, and adds them to @plan. */
void tw_goal_pursue (TwGoal *self, GByteArray *plan);

/* Returns the tutor's moves from @start until @n_stages are finished. */
GByteArray *tw_tutor_solve (const TwGrid *start, TwSolveOrder order, guint n_stages);

G_END_DECLS
