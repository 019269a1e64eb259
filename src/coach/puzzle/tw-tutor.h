#pragma once

#include "rules/tw-game.h"

G_BEGIN_DECLS

/* Solves the puzzle as people do, in stages that each bring a few tiles home for good. Every grid
 * must be solvable. docs/puzzle-tutor.md has the method. */

typedef enum
{
  TW_TUTOR_TILE,    /* one tile of a row */
  TW_TUTOR_ROW_END, /* the last two of a row */
  TW_TUTOR_COLUMN,  /* a column of the last two rows */
  TW_TUTOR_CORNER,  /* the last three tiles */
} TwTutorStageKind;

typedef struct
{
  TwTutorStageKind kind;
  guint n_tiles;
  guint8 tiles[3]; /* in the order in which they are fetched */
} TwTutorStage;

/* Two tiles that end a line go in together, by these steps. Other stages have only the last. */
typedef enum
{
  TW_GOAL_PARK, /* the first tile goes to the home of the second */
  TW_GOAL_FREE, /* the second is stuck in the home of the first, and must get away */
  TW_GOAL_JOIN, /* the second comes next to the first */
  TW_GOAL_HOME,
} TwGoalStep;

/* What to do next, which is always to bring one tile to one cell. */
typedef struct
{
  TwSize size;
  guint stage; /* as many are finished */
  TwGoalStep step;
  guint8 tile; /* 0 once the puzzle is solved */
  guint8 target;
  guint8 held; /* a tile that stays where it is meanwhile, or 0 */
} TwGoal;

static inline gboolean
tw_tutor_suits (const TwGame *game)
{
  return game->has_one_blank;
}

static inline guint
tw_tutor_count_stages (TwSize size)
{
  return (size.width - 1U) * (size.height - 1U);
}

TwTutorStage tw_tutor_get_stage (TwSize size, guint index);

TwGoal tw_goal_find (const TwGrid *grid);
/* The goal after a move that led to @grid. Freeing a tile, once begun, is seen through. */
TwGoal tw_goal_follow (const TwGoal *self, const TwGrid *grid);

/* Whether the tile in @cell belongs to a finished stage. */
gboolean tw_goal_has_finished (const TwGoal *self, guint cell);
/* Whether it also belongs to a whole finished row, or column of the last two rows. */
gboolean tw_goal_has_finished_line (const TwGoal *self, guint cell);
guint tw_goal_count_finished_tiles (const TwGoal *self);

/* Returns the shortest way to the goal that leaves finished tiles alone, a TwDirection in each
 * byte. It looks at no more than 10,000 positions, so it needs no thread. */
GByteArray *tw_goal_plan (const TwGoal *self, const TwGrid *grid);

/* The first move of that plan, in a puzzle that is not solved. */
TwDirection tw_goal_get_move (const TwGoal *self, const TwGrid *grid);

/* Makes the tutor's moves on @grid until the goal is another, and adds them to @plan. */
void tw_goal_pursue (TwGoal *self, TwGrid *grid, GByteArray *plan);

/* Returns the tutor's moves from @start until @n_stages are finished. */
GByteArray *tw_tutor_solve (const TwGrid *start, guint n_stages);

G_END_DECLS
