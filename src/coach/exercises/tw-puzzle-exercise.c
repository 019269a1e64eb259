#include "coach/exercises/tw-puzzle-exercise.h"

#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-puzzle-geometry.h"

#define MAX_NODES 200

/* A person takes a tile's step to be worth this many moves, and each move more in their estimate
 * makes them choose a way this many times less often. */
#define MOVES_PER_STEP 3
#define RELUCTANCE 3

typedef struct
{
  TwGeometry geometry;
  guint8 tiles[TW_MAX_CELLS]; /* by cell; 0 for those that do not matter */
  guint blank;
  guint distance; /* of all those from their homes */
} Walk;

static Walk
begin_walk (const TwTask *task, const TwGrid *grid)
{
  Walk walk = { .blank = (guint) tw_grid_find (grid, TW_BLANK) };

  tw_geometry_init (&walk.geometry, tw_grid_get_size (grid));
  for (guint cell = 0; cell < walk.geometry.n_cells; cell++)
    if (tw_tile_set_has (&task->home, grid->cells[cell]))
      {
        walk.tiles[cell] = grid->cells[cell];
        walk.distance += tw_geometry_get_distance (&walk.geometry, cell, grid->cells[cell] - 1U);
      }

  return walk;
}

/* Slides the tile in @cell into the gap, and returns where that was. */
static inline guint
step (Walk *self, guint cell)
{
  const guint blank = self->blank;
  const guint8 tile = self->tiles[cell];

  if (tile != 0)
    self->distance += tw_geometry_get_distance (&self->geometry, blank, tile - 1U) -
                      tw_geometry_get_distance (&self->geometry, cell, tile - 1U);
  self->tiles[blank] = tile;
  self->tiles[cell] = 0;
  self->blank = cell;
  return blank;
}

/* The moves until a stray tile can move. There must be one. */
static guint
measure_approach (const Walk *self)
{
  guint least = G_MAXUINT;

  for (guint cell = 0; cell < self->geometry.n_cells && least > 0; cell++)
    if (self->tiles[cell] != 0 && self->tiles[cell] != cell + 1)
      least = MIN (least, tw_geometry_get_distance (&self->geometry, cell, self->blank) - 1);

  return least;
}

static gboolean
can_finish (Walk *self, guint last, guint n_moves)
{
  const TwExits *exits = &self->geometry.exits[self->blank][last];
  gboolean can = self->distance == 0;

  if (can || self->distance > n_moves || self->distance + measure_approach (self) > n_moves)
    return can;

  for (guint i = 0; i < exits->count && !can; i++)
    {
      const guint back = step (self, exits->items[i].cell);

      can = can_finish (self, exits->items[i].direction, n_moves - 1);
      step (self, back);
    }

  return can;
}

static guint
add_node (TwExercise *exercise, Walk *walk, const TwGrid *grid, guint n_left)
{
  const TwExits *exits = &walk->geometry.exits[walk->blank][TW_NO_MOVE];
  gboolean is_new;
  const guint index = tw_exercise_add_node (exercise, grid, n_left, &is_new);

  for (guint i = 0; is_new && i < exits->count && index < MAX_NODES; i++)
    {
      const TwDirection move = exits->items[i].direction;
      const guint back = step (walk, exits->items[i].cell);
      TwBranch branch = { TW_VERDICT_HOPELESS };
      TwGrid next = *grid;

      tw_puzzle_play (&next, move);
      if (walk->distance == 0)
        branch.verdict = TW_VERDICT_MEETS;
      else if (can_finish (walk, move, n_left - 1))
        branch =
            (TwBranch){ TW_VERDICT_KEEPS, .next = add_node (exercise, walk, &next, n_left - 1) };

      tw_exercise_get_node (exercise, index)->branches[move] = branch;
      if (tw_verdict_is_right (branch.verdict))
        tw_exercise_get_node (exercise, index)->answer = move;
      step (walk, back);
    }

  return index;
}

static TwTask
find_task (TwTheme theme, const TwGrid *grid)
{
  guint last = tw_grid_count_cells (grid) - 1;
  guint n_home = 0;

  while (n_home < last && grid->cells[n_home] == n_home + 1)
    n_home++;
  if (theme == TW_THEME_ROW)
    last = MIN (last, (n_home / grid->width + 1) * grid->width);

  return (TwTask){ theme, .tile = (guint8) last, .home = tw_tile_set_up_to (last) };
}

TwExercise *
tw_puzzle_exercise_find (TwTheme theme, const TwGrid *grid, guint least_moves, guint most_moves)
{
  TwTask task = find_task (theme, grid);
  Walk walk = begin_walk (&task, grid);
  g_autoptr (TwExercise) exercise = NULL;
  const TwNode *root;

  while (task.n_moves <= most_moves && !can_finish (&walk, TW_NO_MOVE, task.n_moves))
    task.n_moves++;
  if (task.n_moves < least_moves || task.n_moves > most_moves)
    return NULL;

  exercise = tw_exercise_new (&task, grid);
  add_node (exercise, &walk, grid, task.n_moves);
  root = tw_exercise_get_node (exercise, 0);

  return exercise->nodes->len <= MAX_NODES &&
                 tw_is_real_choice (tw_node_get_right (root), tw_node_get_offered (root))
             ? g_steal_pointer (&exercise)
             : NULL;
}

/* How many moves the task seems to take. */
static guint
estimate (Walk *self, guint last, guint foresight)
{
  const TwExits *exits = &self->geometry.exits[self->blank][last];
  guint least = G_MAXUINT;

  if (self->distance == 0)
    return 0;
  if (foresight == 0)
    return MOVES_PER_STEP * self->distance + measure_approach (self);

  for (guint i = 0; i < exits->count; i++)
    {
      const guint back = step (self, exits->items[i].cell);
      const guint count = 1 + estimate (self, exits->items[i].direction, foresight - 1);

      least = MIN (least, count);
      step (self, back);
    }

  return least;
}

void
tw_puzzle_lean (const TwTask *task, const TwGrid *grid, int last, guint foresight,
                double chances[TW_N_DIRECTIONS])
{
  Walk walk = begin_walk (task, grid);
  const TwExits *exits = &walk.geometry.exits[walk.blank][last >= 0 ? last : TW_NO_MOVE];
  double sum = 0;

  memset (chances, 0, TW_N_DIRECTIONS * sizeof *chances);
  for (guint i = 0; i < exits->count; i++)
    {
      const guint back = step (&walk, exits->items[i].cell);
      double odds = 1;

      for (guint count = estimate (&walk, exits->items[i].direction, foresight - 1); count > 0;
           count--)
        odds /= RELUCTANCE;
      sum += chances[exits->items[i].direction] = odds;
      step (&walk, back);
    }

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    chances[move] /= sum;
}
