#include "tw-tutor.h"

#include "tw-plan.h"
#include "tw-puzzle-geometry.h"

/* A tile this far from its line is not dragged back in when its partner is parked. */
#define FREE_DISTANCE 2

/* A board on which only the goal's tile is told apart. */
typedef struct
{
  guint8 blank;
  guint8 tile;
  guint8 move;
  guint16 parent;
} Sketch;

static gboolean
may_move (const TwGoal *self, int cell)
{
  const gboolean holds_partner = self->step > TW_GOAL_PARK;

  return cell >= 0 && !tw_tile_set_has (&self->finished, self->grid.cells[cell]) &&
         !(holds_partner && self->grid.cells[cell] == self->partner);
}

/* Finds the shortest route that does not take back the @last move. */
static gboolean
search_route (TwGoal *self, guint last)
{
  g_autofree Sketch *queue = g_new (Sketch, (gsize) TW_MAX_CELLS * TW_MAX_CELLS);
  guint8 seen[TW_MAX_CELLS][TW_MAX_CELLS] = { 0 };
  guint length = 1;
  guint16 head = 0;

  queue[0] = (Sketch){ (guint8) tw_grid_find (&self->grid, TW_BLANK),
                       (guint8) tw_grid_find (&self->grid, self->tile), (guint8) last };
  seen[queue[0].blank][queue[0].tile] = TRUE;

  for (; head < length && queue[head].tile != self->target; head++)
    for (guint8 move = 0; move < TW_N_DIRECTIONS; move++)
      {
        const Sketch from = queue[head];
        const int cell = tw_puzzle_find_moving_cell (&self->grid, from.blank, move);
        const guint8 tile = cell == from.tile ? from.blank : from.tile;

        if (!may_move (self, cell) || seen[cell][tile] || tw_direction_reverse (move) == from.move)
          continue;

        seen[cell][tile] = TRUE;
        queue[length++] = (Sketch){ (guint8) cell, tile, move, head };
      }

  if (head == length)
    return FALSE;

  self->n_moves = 0;
  for (guint i = head; i > 0; i = queue[i].parent)
    self->n_moves++;
  for (guint i = self->n_moves; i-- > 0; head = queue[head].parent)
    self->route[i] = queue[head].move;
  return TRUE;
}

static void
aim (TwGoal *self, TwGoalStep step, guint8 tile, int target, guint8 partner, guint last)
{
  self->step = step;
  self->tile = tile;
  self->target = (guint8) target;
  self->partner = partner;
  if (!search_route (self, last))
    search_route (self, TW_NO_MOVE);
}

static int
go_away (const TwGoal *self, const TwStage *stage, int cell, guint distance)
{
  for (; distance > 0; distance--)
    cell = tw_grid_get_neighbour (&self->grid, cell, stage->away);
  return cell;
}

/* A pair is ready when tile @leader of the stage waits in the home of the other, and that next to
 * it. */
static gboolean
aim_home_if_ready (TwGoal *self, const TwStage *stage, guint leader)
{
  const guint8 *cells = self->grid.cells;
  const guint8 *tiles = stage->tiles;
  const guint follower = 1 - leader;
  const guint8 home = stage->cells[follower];

  if (cells[go_away (self, stage, home, 1)] != tiles[follower])
    return FALSE;

  if (cells[home] == tiles[leader])
    aim (self, TW_GOAL_LEAD, tiles[leader], stage->cells[leader], tiles[follower], TW_NO_MOVE);
  else if (cells[home] == TW_BLANK && cells[stage->cells[leader]] == tiles[leader])
    aim (self, TW_GOAL_FOLLOW, tiles[follower], home, tiles[leader], TW_NO_MOVE);
  else
    return FALSE;

  return TRUE;
}

/* Whether parking the first tile, as aimed at or done, leaves the second no way to join it. */
static gboolean
shuts_in (const TwGoal *self, const TwStage *stage)
{
  const guint8 pocket = stage->cells[0];
  TwGrid grid = self->grid;

  for (guint i = 0; i < self->n_moves; i++)
    tw_puzzle_play (&grid, self->route[i]);

  return grid.cells[grid.cells[pocket] == TW_BLANK ? go_away (self, stage, pocket, 1) : pocket] ==
         stage->tiles[1];
}

static gboolean
is_free (const TwGrid *grid, const TwStage *stage)
{
  const int cell = tw_grid_find (grid, stage->tiles[1]);
  const int place = stage->line.is_row ? cell / grid->width : cell % grid->width;

  return ABS (place + 1 - stage->line.number) >= FREE_DISTANCE;
}

/* The step names only a row or a column, so it ends on the first cell of that. */
static void
aim_away (TwGoal *self, const TwStage *stage, guint last)
{
  TwGrid grid = self->grid;

  aim (self, TW_GOAL_FREE, stage->tiles[1], go_away (self, stage, stage->cells[0], FREE_DISTANCE),
       stage->tiles[0], last);
  for (self->n_moves = 0; !is_free (&grid, stage); self->n_moves++)
    tw_puzzle_play (&grid, self->route[self->n_moves]);
  self->target = (guint8) tw_grid_find (&grid, self->tile);
}

/* @begun is the step from which the player has strayed, or TW_GOAL_HOME. */
static void
aim_at_pair (TwGoal *self, const TwStage *stage, TwGoalStep begun, guint last)
{
  const guint8 first = stage->tiles[0];
  const guint8 second = stage->tiles[1];
  gboolean is_parked;
  gboolean must_free;

  if (aim_home_if_ready (self, stage, 0) || aim_home_if_ready (self, stage, 1))
    return;

  aim (self, TW_GOAL_PARK, first, stage->cells[1], second, last);
  is_parked = self->n_moves == 0;
  must_free = is_parked || begun == TW_GOAL_HOME ? shuts_in (self, stage) : begun == TW_GOAL_FREE;

  if (must_free && !is_free (&self->grid, stage))
    aim_away (self, stage, last);
  else if (is_parked)
    aim (self, TW_GOAL_JOIN, second, go_away (self, stage, stage->cells[1], 1), first, last);
}

/* Turns the last three tiles, beginning with @first, until they are home. */
static guint
circle (const TwGoal *self, TwDirection first, guint8 *route)
{
  TwGrid grid = self->grid;
  guint count = 0;

  for (TwDirection move = first; tw_scheme_count_finished (&self->scheme, &grid) == self->stage;)
    {
      const int cell = tw_puzzle_find_moving_cell (&grid, tw_grid_find (&grid, TW_BLANK), move);

      if (cell < 0 || tw_tile_set_has (&self->finished, grid.cells[cell]))
        move = tw_direction_reverse (move);
      tw_puzzle_play (&grid, move);
      route[count++] = move;
      move = (move + 1) % TW_N_DIRECTIONS;
    }

  return count;
}

static void
aim_at_corner (TwGoal *self, const TwStage *stage)
{
  const gboolean is_upright =
      circle (self, TW_DIRECTION_UP, self->route) < circle (self, TW_DIRECTION_LEFT, self->route);

  self->step = TW_GOAL_CIRCLE;
  self->tile = stage->tiles[0];
  self->target = stage->cells[0];
  self->n_moves = circle (self, is_upright ? TW_DIRECTION_UP : TW_DIRECTION_LEFT, self->route);
}

static TwGoal
find_goal (const TwScheme *scheme, const TwGrid *grid, TwGoalStep begun, guint last)
{
  const guint n_finished = tw_scheme_count_finished (scheme, grid);
  const TwStage stage = tw_scheme_get_stage (scheme, n_finished);
  TwGoal goal = { *scheme, *grid, n_finished, tw_scheme_list_tiles (scheme, 0, n_finished) };

  if (n_finished == tw_scheme_count_stages (scheme))
    return goal;

  if (stage.kind == TW_STAGE_TILE)
    aim (&goal, TW_GOAL_HOME, stage.tiles[0], stage.cells[0], 0, last);
  else if (stage.kind == TW_STAGE_PAIR)
    aim_at_pair (&goal, &stage, begun, last);
  else
    aim_at_corner (&goal, &stage);

  return goal;
}

TwGoal
tw_goal_find (const TwGrid *grid, TwSolveOrder order)
{
  const TwScheme scheme = tw_scheme_for_grid (grid, order);

  return find_goal (&scheme, grid, TW_GOAL_HOME, TW_NO_MOVE);
}

TwGoal
tw_goal_follow (const TwGoal *self, const TwGrid *grid)
{
  const gboolean is_same_stage = tw_scheme_count_finished (&self->scheme, grid) == self->stage;
  TwGoal next = *self;

  if (tw_grid_equal (&self->grid, grid))
    return next;

  if (self->n_moves == 0 || !tw_puzzle_play (&next.grid, self->route[0]) ||
      !tw_grid_equal (&next.grid, grid))
    return find_goal (&self->scheme, grid,
                      is_same_stage && self->step <= TW_GOAL_PARK ? self->step : TW_GOAL_HOME,
                      TW_NO_MOVE);

  if (self->n_moves == 1 || !is_same_stage)
    return find_goal (&self->scheme, grid, TW_GOAL_HOME, self->route[0]);

  memcpy (next.route, self->route + 1, --next.n_moves);
  return next;
}

TwTwist
tw_goal_get_twist (const TwGoal *self)
{
  const TwStage stage = tw_scheme_get_stage (&self->scheme, self->stage);
  const guint8 *cells = self->grid.cells;

  if (stage.kind != TW_STAGE_PAIR)
    return TW_TWIST_NONE;
  if (self->step == TW_GOAL_LEAD && self->tile == stage.tiles[1])
    return TW_TWIST_MIRRORED;
  if (self->step == TW_GOAL_FREE && cells[stage.cells[0]] == self->tile &&
      cells[stage.cells[1]] == self->partner)
    return TW_TWIST_STUCK;

  return cells[stage.cells[self->tile == stage.tiles[1]]] == self->tile ? TW_TWIST_LEAVES_HOME
                                                                        : TW_TWIST_NONE;
}

void
tw_goal_pursue (TwGoal *self, GByteArray *plan)
{
  const TwGoal begun = *self;
  TwGrid grid = self->grid;

  while (self->n_moves > 0 && tw_goal_is_same_step (self, &begun))
    {
      tw_plan_play (plan, &grid, self->route[0]);
      *self = tw_goal_follow (self, &grid);
    }
}

GByteArray *
tw_tutor_solve (const TwGrid *start, TwSolveOrder order, guint n_stages)
{
  GByteArray *plan = g_byte_array_new ();

  for (TwGoal goal = tw_goal_find (start, order); goal.stage < n_stages;)
    tw_goal_pursue (&goal, plan);

  return plan;
}
