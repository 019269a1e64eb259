#include "coach/puzzle/tw-tutor.h"

#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-puzzle-geometry.h"

/* A tile this far from its line is not dragged back in when its partner is parked. */
#define FREE_DISTANCE 2

/* The stages lie like the cells of a board without the last row and column, whose tiles go with
 * their neighbours. */
static guint
get_stage_of_cell (TwSize size, guint cell)
{
  return MIN (cell / size.width, size.height - 2U) * (size.width - 1U) +
         MIN (cell % size.width, size.width - 2U);
}

TwTutorStage
tw_tutor_get_stage (TwSize size, guint index)
{
  const guint row = index / (size.width - 1U);
  const guint column = index % (size.width - 1U);
  const guint8 tile = (guint8) (row * size.width + column + 1);
  const guint8 right = tile + 1;
  const guint8 below = tile + size.width;

  if (row + 2 < size.height)
    return column + 2 < size.width ? (TwTutorStage){ TW_TUTOR_TILE, 1, { tile } }
                                   : (TwTutorStage){ TW_TUTOR_ROW_END, 2, { tile, right } };
  return column + 2 < size.width ? (TwTutorStage){ TW_TUTOR_COLUMN, 2, { below, tile } }
                                 : (TwTutorStage){ TW_TUTOR_CORNER, 3, { tile, right, below } };
}

static guint
count_finished_stages (const TwGrid *grid)
{
  const TwSize size = tw_grid_get_size (grid);
  guint count = tw_tutor_count_stages (size);

  for (guint cell = 0; cell + 1 < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != cell + 1)
      count = MIN (count, get_stage_of_cell (size, cell));
  return count;
}

static void
aim (TwGoal *self, TwGoalStep step, guint8 tile, guint target, guint8 held)
{
  *self = (TwGoal){ self->size, self->stage, step, tile, (guint8) target, held };
}

/* A pair is ready when @leader waits in the home of @follower, and that next to it. It takes two
 * moves to slide them in, and this aims at whichever is due. @away leads out of their line. */
static gboolean
aim_home_if_ready (TwGoal *self, const TwGrid *grid, guint8 leader, guint8 follower, guint away)
{
  const guint home = follower - 1U;

  if (grid->cells[home + away] != follower)
    return FALSE;

  if (grid->cells[home] == leader)
    aim (self, TW_GOAL_HOME, leader, leader - 1U, follower);
  else if (grid->cells[home] == TW_BLANK && grid->cells[leader - 1] == leader)
    aim (self, TW_GOAL_HOME, follower, home, leader);
  else
    return FALSE;
  return TRUE;
}

static void
aim_at_pair (TwGoal *self, const TwGrid *grid, guint8 first, guint8 second, guint away)
{
  const guint pocket = first - 1U;
  const guint park = second - 1U;

  /* The trick works just as well with the two the other way round. */
  if (aim_home_if_ready (self, grid, first, second, away) ||
      aim_home_if_ready (self, grid, second, first, away))
    return;

  if (grid->cells[park] != first)
    aim (self, TW_GOAL_PARK, first, park, 0);
  else if (grid->cells[grid->cells[pocket] == TW_BLANK ? pocket + away : pocket] == second)
    aim (self, TW_GOAL_FREE, second, pocket + FREE_DISTANCE * away, 0);
  else
    aim (self, TW_GOAL_JOIN, second, park + away, first);
}

TwGoal
tw_goal_find (const TwGrid *grid)
{
  TwGoal goal = { tw_grid_get_size (grid), count_finished_stages (grid), TW_GOAL_HOME };
  TwTutorStage stage;
  guint i = 0;

  if (goal.stage == tw_tutor_count_stages (goal.size))
    return goal;

  stage = tw_tutor_get_stage (goal.size, goal.stage);
  if (stage.n_tiles == 2)
    {
      aim_at_pair (&goal, grid, stage.tiles[0], stage.tiles[1],
                   stage.kind == TW_TUTOR_ROW_END ? grid->width : 1);
      return goal;
    }

  while (grid->cells[stage.tiles[i] - 1] == stage.tiles[i])
    i++;
  aim (&goal, TW_GOAL_HOME, stage.tiles[i], stage.tiles[i] - 1U, 0);
  return goal;
}

static gboolean
is_free (const TwGoal *self, const TwGrid *grid)
{
  const int cell = tw_grid_find (grid, self->tile);

  if (tw_tutor_get_stage (self->size, self->stage).kind == TW_TUTOR_ROW_END)
    return cell / grid->width >= self->target / grid->width;
  return cell % grid->width >= self->target % grid->width;
}

TwGoal
tw_goal_follow (const TwGoal *self, const TwGrid *grid)
{
  const TwGoal next = tw_goal_find (grid);

  /* Freeing takes the parked tile out, and parking that at once would shut the other in again. */
  if (self->step == TW_GOAL_FREE && next.step == TW_GOAL_PARK && next.stage == self->stage &&
      !is_free (self, grid))
    return *self;
  return next;
}

gboolean
tw_goal_has_finished (const TwGoal *self, guint cell)
{
  return get_stage_of_cell (self->size, cell) < self->stage;
}

gboolean
tw_goal_has_finished_line (const TwGoal *self, guint cell)
{
  const guint row = cell / self->size.width;

  return tw_goal_has_finished (self, row + 2 < self->size.height ? (row + 1) * self->size.width - 1
                                                                 : cell);
}

guint
tw_goal_count_finished_tiles (const TwGoal *self)
{
  guint count = 0;

  for (guint cell = 0; cell + 1 < (guint) self->size.width * self->size.height; cell++)
    count += tw_goal_has_finished (self, cell);
  return count;
}

/* A board on which only the goal's tile is told apart. */
typedef struct
{
  guint8 blank;
  guint8 tile;
  guint8 move;
  guint16 parent;
} Sketch;

GByteArray *
tw_goal_plan (const TwGoal *self, const TwGrid *grid)
{
  g_autofree Sketch *queue = g_new (Sketch, (gsize) TW_MAX_CELLS * TW_MAX_CELLS);
  guint8 seen[TW_MAX_CELLS][TW_MAX_CELLS] = { 0 };
  const int held = self->held != 0 ? tw_grid_find (grid, self->held) : -1;
  GByteArray *plan = g_byte_array_new ();
  guint length = 1;
  guint16 head = 0;

  if (self->tile == 0)
    return plan;

  queue[0] =
      (Sketch){ (guint8) tw_grid_find (grid, TW_BLANK), (guint8) tw_grid_find (grid, self->tile) };
  seen[queue[0].blank][queue[0].tile] = TRUE;
  while (queue[head].tile != self->target)
    {
      const Sketch from = queue[head];

      for (guint8 move = 0; move < TW_N_DIRECTIONS; move++)
        {
          const int cell = tw_puzzle_find_moving_cell (grid, from.blank, move);
          const guint8 tile = cell == from.tile ? from.blank : from.tile;

          if (cell < 0 || cell == held || seen[cell][tile] ||
              tw_goal_has_finished (self, (guint) cell))
            continue;
          seen[cell][tile] = TRUE;
          queue[length++] = (Sketch){ (guint8) cell, tile, move, head };
        }

      head++;
      g_assert (head < length);
    }

  for (; head > 0; head = queue[head].parent)
    g_byte_array_prepend (plan, &queue[head].move, 1);
  return plan;
}

TwDirection
tw_goal_get_move (const TwGoal *self, const TwGrid *grid)
{
  g_autoptr (GByteArray) plan = tw_goal_plan (self, grid);

  return plan->data[0];
}

void
tw_goal_pursue (TwGoal *self, TwGrid *grid, GByteArray *plan)
{
  g_autoptr (GByteArray) way = tw_goal_plan (self, grid);
  const TwGoal begun = *self;

  for (guint i = 0; i < way->len && self->tile == begun.tile && self->target == begun.target; i++)
    {
      tw_plan_play (plan, grid, way->data[i]);
      *self = tw_goal_follow (self, grid);
    }
}

GByteArray *
tw_tutor_solve (const TwGrid *start, guint n_stages)
{
  GByteArray *plan = g_byte_array_new ();
  TwGrid grid = *start;
  TwGoal goal = tw_goal_find (&grid);

  while (goal.stage < n_stages)
    tw_goal_pursue (&goal, &grid, plan);
  return plan;
}
