/* Measures the puzzle solver on one core, in processor time, and replays every plan through the
 * rules. docs/puzzle-solver.md lists the commands behind its figures. */

#include "coach/puzzle/tw-puzzle-solver.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"
#include "tw-test.h"

#include <stdlib.h>

#define EXIT_USAGE 2
#define UNKNOWN_LENGTH G_MAXUINT

typedef struct
{
  char *cache;
  char *file;
  char *board;
  char **sizes;
  int n_boards;
  int seed;
  int time_us;
  gboolean without_tables;
} Settings;

typedef struct
{
  TwGrid grid;
  guint shortest;
} Problem;

static double
get_milliseconds_since (gint64 start)
{
  return (double) (tw_get_thread_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static gboolean
solves (const TwGrid *grid, const GByteArray *plan)
{
  TwPosition position = { .grid = *grid };

  for (guint i = 0; i < plan->len; i++)
    if (!tw_puzzle_game.slide (&position, (TwMove){ plan->data[i], 1 }, NULL))
      return FALSE;
  return tw_puzzle_game.status (&position.grid) == TW_STATUS_SOLVED;
}

static void
measure (TwPuzzleTables *tables, const Settings *settings, const char *name, const GArray *problems)
{
  const guint n = problems->len;
  g_autofree double *times = g_new (double, n);
  double total_time = 0;
  guint n_moves = 0;
  guint n_proven = 0;

  for (guint i = 0; i < n; i++)
    {
      const Problem *problem = &g_array_index (problems, Problem, i);
      const gint64 start = tw_get_thread_time ();
      gboolean optimal;
      g_autoptr (GByteArray) plan = tw_puzzle_solve_with_clock (
          tables, &problem->grid, tw_get_thread_time, settings->time_us, NULL, &optimal);

      times[i] = get_milliseconds_since (start);
      if (!solves (&problem->grid, plan))
        g_error ("The plan for board %u does not solve it", i + 1);
      if (optimal && problem->shortest != UNKNOWN_LENGTH && plan->len != problem->shortest)
        g_error ("Board %u takes %u moves, not %u", i + 1, problem->shortest, plan->len);

      total_time += times[i];
      n_moves += plan->len;
      n_proven += optimal;
    }

  qsort (times, n, sizeof *times, compare_doubles);
  g_print ("%s: %u boards, %u proven, mean %.2f moves; %.2f s in all, median %.1f ms, "
           "longest %.1f ms\n",
           name, n, n_proven, (double) n_moves / n, total_time / 1000,
           (times[(n - 1) / 2] + times[n / 2]) / 2, times[n - 1]);
}

static gboolean
add_problem (GArray *problems, const char *board, guint shortest, GError **error)
{
  Problem problem = { .shortest = shortest };

  if (!tw_grid_parse (&tw_puzzle_game, board, &problem.grid, error))
    return FALSE;
  g_array_append_val (problems, problem);
  return TRUE;
}

/* After a heading, each line has a number, a board and its shortest length, parted by tabs. */
static gboolean
read_problems (GArray *problems, const char *path, GError **error)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;

  lines = g_strsplit (text, "\n", -1);
  for (guint i = 1; i < g_strv_length (lines); i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);
      guint64 shortest;

      if (g_strv_length (fields) == 3 &&
          !(tw_number_parse (fields[2], G_MAXINT, &shortest, error) &&
            add_problem (problems, fields[1], (guint) shortest, error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
deal_problems (GArray *problems, const Settings *settings, const char *size, GError **error)
{
  TwOptions options = { .variant = TW_SHUFFLE_FULL };

  if (!tw_size_parse (&tw_puzzle_game, size, &options.size, error))
    return FALSE;

  for (int i = 0; i < settings->n_boards; i++)
    {
      const TwPosition deal =
          tw_game_deal (&tw_puzzle_game, &options, (guint64) settings->seed + i);
      const Problem problem = { deal.grid, UNKNOWN_LENGTH };

      g_array_append_val (problems, problem);
    }
  return TRUE;
}

static void
prepare (TwPuzzleTables *tables)
{
  const gint64 start = tw_get_thread_time ();
  const gboolean missing = tw_puzzle_tables_are_missing (tables, (TwSize){ 4, 4 });

  tw_puzzle_tables_prepare (tables, NULL);
  g_print ("Tables %s in %.0f ms\n", missing ? "built" : "loaded", get_milliseconds_since (start));
}

static gboolean
run (const Settings *settings, GError **error)
{
  g_autoptr (TwPuzzleTables) tables =
      tw_puzzle_tables_new (settings->cache != NULL ? settings->cache : "bench-cache");
  g_autoptr (GArray) problems = g_array_new (FALSE, FALSE, sizeof (Problem));

  if ((settings->file != NULL && !read_problems (problems, settings->file, error)) ||
      (settings->board != NULL && !add_problem (problems, settings->board, UNKNOWN_LENGTH, error)))
    return FALSE;

  if (!settings->without_tables)
    prepare (tables);
  if (problems->len > 0)
    measure (tables, settings, "Given", problems);

  for (char **size = settings->sizes; size != NULL && *size != NULL; size++)
    {
      if (!deal_problems (g_array_set_size (problems, 0), settings, *size, error))
        return FALSE;
      if (problems->len > 0)
        measure (tables, settings, *size, problems);
    }

  g_print ("Peak memory %.0f MiB\n", tw_test_get_peak_memory ());
  return TRUE;
}

int
main (int argc, char **argv)
{
  static Settings settings = { .n_boards = 100, .seed = 1, .time_us = G_USEC_PER_SEC };
  const GOptionEntry entries[] = {
    { "cache", 0, 0, G_OPTION_ARG_FILENAME, &settings.cache, "Folder for the tables", "FOLDER" },
    { "without-tables", 0, 0, G_OPTION_ARG_NONE, &settings.without_tables,
      "Do not build the tables", NULL },
    { "file", 0, 0, G_OPTION_ARG_FILENAME, &settings.file, "Boards of known length", "TSV" },
    { "board", 0, 0, G_OPTION_ARG_STRING, &settings.board, "One board", "BOARD" },
    { "count", 0, 0, G_OPTION_ARG_INT, &settings.n_boards, "Random boards of each size", "K" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &settings.seed, "Seed of the first of them", "N" },
    { "time", 0, 0, G_OPTION_ARG_INT, &settings.time_us, "Limit for a board; 0 lifts it", "US" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings.sizes, NULL, "[SIZE...]" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error) && run (&settings, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);
  return EXIT_USAGE;
}
