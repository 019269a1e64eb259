#include "coach/exercises/tw-exercise.h"

TwExercise *
tw_exercise_new (const TwTask *task, const TwGrid *grid)
{
  const TwExercise exercise = {
    .task = *task,
    .start.grid = *grid,
    .variant = tw_theme_get_game (task->theme)->default_variant,
    .help = TW_HELP_NONE,
    .nodes = g_array_new (FALSE, FALSE, sizeof (TwNode)),
  };

  return g_memdup2 (&exercise, sizeof exercise);
}

void
tw_exercise_free (TwExercise *self)
{
  g_array_unref (self->nodes);
  g_clear_pointer (&self->line, g_byte_array_unref);
  g_free (self);
}

guint
tw_exercise_add_node (TwExercise *self, const TwGrid *grid, guint n_left, gboolean *is_new)
{
  guint index = 0;

  while (index < self->nodes->len &&
         (tw_exercise_get_node (self, index)->n_left != n_left ||
          !tw_grid_equal (&tw_exercise_get_node (self, index)->grid, grid)))
    index++;

  *is_new = index == self->nodes->len;
  if (*is_new)
    g_array_append_vals (self->nodes, (&(TwNode){ *grid, n_left }), 1);

  return index;
}

static guint
list_moves (const TwNode *self, TwVerdict least)
{
  guint moves = 0;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (self->branches[move].verdict >= least)
      moves |= 1U << move;

  return moves;
}

guint
tw_node_get_right (const TwNode *self)
{
  return list_moves (self, TW_VERDICT_KEEPS);
}

guint
tw_node_get_offered (const TwNode *self)
{
  return list_moves (self, TW_VERDICT_HOPELESS);
}

gboolean
tw_is_real_choice (guint right, guint offered)
{
  return right != 0 && 2 * __builtin_popcount (right) <= __builtin_popcount (offered);
}
