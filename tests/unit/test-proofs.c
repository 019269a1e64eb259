/* Proves exercises again, with nothing of the coach's: every move is made by the rules. */

#include "coach/exercises/tw-brief.h"
#include "coach/exercises/tw-exercise-text.h"
#include "model/tw-skill.h"
#include "rules/tw-format.h"
#include "rules/tw-symmetry.h"
#include "tw-test.h"

#define N_EXERCISES 1000
#define N_RATED_EXERCISES 10
#define SIDE 4
#define N_CELLS (SIDE * SIDE)
#define MEMORY_BITS 20

typedef struct
{
  guint64 board;
  guint serial;
  guint8 n_moves;
  guint8 can;
} Memory;

typedef struct
{
  const TwGame *game;
  TwTask task;
  guint serial; /* of the task, from 1 */
  Memory *memories;
} Proof;

static guint64
pack (const TwGrid *grid)
{
  guint64 bits = 0;

  for (guint cell = 0; cell < N_CELLS; cell++)
    bits = bits << 4 | grid->cells[cell];
  return bits;
}

static gboolean
slide (const Proof *self, const TwGrid *grid, TwDirection move, TwGrid *after)
{
  TwPosition position = { .grid = *grid };
  const gboolean has_moved = self->game->slide (&position, (TwMove){ move, 1 }, NULL);

  *after = position.grid;
  return has_moved;
}

static TwGrid
add_tile (const TwGrid *after, TwNewTile tile)
{
  TwGrid grid = *after;

  grid.cells[tile.cell] = tile.value;
  return grid;
}

static gboolean
is_corner (guint cell)
{
  return cell == 0 || cell == SIDE - 1 || cell == N_CELLS - SIDE || cell == N_CELLS - 1;
}

static guint
measure_distance (guint cell, guint other)
{
  return ABS ((int) (cell / SIDE) - (int) (other / SIDE)) +
         ABS ((int) (cell % SIDE) - (int) (other % SIDE));
}

/* How far the tiles of a puzzle's task are from their homes. */
static guint
measure_spread (const Proof *self, const TwGrid *grid)
{
  guint sum = 0;

  for (guint cell = 0; cell < N_CELLS; cell++)
    if (grid->cells[cell] != 0 && grid->cells[cell] <= self->task.tile)
      sum += measure_distance (cell, grid->cells[cell] - 1U);
  return sum;
}

/* Whether the tile could be made if every pair merged at every move, with only @falling to come. */
static gboolean
adds_up (const Proof *self, const TwGrid *grid, guint falling, guint n_moves)
{
  guint counts[N_CELLS + 1] = { 0 };

  for (guint cell = 0; cell < N_CELLS; cell++)
    counts[grid->cells[cell]]++;
  for (guint move = 0; move < n_moves; move++, counts[falling]++)
    for (guint tile = self->task.tile - 1U; tile > 0; tile--)
      {
        counts[tile + 1] += counts[tile] / 2;
        counts[tile] %= 2;
      }
  return counts[self->task.tile] > 0;
}

static gboolean
is_spoilt (const Proof *self, const TwGrid *after)
{
  return self->task.theme == TW_THEME_FREE_TILE &&
         (after->cells[self->task.anchor] < self->task.largest ||
          after->cells[self->task.cell] == 0);
}

static gboolean
is_met (const Proof *self, const TwGrid *after)
{
  switch (self->task.theme)
    {
    case TW_THEME_SURE_TILE:
      return tw_grid_get_highest (after) >= self->task.tile;
    case TW_THEME_SURVIVE:
      return FALSE;
    case TW_THEME_CORNER:
      for (guint cell = 0; cell < N_CELLS; cell++)
        if (is_corner (cell) && after->cells[cell] >= self->task.tile)
          return TRUE;
      return FALSE;
    case TW_THEME_FREE_TILE:
      return !is_spoilt (self, after) && after->cells[self->task.cell] > self->task.tile;
    default:
      return measure_spread (self, after) == 0;
    }
}

static gboolean can_do (Proof *self, const TwGrid *grid, guint n_moves);

/* Whether @n_moves are enough after any new tile, or with @is_lucky after the kindest. */
static gboolean
can_do_after (Proof *self, const TwGrid *after, guint n_moves, gboolean is_lucky)
{
  if (is_spoilt (self, after) || is_met (self, after))
    return is_met (self, after);
  if (self->game->replenish == NULL)
    return can_do (self, after, n_moves);

  for (guint i = 0; i < 2 * N_CELLS; i++)
    if (after->cells[i % N_CELLS] == 0)
      {
        const TwGrid next =
            add_tile (after, (TwNewTile){ i % N_CELLS, (guint8) (1 + i / N_CELLS) });

        if (can_do (self, &next, n_moves) == is_lucky)
          return is_lucky;
      }
  return !is_lucky;
}

/* The puzzle's other tiles are all alike. */
static guint64
get_key (const Proof *self, const TwGrid *grid)
{
  TwGrid plain = *grid;

  for (guint cell = 0; cell < N_CELLS && self->task.theme == TW_THEME_ROW; cell++)
    plain.cells[cell] = MIN (plain.cells[cell], self->task.tile + 1);
  return pack (&plain);
}

static gboolean
can_do (Proof *self, const TwGrid *grid, guint n_moves)
{
  const TwTheme theme = self->task.theme;
  gboolean can = FALSE;
  Memory *memory;
  guint64 key;
  TwGrid after;

  if (n_moves == 0)
    return theme == TW_THEME_SURVIVE && self->game->status (grid) != TW_STATUS_OVER;
  if (theme == TW_THEME_SURVIVE && tw_grid_count_empty (grid) > n_moves)
    return TRUE;
  if (theme == TW_THEME_SURE_TILE &&
      !(adds_up (self, grid, 1, n_moves) && adds_up (self, grid, 2, n_moves)))
    return FALSE;
  if (self->game->has_one_blank && measure_spread (self, grid) > n_moves)
    return FALSE;

  key = get_key (self, grid);
  memory = &self->memories[(tw_random_next (&(TwRandom){ key }) >> (64 - MEMORY_BITS)) ^ n_moves];
  if (memory->board == key && memory->serial == self->serial && memory->n_moves == n_moves)
    return memory->can;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS && !can; move++)
    can = slide (self, grid, move, &after) && can_do_after (self, &after, n_moves - 1, FALSE);
  *memory = (Memory){ key, self->serial, (guint8) n_moves, (guint8) can };
  return can;
}

static void
check_branch (Proof *self, const TwExercise *exercise, const TwNode *node, TwDirection move)
{
  const TwBranch *branch = &node->branches[move];
  const guint n_left = node->n_left - 1;
  const gboolean is_survival = self->task.theme == TW_THEME_SURVIVE;
  g_autofree char *refutation = NULL;
  TwGrid after;
  TwGrid next;

  if (!slide (self, &node->grid, move, &after))
    {
      g_assert_cmpint (branch->verdict, ==, TW_VERDICT_ILLEGAL);
      return;
    }

  g_assert_cmpint (branch->verdict, >=, TW_VERDICT_HOPELESS);
  g_assert_cmpint (tw_verdict_is_right (branch->verdict), ==,
                   can_do_after (self, &after, n_left, FALSE));
  g_assert_true (branch->reply.value == 0 || tw_new_tile_fits (branch->reply, &after));
  next = branch->reply.value != 0 ? add_tile (&after, branch->reply) : after;

  switch (branch->verdict)
    {
    case TW_VERDICT_MEETS:
      g_assert_true (is_survival ? n_left == 0 : is_met (self, &after));
      return;
    case TW_VERDICT_KEEPS:
      g_assert_false (is_met (self, &after));
      g_assert_cmpint (branch->reply.value == 0, ==, self->game->replenish == NULL);
      g_assert_cmpuint (branch->next, <, exercise->nodes->len);
      g_assert_true (tw_grid_equal (&tw_exercise_get_node (exercise, branch->next)->grid, &next));
      g_assert_cmpuint (tw_exercise_get_node (exercise, branch->next)->n_left, ==, n_left);
      return;
    case TW_VERDICT_REFUTED:
      g_assert_cmpuint (branch->reply.value, !=, 0);
      g_assert_false (can_do (self, &next, n_left));
      if (is_survival)
        {
          g_assert_false (can_do (self, &next, branch->n_lasting));
          g_assert_true (branch->n_lasting == 0 || can_do (self, &next, branch->n_lasting - 1));
        }
      break;
    default:
      g_assert_false (can_do_after (self, &after, n_left, TRUE));
    }

  refutation = tw_format_refutation (exercise, node, move);
  tw_assert_contains (refutation, tw_format_direction (move));
}

/* The task is the one that the player reads, and is not done yet. */
static void
check_task (const Proof *self, const TwGrid *grid)
{
  const TwTask *task = &self->task;
  const guint8 highest = tw_grid_get_highest (grid);

  g_assert_true (self->game->validate (grid, NULL));
  g_assert_false (is_met (self, grid));
  if (task->theme == TW_THEME_SURE_TILE || task->theme == TW_THEME_CORNER)
    g_assert_cmpuint (task->tile, ==, highest + (task->theme == TW_THEME_SURE_TILE));
  if (task->theme == TW_THEME_FREE_TILE)
    {
      g_assert_true (is_corner (task->cell));
      g_assert_cmpuint (grid->cells[task->cell], ==, task->tile);
      g_assert_cmpuint (grid->cells[task->anchor], ==, highest);
      g_assert_cmpuint (task->largest, ==, highest);
    }
  if (task->theme == TW_THEME_ROW)
    g_assert_cmpuint (task->tile % SIDE, ==, 0);
  if (task->theme == TW_THEME_BOARD)
    g_assert_cmpuint (task->tile, ==, N_CELLS - 1);
}

static void
check_exercise (Proof *self, const TwExercise *exercise)
{
  const TwNode *root = tw_exercise_get_node (exercise, 0);
  const TwGrid *start = &exercise->start.grid;

  self->task = exercise->task;
  self->serial++;
  check_task (self, start);
  g_assert_true (tw_grid_equal (&root->grid, start));
  g_assert_cmpuint (root->n_left, ==, self->task.n_moves);
  g_assert_cmpuint (exercise->rating, >=, TW_LOWEST_RATING);
  g_assert_cmpuint (exercise->rating, <=, TW_HIGHEST_RATING);
  if (self->task.theme != TW_THEME_SURVIVE)
    g_assert_false (can_do (self, start, self->task.n_moves - 1));

  for (guint i = 0; i < exercise->nodes->len; i++)
    {
      const TwNode *node = tw_exercise_get_node (exercise, i);

      for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
        check_branch (self, exercise, node, move);
      g_assert_true (tw_verdict_is_right (node->branches[node->answer].verdict));
    }
  g_assert_cmpint (2L * __builtin_popcount (tw_node_get_right (root)), <=,
                   __builtin_popcount (tw_node_get_offered (root)));
}

/* The same for all that are turned or mirrored copies of each other. */
static guint64
get_likeness (const Proof *self, const TwGrid *grid)
{
  guint64 least = G_MAXUINT64;
  TwGrid transposed = tw_symmetry_map_grid (TW_SYMMETRY_TRANSPOSE, grid);

  /* A puzzle has one such copy, in which each tile takes the number of its home's mirror image. */
  if (self->game->has_one_blank)
    {
      for (guint8 *tile = transposed.cells; tile < transposed.cells + (gsize) N_CELLS; tile++)
        *tile = (guint8) (*tile == 0 ? 0 : (*tile - 1) % SIDE * SIDE + (*tile - 1) / SIDE + 1);
      return MIN (pack (grid), pack (&transposed));
    }

  for (TwSymmetry symmetry = 0; symmetry < TW_N_BOARD_SYMMETRIES; symmetry++)
    {
      const TwGrid image = tw_symmetry_map_grid (symmetry, grid);

      least = MIN (least, pack (&image));
    }
  return least;
}

/* Returns how many of them differ. */
static guint
check_seeds (TwTheme theme, guint rating, guint count)
{
  g_autofree Memory *memories = g_new0 (Memory, 1U << MEMORY_BITS);
  g_autofree guint64 *likenesses = g_new (guint64, count);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  Proof proof = { tw_theme_get_game (theme), .memories = memories };

  for (guint seed = 0; seed < count; seed++)
    {
      g_autoptr (TwExercise) exercise =
          tw_brief_fulfil (&(TwBrief){ theme, seed, rating, TW_HELP_NONE }, NULL);

      g_assert_cmpint (exercise->task.theme, ==, theme);
      check_exercise (&proof, exercise);
      likenesses[seed] = get_likeness (&proof, &exercise->start.grid);
      g_hash_table_add (seen, &likenesses[seed]);
    }
  return g_hash_table_size (seen);
}

static void
test_theme (gconstpointer data)
{
  const TwTheme theme = GPOINTER_TO_UINT (data);
  const guint count = tw_test_scale (N_EXERCISES);
  const guint n_different = check_seeds (theme, 0, count);

  g_test_message ("%u of %u differ", n_different, count);
  g_assert_cmpuint (n_different, >=, count - count / 100);

  /* The ends of the scale have the shortest and the longest tasks. */
  check_seeds (theme, TW_LOWEST_RATING, tw_test_scale (N_RATED_EXERCISES));
  check_seeds (theme, TW_HIGHEST_RATING, tw_test_scale (N_RATED_EXERCISES));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  for (TwTheme theme = 0; theme < TW_N_RATED_THEMES; theme++)
    {
      g_autofree char *path = g_strconcat ("/proofs/", tw_theme_names[theme], NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (theme), test_theme);
    }
  return g_test_run ();
}
