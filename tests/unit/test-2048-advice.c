/* Whether the engine's advice can be taught from, on boards unlike those of its own games. */

#include "tw-test-engine.h"

#include "coach/tw-coach.h"
#include "rules/tw-clock.h"
#include "rules/tw-notation.h"

#define N_SYMMETRIES 8

/* Well within what the default hint reaches on crowded boards. */
#define HINT_DEPTH 5

#define ROUNDING 1e-9

typedef struct
{
  const char *board;
  guint n_moves;
  double left_survives; /* that many more moves, after this one */
  double right_survives;
} Trap;

/* On each, Right looks better than Left and throws the game away. */
static const Trap traps[] = {
  { "2 1024 2048 16/64 16 512 8/4 4096 32 2/4 8 0 2", 4, 0.9999, 0.19 },
  { "16384 8192 4096 2/2048 1024 512 4/256 128 64 8/16 16 2 2", 6, 0.86, 0.09 },
};

/* Each legal move gives 78–79% for a second 64, and with that for 32768. */
static const char endgame[] = "16384 8192 4096 2/2048 1024 512 2/256 128 64 2/2 2 2 0";

static TwGrid
parse (const char *board)
{
  TwGrid grid;

  g_assert_true (tw_grid_parse (&tw_2048_game, board, &grid, NULL));
  return grid;
}

/* Symmetries from 4 up are mirrored, and each is turned clockwise by its number. */
static TwGrid
parse_turned (const char *board, guint symmetry)
{
  const TwGrid grid = parse (board);
  TwGrid turned = grid;

  for (guint cell = 0; cell < 16; cell++)
    {
      guint row = cell / 4;
      guint column = symmetry < 4 ? cell % 4 : 3 - cell % 4;

      for (guint turn = 0; turn < symmetry % 4; turn++)
        {
          const guint old_row = row;

          row = column;
          column = 3 - old_row;
        }

      turned.cells[4 * row + column] = grid.cells[cell];
    }

  return turned;
}

static TwDirection
turn_direction (TwDirection direction, guint symmetry)
{
  return ((symmetry < 4 ? direction : TW_N_DIRECTIONS - direction) + symmetry) % TW_N_DIRECTIONS;
}

static Tw2048Risk
assess_risk (Tw2048Engine *engine, const TwGrid *grid, guint four_percent, guint n_moves)
{
  Tw2048Risk risk;

  g_assert_true (tw_2048_engine_assess_risk (engine, grid, four_percent, n_moves, NULL, &risk));
  return risk;
}

static void
test_traps (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());

  for (const Trap *trap = traps; trap < traps + G_N_ELEMENTS (traps); trap++)
    for (guint symmetry = 0; symmetry < N_SYMMETRIES; symmetry++)
      {
        const TwGrid grid = parse_turned (trap->board, symmetry);
        const TwDirection left = turn_direction (TW_DIRECTION_LEFT, symmetry);
        const TwDirection right = turn_direction (TW_DIRECTION_RIGHT, symmetry);
        const Tw2048Risk risk = assess_risk (engine, &grid, FOUR_PERCENT, trap->n_moves);

        g_assert_cmpfloat_with_epsilon (1 - risk.chances[left], trap->left_survives, 0.005);
        g_assert_cmpfloat_with_epsilon (1 - risk.chances[right], trap->right_survives, 0.005);

        for (guint depth = HINT_DEPTH; depth <= HINT_DEPTH + 2; depth++)
          {
            const Tw2048Advice advice = advise (engine, &grid, FOUR_PERCENT, depth);

            g_assert_cmpfloat (advice.values[left], >, 4 * advice.values[right]);
            g_assert_cmpfloat (risk.chances[advice.best], <, risk.chances[left] + 0.1);
          }
      }
}

/* Whatever depth the time allows, all four values are exactly those of that depth. */
static void
test_time_gives_one_depth (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const char *const boards[] = { traps[0].board, traps[1].board, endgame, "64 32 4/2 8 0/0 2 0",
                                 "8 4 2 0 0/2 64 0 0 0/0 0 0 16 2" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    for (gint64 time_us = 10; time_us <= 10000; time_us *= 10)
      {
        const TwGrid grid = parse (boards[i]);
        Tw2048Advice timed, fixed;

        g_assert_true (tw_2048_engine_advise (engine, &grid, FOUR_PERCENT,
                                              (Tw2048Limits){ 0, time_us }, NULL, &timed));
        fixed = advise (engine, &grid, FOUR_PERCENT, timed.depth);
        g_assert_cmpint (timed.best, ==, fixed.best);
        g_assert_cmpmem (timed.values, sizeof timed.values, fixed.values, sizeof fixed.values);
      }
}

/* A hint does not stop when one move is far ahead, nor before its time is up. */
static void
test_time_is_used (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const TwGrid grid = parse (traps[0].board);
  const Tw2048Limits limits = { 0, 50 * G_TIME_SPAN_MILLISECOND };
  Tw2048Advice advice = advise (engine, &grid, FOUR_PERCENT, 1);
  const gint64 start = tw_get_thread_time ();

  g_assert_true (tw_2048_engine_advise (engine, &grid, FOUR_PERCENT, limits, NULL, &advice));
  g_assert_cmpint (tw_get_thread_time () - start, >=, limits.time_us);
}

static void
test_choice_avoids_traps (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const Tw2048Limits limits = { 0, G_TIME_SPAN_SECOND };

  for (const Trap *trap = traps; trap < traps + G_N_ELEMENTS (traps); trap++)
    {
      const TwGrid grid = parse (trap->board);
      const Tw2048Risk risk = assess_risk (engine, &grid, FOUR_PERCENT, trap->n_moves);
      int best;

      g_assert_true (tw_2048_engine_choose (engine, &grid, FOUR_PERCENT, limits, NULL, &best));
      g_assert_cmpfloat (risk.chances[best], <, risk.chances[TW_DIRECTION_LEFT] + 0.1);
    }
}

/* Tries everything, by the rules alone. */
static double
count_risk (const TwGrid *grid, TwDirection direction, guint four_percent, guint n_moves)
{
  TwPosition after;
  double sum = 0;
  guint n_empty = 0;

  if (!slide_by_rules (grid, direction, &after))
    return 1;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    for (guint8 tile = 1; tile <= 2 && after.grid.cells[cell] == 0; tile++)
      {
        TwGrid next = after.grid;
        double least;

        next.cells[cell] = tile;
        least = n_moves > 1 || tw_2048_game.status (&next) == TW_STATUS_OVER;
        for (TwDirection reply = 0; reply < TW_N_DIRECTIONS && n_moves > 1; reply++)
          {
            const double chance = count_risk (&next, reply, four_percent, n_moves - 1);

            least = MIN (least, chance);
          }

        sum += least * (tile == 2 ? four_percent : 100 - four_percent) / 100;
        n_empty += tile == 1;
      }

  return sum / n_empty;
}

/* The tiles are so varied that few can merge. */
static TwGrid
make_crowded_grid (TwRandom *random, guint8 width, guint8 height)
{
  const guint n_cells = (guint) width * height;
  TwGrid grid = { width, height };

  for (guint cell = 0; cell < n_cells; cell++)
    grid.cells[cell] =
        (guint8) (1 + tw_random_below (random, tw_random_below (random, 4) == 0 ? 3 : 47));

  grid.cells[tw_random_below (random, n_cells)] = 0;
  return grid;
}

static void
test_risk_is_exact (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  TwRandom random = { 4 };
  guint n_in_doubt = 0;

  for (guint8 width = TW_MIN_SIDE; width <= MAX_SIDE; width++)
    for (guint8 height = TW_MIN_SIDE; height <= MAX_SIDE; height++)
      for (guint i = 0; i < 6; i++)
        {
          const TwGrid grid = make_crowded_grid (&random, width, height);
          const guint four_percent = 10 * tw_random_below (&random, 11);
          const guint n_moves = 1 + i % 3;
          const Tw2048Advice advice = advise (engine, &grid, four_percent, n_moves);
          const Tw2048Risk risk = assess_risk (engine, &grid, four_percent, n_moves);

          g_assert_cmpmem (risk.legal, sizeof risk.legal, advice.legal, sizeof advice.legal);
          for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
            {
              const double expected = count_risk (&grid, direction, four_percent, n_moves);

              g_assert_cmpfloat_with_epsilon (risk.chances[direction], expected, ROUNDING);
              n_in_doubt += expected > ROUNDING && expected < 1 - ROUNDING;
            }
        }

  g_assert_cmpuint (n_in_doubt, >, 100);
}

/* After Left, only a 2 in the last cell can merge. The coach needs no weights to know that. */
static void
test_risk_through_coach (void)
{
  g_autoptr (TwCoach) coach = tw_coach_new ("nowhere", "nowhere");
  const TwKind kind = { &tw_2048_game, { { 3, 3 }, 30 } };
  const TwGrid grid = parse ("8 16 32/64 128 256/0 16 2");
  Tw2048Risk risk;

  g_assert_true (tw_coach_assess_risk (coach, &kind, &grid, 1, NULL, &risk));
  g_assert_cmpfloat_with_epsilon (risk.chances[TW_DIRECTION_LEFT], 0.3, ROUNDING);
  g_assert_false (risk.legal[TW_DIRECTION_UP]);
  g_assert_null (tw_coach_take_problem (coach));
}

/* On a safe board, the points expected before a move are its own and those expected after it, also
 * where a stage ends or tiles come to be lowered. */
static void
test_values_keep_their_unit (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const char *const boards[] = {
    "256 256 8 2/4 2 0 0/0 0 0 0/0 0 0 0",       "16384 4096 4096 2/8 4 2 0/2 0 0 0/0 0 0 0",
    "16384 16384 4 2/8 4 2 0/2 0 0 0/0 0 0 0",   "32768 1024 256 256/2 4 8 4/2 0 0 0/0 0 0 0",
    "32768 8192 8192 2/8 4 2 0/2 0 0 0/0 0 0 0", "32768 32768 4 2/8 4 2 0/2 0 0 0/0 0 0 0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      const TwGrid grid = parse (boards[i]);
      const Tw2048Advice before = advise (engine, &grid, FOUR_PERCENT, 3);
      Tw2048Advice after;
      TwPosition next;

      g_assert_true (slide_by_rules (&grid, TW_DIRECTION_LEFT, &next));
      next.grid.cells[15] = 1;
      after = advise (engine, &next.grid, FOUR_PERCENT, 3);
      g_assert_true (before.in_points && after.in_points);
      g_assert_cmpfloat_with_epsilon (((double) next.score + after.values[after.best]) /
                                          before.values[TW_DIRECTION_LEFT],
                                      1, 0.05);
    }
}

static void
test_only_fours (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const TwGrid twos = parse ("1024 256 64 8/2 4 16 4/2 0 2 0/0 0 0 0");
  const TwGrid fours = parse ("2048 512 128 16/4 8 32 8/4 0 4 0/0 0 0 0");
  const Tw2048Advice single = advise (engine, &twos, 0, 3);
  const Tw2048Advice doubled = advise (engine, &fours, 100, 3);

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    g_assert_cmpfloat_with_epsilon (doubled.values[direction], 2 * single.values[direction], 0.001);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048-advice/traps", test_traps);
  g_test_add_func ("/2048-advice/time-gives-one-depth", test_time_gives_one_depth);
  g_test_add_func ("/2048-advice/time-is-used", test_time_is_used);
  g_test_add_func ("/2048-advice/choice-avoids-traps", test_choice_avoids_traps);
  g_test_add_func ("/2048-advice/risk-is-exact", test_risk_is_exact);
  g_test_add_func ("/2048-advice/risk-through-coach", test_risk_through_coach);
  g_test_add_func ("/2048-advice/values-keep-their-unit", test_values_keep_their_unit);
  g_test_add_func ("/2048-advice/only-fours", test_only_fours);

  return g_test_run ();
}
