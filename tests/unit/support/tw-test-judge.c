#include "tw-test-judge.h"
#include "coach/players/tw-ladder.h"
#include "rules/tw-2048-rules.h"

#include <math.h>

#define SIDE 4
#define N_CELLS 16
#define N_VALUES 18
#define N_RANKS 6
#define N_DIFFERENCES 9
#define N_EPOCHS 12
#define RATE 0.02F
/* A fitted model is sloppier than people are, since it takes for chance all that it cannot explain.
 */
#define CARE 2.5F

/* The tables, one after the other. */
#define KEYS 0
#define RANKS (KEYS + TW_N_DIRECTIONS)
#define NEIGHBOURS (RANKS + N_CELLS * N_RANKS)
#define MERGES (NEIGHBOURS + 2 * 3 * N_DIFFERENCES)
#define N_WEIGHTS (MERGES + N_VALUES)
#define MAX_TERMS 64

struct _TwJudge
{
  float weights[N_WEIGHTS];
};

typedef struct
{
  TwGrid after;
  guint n_terms; /* 0 for a move that moves nothing */
  guint terms[MAX_TERMS];
  double chance;
} Option;

static void
describe (const TwGrid *grid, TwDirection move, Option *option)
{
  TwPosition position = { .grid = *grid };
  const guint8 *cells = position.grid.cells;
  guint8 highest;
  TwSteps steps;

  option->n_terms = steps.count = 0;
  if (!tw_2048_game.slide (&position, (TwMove){ move, 1 }, &steps))
    return;

  option->after = position.grid;
  option->terms[option->n_terms++] = KEYS + move;
  for (guint i = 0; i < steps.count; i++)
    if (steps.items[i].kind == TW_STEP_MERGE)
      option->terms[option->n_terms++] = MERGES + MIN (steps.items[i].value, 6U);

  highest = tw_grid_get_highest (&position.grid);
  for (guint cell = 0; cell < N_CELLS; cell++)
    {
      /* Left and right are alike. */
      const guint place = cell % SIDE < SIDE / 2 ? cell : cell + SIDE - 1 - 2 * (cell % SIDE);

      option->terms[option->n_terms++] =
          RANKS + place * N_RANKS +
          (cells[cell] == 0 ? N_RANKS - 1 : MIN ((guint) highest - cells[cell], N_RANKS - 2U));
      for (guint upright = 0; upright < 2 && cells[cell] != 0; upright++)
        {
          const guint other = upright ? cell + SIDE : cell + 1;
          const int difference = other < N_CELLS ? CLAMP (cells[other] - cells[cell], -4, 4) : 0;

          if (other < N_CELLS && (upright || other % SIDE != 0) && cells[other] != 0)
            option->terms[option->n_terms++] =
                NEIGHBOURS +
                (upright * 3 + MIN (MAX (cells[cell], cells[other]) / 3U, 2)) * N_DIFFERENCES +
                (guint) ((upright ? difference : ABS (difference)) + 4);
        }
    }
}

/* @grid has its edge on top. Returns whether there is a move. */
static gboolean
lean (const TwJudge *self, const TwGrid *grid, float care, Option options[TW_N_DIRECTIONS])
{
  double sum = 0;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    {
      float rating = 0;

      describe (grid, move, &options[move]);
      for (guint i = 0; i < options[move].n_terms; i++)
        rating += self->weights[options[move].terms[i]];
      sum += options[move].chance = options[move].n_terms > 0 ? exp ((double) (care * rating)) : 0;
    }
  for (TwDirection move = 0; sum > 0 && move < TW_N_DIRECTIONS; move++)
    options[move].chance /= sum;
  return sum > 0;
}

static void
learn (TwJudge *self, const TwStance *stance, TwDirection played, float rate)
{
  const TwGrid grid = tw_edge_turn_grid (stance->edge, &stance->grid);
  Option options[TW_N_DIRECTIONS];

  lean (self, &grid, 1, options);
  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    for (guint i = 0; i < options[move].n_terms; i++)
      self->weights[options[move].terms[i]] +=
          rate *
          (float) ((move == tw_edge_turn_move (stance->edge, played)) - options[move].chance);
}

TwJudge *
tw_judge_new (const GPtrArray *games)
{
  TwJudge *self = g_new0 (TwJudge, 1);

  for (guint epoch = 0; epoch < N_EPOCHS; epoch++)
    for (guint i = 0; i < games->len; i++)
      {
        g_autoptr (GArray) stances = tw_stances_for_game (games->pdata[i]);

        for (guint j = 0;
             j + 1 < stances->len &&
             tw_grid_count_cells (&g_array_index (stances, TwStance, j).grid) == N_CELLS;
             j++)
          learn (self, &g_array_index (stances, TwStance, j),
                 tw_history_get_move (games->pdata[i], j).direction, RATE / (float) (1 + epoch));
      }
  return self;
}

/* Plays until @aim is made or the game ends. */
static void
play (const TwJudge *self, const TwOptions *options, TwPosition *position, guint8 aim)
{
  Option moves[TW_N_DIRECTIONS];

  while (tw_grid_get_highest (&position->grid) < aim && lean (self, &position->grid, CARE, moves))
    {
      double left = tw_random_below (&position->random, 1 << 20) / (double) (1 << 20);
      TwDirection chosen = 0;

      for (TwDirection move = 0; move < TW_N_DIRECTIONS && left >= 0; move++)
        if (moves[move].n_terms > 0)
          {
            chosen = move;
            left -= moves[move].chance;
          }
      position->grid = moves[chosen].after;
      position->moves++;
      tw_2048_game.replenish (options, position, NULL);
    }
}

double
tw_judge_try (const TwJudge *self, const TwStance *stance, guint8 four_percent, TwDirection first,
              guint n_games)
{
  const TwOptions options = { { SIDE, SIDE }, four_percent };
  guint n_wins = 0;

  for (guint i = 0; i < n_games; i++)
    {
      TwPosition position = { tw_edge_turn_grid (stance->edge, &stance->grid),
                              .random = { 7919 * (guint64) i } };

      tw_game_apply (&tw_2048_game, &options, &position,
                     (TwMove){ tw_edge_turn_move (stance->edge, first), 1 }, NULL);
      play (self, &options, &position, stance->aim);
      n_wins += tw_grid_get_highest (&position.grid) >= stance->aim;
    }
  return (double) n_wins / n_games;
}

double
tw_judge_measure_length (const TwJudge *self)
{
  const TwOptions options = tw_game_get_default_options (&tw_2048_game);
  const guint n_games = 200;
  guint n_moves = 0;

  for (guint seed = 0; seed < n_games; seed++)
    {
      TwPosition position = tw_game_deal (&tw_2048_game, &options, seed);

      play (self, &options, &position, G_MAXUINT8);
      n_moves += position.moves;
    }
  return (double) n_moves / n_games;
}

TwHistory *
tw_test_play_as (const TwManner *manner, const TwKind *kind, guint64 seed, guint max_moves)
{
  g_autoptr (TwPerson) person = tw_person_new (manner, kind->options.variant);
  const TwPosition start = tw_game_deal (kind->game, &kind->options, seed);
  TwHistory *game = tw_history_new (kind->game, &kind->options, &start);
  TwRandom random = { ~seed };
  int move;

  while (tw_history_get_cursor (game) < max_moves &&
         (move = tw_person_choose (
              person, &(TwStance){ tw_history_get_position (game)->grid, TW_DIRECTION_DOWN },
              &random)) >= 0)
    tw_history_play (game, (TwMove){ (TwDirection) move, 1 }, NULL);
  return game;
}

TwManner
tw_test_plant_weakness (guint habit)
{
  TwManner manner = tw_ladder_get_manner (TW_TEACHING_LEVEL - 1);
  float *weights = manner.weights.of;

  weights[TW_FACT_ENDS] = -60;
  weights[TW_FACT_KEY_AWAY] = 0;
  if (habit == TW_HABIT_CORNER)
    weights[TW_FACT_IN_CORNER] = -2;
  if (habit == TW_HABIT_LINE_UP)
    weights[TW_FACT_PAIR_SIZE] = weights[TW_FACT_BIG_PAIRS] = -1;
  if (habit == TW_HABIT_ORDER)
    weights[TW_FACT_EDGE_DISORDER] = 1;
  if (habit == TW_HABIT_LAST_LOOK)
    weights[TW_FACT_ENDS] = 2;
  if (habit == TW_HABIT_FOURTH_KEY)
    weights[TW_FACT_KEY_AWAY] = -100;
  return manner;
}
