#include "coach/exercises/tw-brief.h"

#include "coach/exercises/tw-2048-exercise.h"
#include "coach/exercises/tw-panel.h"
#include "coach/exercises/tw-puzzle-exercise.h"
#include "coach/players/tw-ladder.h"
#include "coach/puzzle/tw-plan.h"
#include "coach/puzzle/tw-stage-search.h"
#include "model/tw-skill.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-puzzle-rules.h"

#define DAILY_RATING 1400

/* In rating points. The longer the search, the less choosy it gets. */
#define FIRST_TOLERANCE 30
#define TOLERANCE_PER_CANDIDATE 2
#define TOLERANCE_PER_GAME 4

/* Length alone makes nothing hard. From this rating on, the natural first move has to be wrong. */
#define TRICKY_RATING 1700

/* As exponents. */
#define LOWEST_TILE 6
#define HIGHEST_TILE 14
#define HIGHEST_DEALT_TILE 10
#define LOWEST_GIVEN_TILE 9

/* In moves. A game with a head start first has to fill up. */
#define WARM_UP 40
#define SAME_SCENE 8
#define GAMES_PER_TILE 40
#define MOST_EMPTY_CELLS 7

/* A stage that is tried again need not be done by the very shortest way. */
#define MOVES_PER_SPARE 4
#define LEAST_SPARE_MOVES 2

static const TwSize size = { 4, 4 };

/* The most moves that a task may take. */
static const guint horizons[TW_N_RATED_THEMES] = {
  [TW_THEME_SURE_TILE] = TW_SURE_HORIZON,
  [TW_THEME_SURVIVE] = 5,
  [TW_THEME_CORNER] = 3,
  [TW_THEME_FREE_TILE] = 4,
  [TW_THEME_ROW] = 16,
  [TW_THEME_BOARD] = 20,
};

typedef struct
{
  const TwBrief *brief;
  TwRandom random;
  TwPanel *panel;
  TwProver *prover;
  TwExercise *best;
  guint tolerance;
} Hunt;

static guint
draw (Hunt *self, guint least, guint most)
{
  return least + tw_random_below (&self->random, most - least + 1);
}

/* Goes from @easiest to @hardest as the rating does. */
static guint
scale (const Hunt *self, guint easiest, guint hardest)
{
  const guint rating = CLAMP (self->brief->rating, TW_LOWEST_RATING, TW_HIGHEST_RATING);

  return self->brief->rating == 0 ? hardest
                                  : easiest + (hardest - easiest) * (rating - TW_LOWEST_RATING) /
                                                  (TW_HIGHEST_RATING - TW_LOWEST_RATING);
}

static guint
measure_miss (const Hunt *self, const TwExercise *exercise)
{
  return self->brief->rating != 0 ? (guint) ABS ((int) exercise->rating - (int) self->brief->rating)
                                  : 0;
}

static gboolean
is_over (const Hunt *self)
{
  return self->best != NULL && measure_miss (self, self->best) <= self->tolerance;
}

static gboolean
is_suitable (const Hunt *self, const TwExercise *exercise)
{
  const guint right = tw_node_get_right (tw_exercise_get_node (exercise, 0));

  if (self->brief->needs_fourth_key)
    return right == 1U << tw_direction_reverse (tw_stance_for_grid (&exercise->start.grid).edge);

  return self->brief->rating < TRICKY_RATING ||
         tw_panel_measure_first_move (self->panel, exercise, TW_USUAL_LEVEL) <= 0.5;
}

/* Takes @candidate, which may be NULL. Returns whether it was one. */
static gboolean
consider (Hunt *self, TwExercise *candidate)
{
  g_autoptr (TwExercise) exercise = candidate;

  if (exercise == NULL || !is_suitable (self, exercise))
    return FALSE;

  exercise->rating = tw_panel_rate (self->panel, exercise);
  self->tolerance += TOLERANCE_PER_CANDIDATE;
  if (self->best == NULL || measure_miss (self, exercise) < measure_miss (self, self->best))
    {
      g_clear_pointer (&self->best, tw_exercise_free);
      self->best = g_steal_pointer (&exercise);
    }

  return TRUE;
}

static TwExercise *
find (Hunt *self, const TwGrid *grid, guint least_moves, guint most_moves)
{
  const TwTheme theme = self->brief->theme;

  if (tw_theme_get_game (theme)->has_one_blank)
    return tw_puzzle_exercise_find (theme, grid, least_moves, most_moves);

  return tw_2048_exercise_find (self->prover, tw_panel_get_person (self->panel, TW_USUAL_LEVEL),
                                theme, grid, least_moves, most_moves);
}

/* A whole game to 8192 takes too long. So the big tiles are given, wound from a corner, and the
 * model plays on from there. */
static TwPosition
deal_with_head_start (Hunt *self, guint largest)
{
  TwPosition position =
      tw_game_deal (&tw_2048_game, &(TwOptions){ size }, tw_random_next (&self->random));
  guint count = 0;

  for (guint tile = largest; tile >= LOWEST_GIVEN_TILE && largest > HIGHEST_DEALT_TILE; tile--)
    if (tile == largest || self->brief->theme == TW_THEME_SURE_TILE || draw (self, 0, 1) == 0)
      {
        position.grid.cells[count < size.width ? count : 3U * size.width - 1 - count] =
            (guint8) tile;
        count++;
      }

  position.grid.cells[size.width * size.height - 1] = 1;
  return position;
}

static guint
choose_level (Hunt *self, guint largest)
{
  /* Only a good player gets far enough for the next tile, and only a careless one into trouble. */
  const guint bonus = self->brief->theme == TW_THEME_SURE_TILE ? 1 : 0;

  if (largest > HIGHEST_DEALT_TILE)
    return TW_TEACHING_LEVEL - 1 + bonus;

  return MAX (largest, LOWEST_TILE + 1) - LOWEST_TILE - 1 + draw (self, 0, 1) + bonus;
}

static void
watch_game (Hunt *self, guint largest, guint limit)
{
  const TwOptions options = { size, tw_2048_game.default_variant };
  const TwTheme theme = self->brief->theme;
  const TwSymmetry symmetry = draw (self, 0, TW_N_BOARD_SYMMETRIES - 1);
  const guint least_moves = self->brief->rating != 0 && self->brief->rating < DAILY_RATING &&
                                    theme != TW_THEME_SURE_TILE && theme != TW_THEME_SURVIVE
                                ? 1
                                : 2;
  TwPerson *person = tw_panel_get_person (self->panel, choose_level (self, largest));
  TwPosition position = deal_with_head_start (self, largest);
  guint next_look = largest > HIGHEST_DEALT_TILE ? WARM_UP : 0;
  int move;

  while (!is_over (self) && tw_grid_get_highest (&position.grid) <= limit &&
         (move = tw_person_choose (person, &(TwStance){ position.grid }, &self->random)) >= 0)
    {
      if (position.moves >= next_look && tw_grid_get_highest (&position.grid) >= largest &&
          tw_grid_count_empty (&position.grid) <= MOST_EMPTY_CELLS)
        {
          const TwGrid grid = tw_symmetry_map_grid (symmetry, &position.grid);
          const guint most_moves =
              theme == TW_THEME_SURVIVE
                  ? draw (self, 2, scale (self, 2, horizons[theme]))
                  : MIN (scale (self, 3, horizons[theme] + 3), horizons[theme]);

          if (consider (self, find (self, &grid, least_moves, most_moves)) &&
              theme != TW_THEME_SURE_TILE)
            next_look = position.moves + SAME_SCENE;
        }

      tw_game_apply (&tw_2048_game, &options, &position, (TwMove){ move, 1 }, NULL);
    }
}

static void
hunt_in_2048 (Hunt *self)
{
  const TwBrief *brief = self->brief;
  const guint to_come = brief->theme == TW_THEME_SURE_TILE ? 1 : 0;
  const guint highest =
      brief->highest != 0 ? brief->highest : scale (self, HIGHEST_DEALT_TILE - 1, HIGHEST_TILE);
  const guint lowest = brief->lowest != 0   ? brief->lowest
                       : brief->rating != 0 ? scale (self, LOWEST_TILE, HIGHEST_DEALT_TILE)
                                            : LOWEST_TILE;
  guint largest = 0;

  for (guint game = 0; !is_over (self); game++, self->tolerance += TOLERANCE_PER_GAME)
    {
      if (game % GAMES_PER_TILE == 0)
        largest = draw (self, lowest, highest) - to_come;
      watch_game (self, largest, to_come > 0 ? largest : highest);
    }
}

/* The board on which the tutor has finished @n_stages of a new shuffle, less its last @n_moves. */
static TwGrid
watch_tutor (Hunt *self, TwSolveOrder order, guint n_stages, guint n_moves)
{
  TwGrid grid = tw_game_deal (&tw_puzzle_game, &(TwOptions){ size, TW_SHUFFLE_FULL },
                              tw_random_next (&self->random))
                    .grid;
  g_autoptr (GByteArray) plan = tw_tutor_solve (&grid, order, n_stages);

  for (guint i = 0; i + n_moves < plan->len; i++)
    tw_puzzle_play (&grid, plan->data[i]);

  return grid;
}

/* The tutor's own endings are few, so these are the last @n_moves of any way to @grid. */
static TwGrid
walk_from (Hunt *self, TwGrid grid, guint n_moves)
{
  int back = -1;

  while (n_moves > 0)
    {
      const TwDirection move = draw (self, 0, TW_N_DIRECTIONS - 1);

      if ((int) move != back && tw_puzzle_play (&grid, move))
        {
          back = (int) tw_direction_reverse (move);
          n_moves--;
        }
    }

  return grid;
}

static void
hunt_in_puzzle (Hunt *self)
{
  const TwTheme theme = self->brief->theme;
  const guint most_moves = scale (self, horizons[theme] / 2, horizons[theme]);
  const guint least_moves = theme == TW_THEME_BOARD ? most_moves - 4 : 3;

  while (!is_over (self))
    {
      const guint n_moves = draw (self, least_moves, most_moves);
      const guint n_stages = draw (self, 1, 2) * (size.width - 1U);
      const guint n_tutored = draw (self, 0, n_moves / 2);
      const TwGrid grid =
          theme == TW_THEME_BOARD
              ? walk_from (self, tw_puzzle_get_goal (size), n_moves)
              : walk_from (self, watch_tutor (self, TW_SOLVE_BY_ROWS, n_stages, n_tutored),
                           n_moves - n_tutored);

      consider (self, find (self, &grid, least_moves, most_moves));
    }
}

static TwExercise *
ask_for_stages (Hunt *self)
{
  const TwSpan span = self->brief->span;
  TwGrid grid = self->brief->position.grid;
  const TwScheme scheme =
      grid.width != 0 ? tw_scheme_for_grid (&grid, span.order) : (TwScheme){ size, span.order };
  TwExercise *exercise;

  while (grid.width == 0 || tw_scheme_count_finished (&scheme, &grid) >= span.end)
    grid = watch_tutor (self, span.order, span.first, 0);

  exercise = tw_exercise_new (&(TwTask){ TW_THEME_STAGE,
                                         .home = tw_scheme_list_tiles (&scheme, 0, span.end),
                                         .span = span },
                              &grid);
  if (self->brief->has_par)
    {
      exercise->line = tw_search_stages (&grid, span, NULL, NULL);
      exercise->task.n_moves =
          exercise->line->len + MAX (exercise->line->len / MOVES_PER_SPARE, LEAST_SPARE_MOVES);
    }

  return exercise;
}

TwExercise *
tw_brief_fulfil (const TwBrief *self, TwCoach *coach)
{
  g_autoptr (TwPanel) panel = tw_panel_new ();
  g_autoptr (TwProver) prover = tw_prover_new ();
  Hunt hunt = { self,
                { tw_random_next (&(TwRandom){ self->seed }) + self->theme },
                panel,
                prover,
                .tolerance = FIRST_TOLERANCE };

  if (self->theme == TW_THEME_BETTER_MOVE)
    hunt.best = tw_2048_exercise_for_dilemma (coach, &self->dilemma, self->reason);
  else if (self->theme == TW_THEME_STAGE)
    hunt.best = ask_for_stages (&hunt);
  else if (self->position.grid.width != 0)
    hunt.best = find (&hunt, &self->position.grid, 1,
                      self->theme == TW_THEME_SURVIVE ? 2 : horizons[self->theme]);
  else if (tw_theme_get_game (self->theme)->has_one_blank)
    hunt_in_puzzle (&hunt);
  else
    hunt_in_2048 (&hunt);

  if (hunt.best != NULL)
    {
      hunt.best->help = self->help;
      hunt.best->start.score = self->position.score;
      hunt.best->start.random = self->position.random;
    }

  return hunt.best;
}

guint64
tw_brief_get_daily_seed (const TwGame *game, TwDate date)
{
  return tw_random_next (&(TwRandom){ (guint64) date * TW_N_GAMES + game->id });
}

TwBrief
tw_brief_for_date (const TwGame *game, TwDate date)
{
  return (TwBrief){ tw_theme_pick (game, date), tw_brief_get_daily_seed (game, date), DAILY_RATING,
                    TW_HELP_NONE };
}
