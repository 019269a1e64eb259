/* Collects crowded boards from games that are played the way people do, and prints how the default
 * hint does on them against a deep search. */

#include "coach/tw-coach.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-clock.h"

#include <stdlib.h>

#define N_BOARDS 500
#define REFERENCE_DEPTH 10

/* A board is taken if it has a real choice and at most one empty cell. Taking only some spreads
 * them over many games. */
#define MAX_EMPTY_CELLS 1
#define LOWEST_TOP_TILE 7
#define SAMPLE_PERCENT 10

typedef struct
{
  double corner_pull; /* how much more a tile counts for each step towards the top left */
  double room_worth;  /* of an empty cell, as a share of the whole */
  guint slip_percent;
} Player;

static const Player players[] = {
  { 2.0, 0.00, 1 }, /* keeps a corner at all costs */
  { 1.3, 0.05, 3 }, /* also likes to merge */
  { 1.0, 0.10, 5 }, /* only merges, and has no corner */
};

static const TwKind kind = { &tw_2048_game, { { 4, 4 }, 10 } };

static double
judge (const Player *player, const TwGrid *grid)
{
  static const guint snake[] = { 12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0 };
  double weight = 1;
  double sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (snake); i++)
    {
      sum += weight * (double) tw_2048_game.cell_to_number (grid->cells[snake[i]]);
      weight *= player->corner_pull;
    }

  return sum * (1 + player->room_worth * tw_grid_count_empty (grid));
}

/* Looks at two moves in a row, as if no tile came between them. */
static double
judge_ahead (const Player *player, const TwGrid *grid)
{
  double best = 0;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      TwPosition after = { .grid = *grid };

      tw_2048_game.slide (&after, (TwMove){ direction, 1 }, NULL);
      best = MAX (best, judge (player, &after.grid));
    }

  return judge (player, grid) + best;
}

/* Returns the number of legal moves. */
static guint
choose_move (const Player *player, const TwGrid *grid, TwRandom *random, TwMove *choice)
{
  const gboolean slips = tw_random_below (random, 100) < player->slip_percent;
  double best = 0;
  guint n_legal = 0;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      const TwMove move = { direction, 1 };
      TwPosition after = { .grid = *grid };
      double liking;

      if (!tw_2048_game.slide (&after, move, NULL))
        continue;

      n_legal++;
      liking = slips ? 1 + tw_random_below (random, 1000) : judge_ahead (player, &after.grid);
      if (liking > best)
        {
          best = liking;
          *choice = move;
        }
    }

  return n_legal;
}

static GArray *
collect_boards (void)
{
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (TwGrid));
  TwRandom random = { 1 };

  for (guint seed = 1; boards->len < N_BOARDS; seed++)
    {
      const Player *player = &players[seed % G_N_ELEMENTS (players)];
      TwPosition position = tw_game_deal (kind.game, &kind.options, seed);
      TwMove move = { 0 };
      guint n_legal;

      while ((n_legal = choose_move (player, &position.grid, &random, &move)) > 0)
        {
          if (n_legal > 1 && tw_grid_count_empty (&position.grid) <= MAX_EMPTY_CELLS &&
              tw_grid_get_highest (&position.grid) >= LOWEST_TOP_TILE &&
              tw_random_below (&random, 100) < SAMPLE_PERCENT)
            g_array_append_val (boards, position.grid);

          tw_game_apply (kind.game, &kind.options, &position, move, NULL);
        }
    }

  return g_array_set_size (boards, N_BOARDS);
}

int
main (int argc, char **argv)
{
  const char *build_dir = g_getenv ("TILEWISE_BUILD_DIR");
  g_autofree char *default_dir =
      g_build_filename (build_dir != NULL ? build_dir : ".", "data", "weights", NULL);
  const char *weights_dir = argc == 2 ? argv[1] : default_dir;
  /* One each, so that hints cannot draw on what the deep searches remember. */
  g_autoptr (TwCoach) coach = tw_coach_new (weights_dir, g_get_tmp_dir ());
  g_autoptr (TwCoach) referee = tw_coach_new (weights_dir, g_get_tmp_dir ());
  g_autoptr (GArray) boards = collect_boards ();
  guint n_fatal = 0, n_costly = 0, depth_sum = 0;
  gint64 longest = 0;

  for (const TwGrid *grid = &g_array_index (boards, TwGrid, 0);
       grid < &g_array_index (boards, TwGrid, boards->len); grid++)
    {
      const gint64 start = tw_get_thread_time ();
      g_auto (TwAdvice) hint = { 0 };
      g_auto (TwAdvice) deep = { 0 };
      g_autofree char *problem = NULL;

      tw_coach_advise (coach, &kind, grid, tw_coach_get_hint_effort (&kind), NULL, &hint);
      longest = MAX (longest, tw_get_thread_time () - start);
      problem = tw_coach_take_problem (coach);
      if (problem != NULL)
        {
          g_printerr ("%s\n", problem);
          return EXIT_FAILURE;
        }

      tw_coach_advise (referee, &kind, grid, (TwEffort){ .depth = REFERENCE_DEPTH }, NULL, &deep);
      n_fatal += deep.values[hint.best] < 0.5 * deep.values[deep.best];
      n_costly += deep.values[hint.best] < 0.95 * deep.values[deep.best];
      depth_sum += hint.depth;
    }

  g_print ("%u boards: %u hints worth under half the best at depth %d, %u under 95%%; mean depth "
           "%.1f, longest %.0f ms\n",
           boards->len, n_fatal, REFERENCE_DEPTH, n_costly, (double) depth_sum / boards->len,
           (double) longest / G_TIME_SPAN_MILLISECOND);
  return EXIT_SUCCESS;
}
