/* Measures a very long game and a large library against their targets. */

#include "controller/tw-controller.h"
#include "store/tw-game-files.h"
#include "tw-test.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>
#include <time.h>

#define LONG_GAME_MOVES 1000000
#define N_TURNS 2000
#define TURN_INTERVAL 2 /* in milliseconds */
#define N_GAMES 1000
#define GAME_MOVES 1000 /* about what it takes to reach 2048 */
#define N_RUNS 9

static gboolean missed;

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_percentile (double *values, guint n_values, guint percent)
{
  qsort (values, n_values, sizeof *values, compare_doubles);
  return values[(n_values - 1) * percent / 100];
}

/* A @target of 0 is none. */
static void
report (const char *what, double value, const char *unit, double target)
{
  g_print ("  %-48s %9.3f %s", what, value, unit);
  if (target > 0)
    g_print ("  (target %g: %s)", target, value <= target ? "met" : "MISSED");
  g_print ("\n");
  missed |= target > 0 && value > target;
}

static TwFolder *
open_folder (const char *data_home, const char *cache)
{
  g_autofree char *path = g_build_filename (data_home, "tilewise", NULL);

  return tw_folder_new (path, cache, TW_FOLDER_READ_WRITE);
}

/* Going round and round lasts for more than a million moves on 8×8. */
static void
play (TwBoard *board, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    for (guint turn = 0; turn < TW_N_DIRECTIONS; turn++)
      {
        const guint direction = (tw_board_get_position (board)->moves + turn) % TW_N_DIRECTIONS;

        if (tw_board_move (board, (TwMove){ direction, 1 }))
          break;
      }
}

static TwBoard *
make_game (guint8 side, guint64 seed, guint n_moves)
{
  const TwOptions options = { { side, side }, tw_2048_game.default_variant };
  TwBoard *board = tw_board_new_deal (&tw_2048_game, &options, seed, TW_ORIGIN_DEALT);

  play (board, n_moves);
  if (tw_board_get_position (board)->moves != n_moves)
    g_error ("The game ended after %u moves", tw_board_get_position (board)->moves);
  return board;
}

static TwController *
launch (TwFolder *folder)
{
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);
  TwController *controller = tw_controller_new (settings, folder);

  tw_controller_request (controller, &(TwRequest){ 0 }, NULL);
  return controller;
}

/* Takes @board. */
static void
make_current (TwFolder *folder, TwBoard *board)
{
  g_autoptr (TwController) controller = launch (folder);
  TwLibrary *library = tw_controller_get_library (controller);

  tw_library_show (library, board);
  if (!tw_library_flush (library))
    g_error ("%s", tw_library_get_problem (library));
  g_object_unref (board);
}

static double
time_launch (TwFolder *folder)
{
  double times[N_RUNS];

  for (guint i = 0; i < N_RUNS; i++)
    {
      const double start = read_clock (CLOCK_MONOTONIC);
      TwController *controller = launch (folder);

      times[i] = read_clock (CLOCK_MONOTONIC) - start;
      g_object_unref (controller);
    }
  return get_percentile (times, N_RUNS, 50);
}

static void
undo (TwBoard *board, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    tw_board_undo (board);
}

/* Counts all that the main thread does from one turn to the next, autosave included. */
static void
time_turns (TwBoard *board, const char *name, void (*take) (TwBoard *, guint))
{
  g_autofree char *median = g_strdup_printf ("%s, main thread, median", name);
  g_autofree char *most = g_strdup_printf ("%s, main thread, 99th percentile", name);
  g_autofree char *worst = g_strdup_printf ("%s, main thread, worst", name);
  double times[N_TURNS];

  for (guint i = 0; i < N_TURNS; i++)
    {
      const double start = read_clock (CLOCK_THREAD_CPUTIME_ID);

      take (board, 1);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
      times[i] = read_clock (CLOCK_THREAD_CPUTIME_ID) - start;
      g_usleep (TURN_INTERVAL * G_TIME_SPAN_MILLISECOND);
    }
  report (median, get_percentile (times, N_TURNS, 50), "ms", 1);
  report (most, get_percentile (times, N_TURNS, 99), "ms", 1);
  report (worst, get_percentile (times, N_TURNS, 100), "ms", 0);
}

static void
measure_long_game (const char *data_home, const char *cache)
{
  g_autoptr (TwFolder) folder = open_folder (data_home, cache);
  g_autoptr (TwController) controller = NULL;
  g_autofree char *path = NULL;
  TwLibrary *library;
  TwBoard *board;
  GStatBuf status;

  g_print ("An 8×8 game of %d moves\n", LONG_GAME_MOVES);
  make_current (folder, make_game (8, 1, LONG_GAME_MOVES));
  report ("opening", time_launch (folder), "ms", 1000);

  controller = launch (folder);
  library = tw_controller_get_library (controller);
  board = tw_library_get_board (library);
  path = g_strdup_printf ("%s/tilewise/games/%s.json", data_home,
                          tw_open_games_get_id (tw_library_get_open_games (library), board));
  if (g_stat (path, &status) != 0 || tw_board_get_position (board)->moves != LONG_GAME_MOVES)
    g_error ("The game was not resumed");
  report ("file", (double) status.st_size / 1e6, "MB", 2);
  time_turns (board, "move", play);
  time_turns (board, "undo", undo);
}

static double
time_listing (TwFolder *folder, gboolean cold)
{
  double times[N_RUNS];

  for (guint i = 0; i < N_RUNS; i++)
    {
      g_autoptr (GPtrArray) summaries = NULL;
      double start;

      if (cold)
        tw_test_remove_tree (tw_folder_get_cache_path (folder));
      start = read_clock (CLOCK_MONOTONIC);
      summaries = tw_game_files_list (folder);
      times[i] = read_clock (CLOCK_MONOTONIC) - start;
      if (summaries->len < N_GAMES)
        g_error ("Games are missing from the list");
    }
  return get_percentile (times, N_RUNS, 50);
}

static void
measure_library (const char *data_home, const char *cache)
{
  g_autoptr (TwFolder) folder = open_folder (data_home, cache);

  g_print ("%d saved 6×6 games of %d moves\n", N_GAMES, GAME_MOVES);
  make_current (folder, make_game (4, 1, 50));
  report ("start-up without them", time_launch (folder), "ms", 0);

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autoptr (TwBoard) board = make_game (6, i, GAME_MOVES);
      g_autoptr (TwSave) save = tw_save_new_for_board (board);
      g_autofree char *id = g_uuid_string_random ();
      g_autoptr (GError) error = NULL;
      TwDigest digest = 0;

      if (!tw_game_files_write (folder, id, save, &digest, &error))
        g_error ("%s", error->message);
    }

  report ("start-up with them", time_launch (folder), "ms", 0);
  report ("listing without the cache", time_listing (folder, TRUE), "ms", 200);
  report ("listing with the cache", time_listing (folder, FALSE), "ms", 200);
}

int
main (int argc, char **argv)
{
  g_autofree char *keep = NULL;
  const GOptionEntry entries[] = {
    { "keep", 0, 0, G_OPTION_ARG_FILENAME, &keep,
      "Leave the saved games in FOLDER, for use as XDG_DATA_HOME", "FOLDER" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *scratch = NULL;
  g_autofree char *long_game = NULL;
  g_autofree char *library = NULL;
  g_autofree char *cache = NULL;

  (void) setlocale (LC_CTYPE, "C.UTF-8");
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_option_context_add_main_entries (context, entries, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error))
    scratch = g_dir_make_tmp ("tilewise-bench-XXXXXX", &error);
  if (scratch == NULL)
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  long_game = g_build_filename (scratch, "long-game", NULL);
  library = g_build_filename (scratch, "library", NULL);
  cache = g_build_filename (scratch, "cache", NULL);
  measure_library (keep != NULL ? keep : library, cache);
  measure_long_game (long_game, cache);
  tw_test_remove_tree (scratch);
  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
