#include "coach/exercises/tw-panel.h"

#include "coach/exercises/tw-puzzle-exercise.h"
#include "coach/players/tw-ladder.h"
#include "model/tw-skill.h"
#include "rules/tw-2048-rules.h"

/* The weakest member has the lowest rating, and each next one this much more. */
#define RATING_PER_LEVEL 200
#define RATING_STEP 10

/* The weakest member sees its way through a task one move further off this often, and each next
 * one that much more often. */
#define LEAST_SIGHT 0.3
#define SIGHT_PER_LEVEL 0.05

/* Ten to the power of RATING_STEP / 400. The odds of solving fall by this with each step. */
#define ODDS_PER_STEP 1.0592537251772889

G_STATIC_ASSERT (TW_PANEL_SIZE <= TW_N_LEVELS);

struct _TwPanel
{
  TwPerson *persons[TW_PANEL_SIZE];
};

typedef struct
{
  TwPanel *panel;
  const TwExercise *exercise;
  guint level;
  TwDirection edge;
  gboolean thinks;
  double *known; /* by node; negative until then */
} Sitting;

TwPanel *
tw_panel_new (void)
{
  return g_new0 (TwPanel, 1);
}

void
tw_panel_free (TwPanel *self)
{
  for (guint level = 0; level < TW_PANEL_SIZE; level++)
    g_clear_pointer (&self->persons[level], tw_person_free);
  g_free (self);
}

TwPerson *
tw_panel_get_person (TwPanel *self, guint level)
{
  if (self->persons[level] == NULL)
    {
      const TwManner manner = tw_ladder_get_manner (level);

      self->persons[level] = tw_person_new (&manner, tw_2048_game.default_variant);
    }

  return self->persons[level];
}

/* The model of 2048 knows nothing of a task, while a person sees a goal that is near. */
static double
measure_sight (guint level, guint n_moves)
{
  double sight = 1 - LEAST_SIGHT / (level + 1);

  for (guint i = 1; i < n_moves; i++)
    sight *= LEAST_SIGHT + SIGHT_PER_LEVEL * level;

  return sight;
}

static double
solve_from (const Sitting *sitting, guint index, int last)
{
  const TwTask *task = &sitting->exercise->task;
  const TwNode *node = tw_exercise_get_node (sitting->exercise, index);
  const guint right = tw_node_get_right (node);
  double chances[TW_N_DIRECTIONS];
  double sight = 0;
  double sum = 0;

  if (sitting->known[index] >= 0)
    return sitting->known[index];

  if (tw_theme_get_game (task->theme)->has_one_blank)
    tw_puzzle_lean (task, &node->grid, last, sitting->level + 1, chances);
  else
    {
      tw_person_lean (tw_panel_get_person (sitting->panel, sitting->level),
                      &(TwStance){ node->grid, sitting->edge }, chances);
      sight = sitting->thinks
                  ? measure_sight (sitting->level, node->n_left + (task->theme == TW_THEME_SURVIVE))
                  : 0;
    }

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    chances[move] =
        (1 - sight) * chances[move] + (right & 1U << move ? sight / __builtin_popcount (right) : 0);

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (node->branches[move].verdict == TW_VERDICT_MEETS)
      sum += chances[move];
    else if (node->branches[move].verdict == TW_VERDICT_KEEPS)
      sum += chances[move] * solve_from (sitting, node->branches[move].next, (int) move);

  return sitting->known[index] = sum;
}

static double
sit (TwPanel *self, const TwExercise *exercise, guint level, gboolean is_whole)
{
  g_autofree double *known = g_new (double, exercise->nodes->len);
  const gboolean has_edge = !tw_theme_get_game (exercise->task.theme)->has_one_blank;

  for (guint i = 0; i < exercise->nodes->len; i++)
    known[i] = i > 0 && !is_whole ? 1 : -1;

  return solve_from (&(Sitting){ self, exercise, level,
                                 has_edge ? tw_stance_for_grid (&exercise->start.grid).edge : 0,
                                 is_whole, known },
                     0, -1);
}

double
tw_panel_measure_first_move (TwPanel *self, const TwExercise *exercise, guint level)
{
  return sit (self, exercise, level, FALSE);
}

double
tw_panel_measure (TwPanel *self, const TwExercise *exercise, guint level)
{
  return sit (self, exercise, level, TRUE);
}

static double
raise_odds (double odds, guint points)
{
  for (guint i = 0; i < points / RATING_STEP; i++)
    odds *= ODDS_PER_STEP;

  return odds;
}

/* How many members should solve an exercise that far above the lowest rating. */
static double
expect_solvers (guint points)
{
  const double difficulty = raise_odds (1, points);
  double strength = 1;
  double sum = 0;

  for (guint level = 0; level < TW_PANEL_SIZE;
       level++, strength = raise_odds (strength, RATING_PER_LEVEL))
    sum += strength / (strength + difficulty);

  return sum;
}

guint
tw_panel_rate (TwPanel *self, const TwExercise *exercise)
{
  guint rating = TW_LOWEST_RATING;
  double n_solvers = 0;

  for (guint level = 0; level < TW_PANEL_SIZE; level++)
    n_solvers += tw_panel_measure (self, exercise, level);

  while (rating < TW_HIGHEST_RATING && expect_solvers (rating - TW_LOWEST_RATING) > n_solvers)
    rating += RATING_STEP;

  return rating;
}
