/* Plays seeded games of 2048 by the real rules, on one core, and prints how well the engine did.
 * docs/coach-2048.md lists the settings behind its table. */

#include "coach/2048/tw-2048-engine.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-notation.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#define EXIT_USAGE 2
#define TILES_SHOWN 5

typedef struct
{
  TwSize size;
  int four_percent;
  int n_games;
  int seed;
  int depth;
  int time_us;
  int max_moves;
  int goal;
  TwGrid board; /* without a width where games are dealt */
  gboolean by_hints;
  gboolean verbose;
} Settings;

typedef struct
{
  guint n_games;
  guint n_alive;
  guint64 n_moves;
  double score_sum;
  double score_square_sum;
  guint n_by_highest[G_MAXUINT8 + 1];
} Results;

/* Returns -1 at the end of a game. */
static int
find_move (Tw2048Engine *engine, const Settings *settings, const TwPosition *position)
{
  const Tw2048Limits limits = { settings->depth, settings->time_us };
  const TwGrid *grid = &position->grid;
  Tw2048Advice advice;

  if (position->moves >= (guint) settings->max_moves ||
      ldexp (1, tw_grid_get_highest (grid)) >= settings->goal)
    return -1;

  if (settings->by_hints)
    tw_2048_engine_advise (engine, grid, settings->four_percent, limits, NULL, &advice);
  else
    tw_2048_engine_choose (engine, grid, settings->four_percent, limits, NULL, &advice.best);

  return advice.best;
}

static TwPosition
play_game (Tw2048Engine *engine, const Settings *settings, guint64 seed)
{
  const TwOptions options = { settings->size, (guint8) settings->four_percent };
  TwPosition position = settings->board.width > 0
                            ? (TwPosition){ .grid = settings->board, .random = { seed } }
                            : tw_game_deal (&tw_2048_game, &options, seed);
  int best;

  while ((best = find_move (engine, settings, &position)) >= 0)
    {
      if (!tw_game_apply (&tw_2048_game, &options, &position, (TwMove){ best, 1 }, NULL))
        g_error ("The engine chose an illegal move");
    }

  return position;
}

static void
add_result (Results *results, const TwPosition *end)
{
  const double score = (double) end->score;

  results->n_games++;
  results->n_alive += tw_2048_game.status (&end->grid) == TW_STATUS_PLAYING;
  results->n_moves += end->moves;
  results->score_sum += score;
  results->score_square_sum += score * score;
  results->n_by_highest[tw_grid_get_highest (&end->grid)]++;
}

static void
print_results (const Results *results, double cpu_seconds)
{
  const double n = results->n_games;
  const double mean = results->score_sum / n;
  const double variance = (results->score_square_sum - n * mean * mean) / MAX (n - 1, 1);
  guint n_reached = 0;
  guint n_shown = 0;

  g_print ("%u games, %u still alive: mean %.0f, standard error %.0f, %.4f ms a move",
           results->n_games, results->n_alive, mean, sqrt (MAX (variance, 0) / n),
           1000 * cpu_seconds / (double) MAX (results->n_moves, 1));

  for (guint tile = G_MAXUINT8; n_reached < results->n_games && n_shown < TILES_SHOWN; tile--)
    if (results->n_by_highest[tile] > 0)
      {
        n_reached += results->n_by_highest[tile];
        n_shown++;
        g_print ("; %.0f in %.1f%%", ldexp (1, (int) tile), 100 * n_reached / n);
      }

  g_print ("\n");
}

static int
run (const char *weights_dir, const Settings *settings)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (weights_dir);
  const clock_t start = clock ();
  Results results = { 0 };

  for (int game = 0; game < settings->n_games; game++)
    {
      const TwPosition end = play_game (engine, settings, (guint64) settings->seed + game);
      const GError *problem = tw_2048_engine_get_problem (engine);

      if (problem != NULL)
        {
          g_printerr ("%s\n", problem->message);
          return EXIT_FAILURE;
        }

      add_result (&results, &end);
      if (settings->verbose || game == settings->n_games - 1)
        print_results (&results, (double) (clock () - start) / CLOCKS_PER_SEC);
    }

  return EXIT_SUCCESS;
}

static gboolean
settings_are_valid (const Settings *settings)
{
  return settings->four_percent >= 0 && settings->four_percent <= 100 && settings->n_games > 0 &&
         settings->depth >= 0 && settings->time_us >= 0 && settings->max_moves > 0;
}

int
main (int argc, char **argv)
{
  Settings settings = {
    .size = { 4, 4 },
    .four_percent = 10,
    .n_games = 10,
    .seed = 1,
    .time_us = 1000,
    .max_moves = G_MAXINT,
    .goal = G_MAXINT,
  };
  g_autofree char *board = NULL;
  g_autofree char *size = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, "Size of the board (4)", "N|WxH" },
    { "fours", 0, 0, G_OPTION_ARG_INT, &settings.four_percent, "Chance of a 4 (10)", "PERCENT" },
    { "games", 0, 0, G_OPTION_ARG_INT, &settings.n_games, "Games to play (10)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &settings.seed, "Seed of the first game (1)", "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &settings.depth, "Search by depth, not by time", "N" },
    { "time", 0, 0, G_OPTION_ARG_INT, &settings.time_us, "Limit for a move (1000)", "MICROS" },
    { "max-moves", 0, 0, G_OPTION_ARG_INT, &settings.max_moves, "Cut games short", "N" },
    { "goal", 0, 0, G_OPTION_ARG_INT, &settings.goal, "End a game with this tile", "TILE" },
    { "board", 0, 0, G_OPTION_ARG_STRING, &board, "Start from this board", "BOARD" },
    { "hints", 0, 0, G_OPTION_ARG_NONE, &settings.by_hints,
      "Follow hints, which take all their time", NULL },
    { "verbose", 0, 0, G_OPTION_ARG_NONE, &settings.verbose, "Report after every game", NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[WEIGHTS-DIRECTORY]");
  const char *build_dir = g_getenv ("TILEWISE_BUILD_DIR");
  g_autofree char *default_dir =
      g_build_filename (build_dir != NULL ? build_dir : ".", "data", "weights", NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc > 2 ||
      !settings_are_valid (&settings) ||
      (size != NULL && !tw_size_parse (&tw_2048_game, size, &settings.size, &error)) ||
      (board != NULL && !tw_grid_parse (&tw_2048_game, board, &settings.board, &error)))
    {
      g_printerr ("%s; see --help\n", error != NULL ? error->message : "Bad arguments");
      return EXIT_USAGE;
    }

  return run (argc == 2 ? argv[1] : default_dir, &settings);
}
