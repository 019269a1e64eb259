#include "coach/exercises/tw-2048-exercise.h"

#include "coach/players/tw-ladder.h"

#include <math.h>

#define MAX_WORK 30000
#define MAX_NODES 40

/* As exponents. */
#define HIGHEST_STUCK_TILE 4
#define LEAST_STUCK_RATIO 3

typedef struct
{
  TwExercise *exercise;
  TwProver *prover;
  TwPerson *person;
  TwDirection edge;
} Builder;

static gboolean
is_corner (const TwGrid *grid, int cell)
{
  return (cell % grid->width == 0 || cell % grid->width == grid->width - 1) &&
         (cell < grid->width || cell / grid->width == grid->height - 1);
}

static guint8
find_nearest_corner (const TwGrid *grid, int cell)
{
  return (
      guint8) ((2 * (cell / grid->width) < grid->height ? 0 : (grid->height - 1) * grid->width) +
               (2 * (cell % grid->width) < grid->width ? 0 : grid->width - 1));
}

static gboolean
are_neighbours (const TwGrid *grid, int cell, int other)
{
  return ABS (cell / grid->width - other / grid->width) +
             ABS (cell % grid->width - other % grid->width) ==
         1;
}

/* Fills in all but the number of moves. Returns FALSE if a glance shows that there is none. */
static gboolean
find_task (const TwGrid *grid, guint most_moves, TwTask *task)
{
  const guint8 highest = tw_grid_get_highest (grid);
  const int place = tw_grid_find (grid, highest);
  const gboolean is_astray =
      !is_corner (grid, place) && __builtin_popcountll (tw_shape_find_all (grid, highest)) == 1;

  task->largest = highest;
  task->anchor = (guint8) place;
  task->cell = find_nearest_corner (grid, place);

  switch (task->theme)
    {
    case TW_THEME_SURE_TILE:
      task->tile = highest + 1;
      return tw_prover_may_make (grid, task->tile, most_moves);
    case TW_THEME_CORNER:
      task->tile = highest;
      return is_astray;
    case TW_THEME_FREE_TILE:
      task->tile = grid->cells[task->cell];
      return is_astray && are_neighbours (grid, place, task->cell) && task->tile != 0 &&
             task->tile <= MIN (HIGHEST_STUCK_TILE, highest - LEAST_STUCK_RATIO);
    default:
      return tw_grid_count_empty (grid) <= 2;
    }
}

/* For survival, the most moves that are sure; otherwise the fewest that are enough. Either way it
 * looks no further than @n_moves. */
static guint
measure (const Builder *self, const TwGrid *grid, guint n_moves)
{
  const gboolean is_survival = self->exercise->task.theme == TW_THEME_SURVIVE;
  guint count = 1;

  while (count <= n_moves && (tw_prover_find_moves (self->prover, grid, count) != 0) == is_survival)
    count++;

  return is_survival ? count - 1 : count;
}

/* The higher, the more a tile that led to @grid tests the player. Above 2, it refutes their move.
 */
static double
rate_reply (const Builder *self, const TwGrid *grid, guint n_left)
{
  const guint right = tw_prover_find_moves (self->prover, grid, n_left);
  const gboolean is_survival = self->exercise->task.theme == TW_THEME_SURVIVE;
  double chances[TW_N_DIRECTIONS];
  double danger = 1;

  if (!tw_person_lean (self->person, &(TwStance){ *grid, self->edge }, chances))
    return 4 + n_left;
  if (right == 0)
    return 3 + (is_survival ? n_left - measure (self, grid, n_left) : 0);

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    danger -= (right & 1U << move) ? chances[move] : 0;

  /* No tile may shorten the way. */
  return is_survival || measure (self, grid, n_left) == n_left ? danger : -1;
}

static TwGrid
add_tile (const TwGrid *after, TwNewTile tile)
{
  TwGrid grid = *after;

  grid.cells[tile.cell] = tile.value;
  return grid;
}

/* Returns the new tile that tests most, and counts those that refute the move. */
static TwNewTile
choose_reply (const Builder *self, const TwGrid *after, guint n_left, guint *n_refuting)
{
  const guint n_cells = tw_grid_count_cells (after);
  TwNewTile chosen = { 0 };
  double most = -INFINITY;

  for (guint i = 0; i < 2 * n_cells; i++)
    {
      const TwNewTile tile = { (guint8) (i % n_cells), (guint8) (1 + i / n_cells) };
      const TwGrid next = add_tile (after, tile);
      const double rating =
          tw_new_tile_fits (tile, after) ? rate_reply (self, &next, n_left) : -INFINITY;

      *n_refuting += rating > 2;
      if (rating > most)
        {
          chosen = tile;
          most = rating;
        }
    }

  return chosen;
}

/* The one of the @right moves that a person would like best. */
static TwDirection
choose_answer (const Builder *self, const TwGrid *grid, guint right)
{
  TwDirection answer = (TwDirection) MAX (g_bit_nth_lsf (right, -1), 0);
  double chances[TW_N_DIRECTIONS];

  tw_person_lean (self->person, &(TwStance){ *grid, self->edge }, chances);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if ((right & 1U << move) && chances[move] > chances[answer])
      answer = move;

  return answer;
}

static gboolean
leaves_anchor (const TwTask *task, const TwGrid *after)
{
  return task->theme == TW_THEME_FREE_TILE &&
         (after->cells[task->anchor] < task->largest || after->cells[task->cell] == 0);
}

static guint add_node (const Builder *self, const TwGrid *grid, guint n_left);

static TwBranch
make_branch (const Builder *self, const TwGrid *after, guint n_left, gboolean is_right)
{
  const TwTask *task = &self->exercise->task;
  TwBranch branch = { is_right ? TW_VERDICT_MEETS : TW_VERDICT_HOPELESS };
  guint n_refuting = 0;
  TwGrid next;

  /* The matter is settled before the tile falls. */
  if (leaves_anchor (task, after) || (n_left == 0 && task->theme != TW_THEME_SURVIVE))
    return branch;

  branch.reply = choose_reply (self, after, n_left, &n_refuting);
  next = add_tile (after, branch.reply);

  if (is_right && n_left > 0)
    {
      branch.verdict = TW_VERDICT_KEEPS;
      branch.next = add_node (self, &next, n_left);
    }
  else if (!is_right && task->theme == TW_THEME_SURVIVE)
    {
      branch.verdict = TW_VERDICT_REFUTED;
      branch.n_lasting = tw_shape_get_legal (&next) != 0 ? measure (self, &next, n_left) + 1 : 0;
    }
  else if (!is_right && n_refuting < 2 * tw_grid_count_empty (after))
    branch.verdict = TW_VERDICT_REFUTED;

  return branch;
}

static guint
add_node (const Builder *self, const TwGrid *grid, guint n_left)
{
  gboolean is_new;
  const guint index = tw_exercise_add_node (self->exercise, grid, n_left, &is_new);
  const guint right = is_new ? tw_prover_find_moves (self->prover, grid, n_left) : 0;

  for (TwDirection move = 0; is_new && move < TW_N_DIRECTIONS && index < MAX_NODES; move++)
    {
      TwBranch branch = { TW_VERDICT_ILLEGAL };
      TwGrid after;

      if (tw_shape_slide (grid, move, &after))
        branch = make_branch (self, &after, n_left - 1, (right & 1U << move) != 0);
      tw_exercise_get_node (self->exercise, index)->branches[move] = branch;
    }
  if (is_new)
    tw_exercise_get_node (self->exercise, index)->answer = choose_answer (self, grid, right);

  return index;
}

TwExercise *
tw_2048_exercise_find (TwProver *prover, TwPerson *person, TwTheme theme, const TwGrid *grid,
                       guint least_moves, guint most_moves)
{
  g_autoptr (TwExercise) exercise = NULL;
  TwTask task = { theme };
  Builder self;

  if (!find_task (grid, most_moves, &task))
    return NULL;

  exercise = tw_exercise_new (&task, grid);
  self = (Builder){ exercise, prover, person, tw_stance_for_grid (grid).edge };
  tw_prover_set_task (prover, &task, MAX_WORK);

  /* Survival is asked for as long as it is sure, and any other task in the fewest moves. */
  task.n_moves = exercise->task.n_moves = measure (&self, grid, most_moves);
  if (task.n_moves < least_moves || task.n_moves > most_moves ||
      !tw_is_real_choice (tw_prover_find_moves (prover, grid, task.n_moves),
                          tw_shape_get_legal (grid)))
    return NULL;

  add_node (&self, grid, task.n_moves);
  return tw_prover_has_given_up (prover) || exercise->nodes->len > MAX_NODES
             ? NULL
             : g_steal_pointer (&exercise);
}

static TwExercise *
ask_for_better_move (TwCoach *coach, const TwDilemma *dilemma, TwReasonKind reason)
{
  TwExercise *self = tw_exercise_new (&(TwTask){ TW_THEME_BETTER_MOVE, 1 }, &dilemma->grid);
  TwNode *node = tw_exercise_get_node (
      self, tw_exercise_add_node (self, &dilemma->grid, 1, &(gboolean){ FALSE }));
  const guint legal = tw_shape_get_legal (&dilemma->grid);
  /* Where most moves would do, any key would pass. So it is between the two that the game had. */
  const guint offered = tw_is_real_choice (dilemma->accepted, legal)
                            ? legal
                            : 1U << dilemma->answer | 1U << dilemma->mistake;

  node->answer = dilemma->answer;
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (offered & 1U << move)
      {
        self->feedback[move] = tw_feedback_give (coach, dilemma, reason, move);
        node->branches[move].verdict =
            self->feedback[move].is_right ? TW_VERDICT_MEETS : TW_VERDICT_HOPELESS;
      }
    else if (legal & 1U << move)
      node->branches[move].verdict = TW_VERDICT_NOT_OFFERED;

  return self;
}

TwExercise *
tw_2048_exercise_for_dilemma (TwCoach *coach, const TwDilemma *dilemma, TwReasonKind reason)
{
  const TwManner manner = tw_ladder_get_manner (TW_USUAL_LEVEL);
  g_autoptr (TwPerson) person = tw_person_new (&manner, dilemma->four_percent);
  g_autoptr (TwProver) prover = tw_prover_new ();
  TwExercise *self = reason == TW_REASON_SURE_TILE
                         ? tw_2048_exercise_find (prover, person, TW_THEME_SURE_TILE,
                                                  &dilemma->grid, 1, TW_SURE_HORIZON)
                         : NULL;

  if (self == NULL)
    self = ask_for_better_move (coach, dilemma, reason);

  self->variant = dilemma->four_percent;
  return self;
}
