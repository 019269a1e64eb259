/* Perfect play on small boards, against values found elsewhere and against the plain rules. */

#include "coach/perfect/tw-perfect-tables.h"
#include "controller/tw-controller.h"
#include "tw-test-cli.h"

#include <glib/gstdio.h>

#define USUAL_FOURS 10
#define MOST_CACHED_BYTES 150000000

/* Too early in a game of 4×2 to be answered without a table. */
#define EARLY_BOARD "2 0 0 0/0 0 4 0"

static TwPerfectTables *
open_tables (void)
{
  g_autofree char *cache = tw_test_get_path ("cache");

  return tw_perfect_tables_new (cache);
}

static TwPerfectPlay
solve (TwPerfectTables *tables, const TwGrid *grid, guint four_percent)
{
  TwPerfectPlay play;

  if (tw_perfect_tables_consult (tables, grid, four_percent, &play))
    return play;

  g_assert_true (tw_perfect_tables_prepare (tables, grid, four_percent, NULL));
  g_assert_true (tw_perfect_tables_consult (tables, grid, four_percent, &play));
  return play;
}

static double
get_most (const double figures[TW_N_DIRECTIONS])
{
  return MAX (MAX (figures[0], figures[1]), MAX (figures[2], figures[3]));
}

static double
get_tile_chance (guint8 tile, guint four_percent)
{
  return (tile == 2 ? four_percent : 100 - four_percent) / 100.0;
}

static GPtrArray *
list_cache (void)
{
  g_autofree char *cache = tw_test_get_path ("cache");
  g_autoptr (GDir) folder = g_dir_open (cache, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    g_ptr_array_add (paths, g_build_filename (cache, name, NULL));
  return paths;
}

/* The coach has a cache of its own, which stays empty. */
static void
check_reference_line (TwCoach *coach, TwPerfectTables *tables, const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, "\t", -1);
  const TwGrid grid = tw_test_parse_grid (&tw_2048_game, fields[0]);
  const TwKind kind = { &tw_2048_game, { tw_grid_get_size (&grid), USUAL_FOURS } };
  const TwPerfectPlay play = solve (tables, &grid, USUAL_FOURS);
  g_auto (TwAdvice) hint = { 0 };

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    {
      g_assert_cmpint (play.legal[move], ==, !g_str_equal (fields[move + 1], "-"));
      g_assert_cmpfloat_with_epsilon (play.points[move], g_ascii_strtod (fields[move + 1], NULL),
                                      0.06);
    }

  tw_coach_advise (coach, &kind, &grid, tw_coach_get_review_effort (&kind), NULL, &hint);
  g_assert_cmpfloat (play.points[hint.best], >, 0.99 * get_most (play.points));
}

static void
test_reference_values (void)
{
  g_autofree char *path = tw_test_get_reference ("small-boards.tsv");
  g_autofree char *text = path != NULL ? tw_test_read (path) : NULL;
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  g_autoptr (TwPerfectTables) tables = open_tables ();
  g_auto (GStrv) lines = NULL;

  if (text == NULL)
    return;

  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 10);
  for (char **line = lines + 1; *line != NULL; line++)
    check_reference_line (coach, tables, *line);
}

/* Over every deal of two tiles. */
static double
find_mean_score (TwSize size)
{
  g_autoptr (TwPerfectTables) tables = open_tables ();
  const guint n_cells = (guint) size.width * size.height;
  double mean = 0;

  for (guint cells = 0; cells < n_cells * n_cells; cells++)
    for (guint tiles = 0; tiles < 4 && cells / n_cells != cells % n_cells; tiles++)
      {
        TwGrid grid = { size.width, size.height };
        const guint8 first = grid.cells[cells / n_cells] = (guint8) (1 + tiles / 2);
        const guint8 second = grid.cells[cells % n_cells] = (guint8) (1 + tiles % 2);
        const TwPerfectPlay play = solve (tables, &grid, USUAL_FOURS);

        mean += get_tile_chance (first, USUAL_FOURS) * get_tile_chance (second, USUAL_FOURS) *
                get_most (play.points) / (n_cells * (n_cells - 1));
      }

  return mean;
}

static void
test_mean_of_4x2 (void)
{
  g_assert_cmpfloat_with_epsilon (find_mean_score ((TwSize){ 4, 2 }), 2641.9, 0.1);
  g_assert_cmpfloat_with_epsilon (find_mean_score ((TwSize){ 2, 4 }), 2641.9, 0.1);
}

static void
test_mean_of_3x3 (void)
{
  g_autoptr (GPtrArray) paths = NULL;
  goffset n_bytes = 0;

  if (tw_test_scale (10) < 10)
    {
      g_test_skip ("The whole game takes minutes under a sanitizer");
      return;
    }

  g_assert_cmpfloat_with_epsilon (find_mean_score ((TwSize){ 3, 3 }), 5468.5, 0.1);
  paths = list_cache ();
  for (guint i = 0; i < paths->len; i++)
    {
      GStatBuf status;

      g_assert_no_errno (g_stat (paths->pdata[i], &status));
      n_bytes += status.st_size;
    }
  g_assert_cmpint (n_bytes, >, 0);
  g_assert_cmpint (n_bytes, <=, MOST_CACHED_BYTES);
}

/* What the values after each new tile make of one move: a check that needs only the rules. */
static void
check_move (TwPerfectTables *tables, const TwGrid *grid, guint four_percent, TwDirection move)
{
  const TwPerfectPlay play = solve (tables, grid, four_percent);
  TwPosition after = { .grid = *grid };
  const gboolean is_legal = tw_2048_game.slide (&after, (TwMove){ move, 1 }, NULL);
  double points = (double) after.score;
  double chance = 0;

  for (guint cell = 0; is_legal && cell < tw_grid_count_cells (grid); cell++)
    for (guint8 tile = 1; tile <= 2 && after.grid.cells[cell] == 0; tile++)
      {
        const double share =
            get_tile_chance (tile, four_percent) / tw_grid_count_empty (&after.grid);
        TwGrid next = after.grid;
        TwPerfectPlay reply = { 0 };

        next.cells[cell] = tile;
        if (share > 0)
          reply = solve (tables, &next, four_percent);
        points += share * get_most (reply.points);
        chance += share * (tw_grid_get_highest (&next) > tw_grid_get_highest (grid)
                               ? 1
                               : get_most (reply.chances));
      }

  g_assert_cmpint (play.legal[move], ==, is_legal);
  g_assert_cmpfloat_with_epsilon (play.points[move], points, 1e-5 * (1 + points));
  g_assert_cmpfloat_with_epsilon (play.chances[move], chance, 1e-5);
}

static void
test_any_odds_and_position (void)
{
  static const char *const boards[] = {
    "2 0/0 2",
    "0 4 0/2 0 0",
    "2 0/0 0/8 8",
    "128 64 2 2/8 32 0 4",
    "65536 65536/2 0/0 0",
    "1024 4096 256/8192 2 2/512 4 0",
  };
  static const guint odds[] = { 0, USUAL_FOURS, 37, 100 };
  g_autoptr (TwPerfectTables) tables = open_tables ();

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    for (guint j = 0; j < G_N_ELEMENTS (odds); j++)
      for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
        {
          const TwGrid grid = tw_test_parse_grid (&tw_2048_game, boards[i]);

          check_move (tables, &grid, odds[j], move);
        }
}

/* Asks as a new run of the program would. */
static gboolean
is_cached (const TwGrid *grid)
{
  g_autoptr (TwPerfectTables) tables = open_tables ();

  return tw_perfect_tables_consult (tables, grid, USUAL_FOURS, &(TwPerfectPlay){ 0 });
}

static double
solve_anew (const TwGrid *grid)
{
  g_autoptr (TwPerfectTables) tables = open_tables ();
  const TwPerfectPlay play = solve (tables, grid, USUAL_FOURS);

  return get_most (play.points);
}

static void
test_damaged_cache (void)
{
  const TwGrid grid = tw_test_parse_grid (&tw_2048_game, EARLY_BOARD);
  const double points = solve_anew (&grid);

  for (gboolean is_cut = FALSE; is_cut <= TRUE; is_cut++)
    {
      g_autoptr (GPtrArray) paths = list_cache ();
      g_autofree char *contents = NULL;
      gsize length;

      g_assert_true (is_cached (&grid));
      g_assert_cmpuint (paths->len, ==, 1);
      g_assert_true (g_file_get_contents (paths->pdata[0], &contents, &length, NULL));
      contents[length - length / 3]++;
      g_assert_true (
          g_file_set_contents (paths->pdata[0], contents, (gssize) (length >> is_cut), NULL));

      g_assert_false (is_cached (&grid));
      g_assert_cmpfloat (solve_anew (&grid), ==, points);
    }
}

typedef struct
{
  TwPerfectTables *tables;
  TwGrid grid;
  GCancellable *cancellable;
} Build;

static gpointer
prepare (gpointer data)
{
  const Build *build = data;

  return GINT_TO_POINTER (
      tw_perfect_tables_prepare (build->tables, &build->grid, USUAL_FOURS, build->cancellable));
}

static void
test_hint_beside_a_build (void)
{
  g_autoptr (TwPerfectTables) tables = open_tables ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Build build = { tables, tw_test_parse_grid (&tw_2048_game, "2 0 0/0 0 0/0 0 2"), cancellable };
  GThread *thread = g_thread_new ("build", prepare, &build);
  g_autoptr (GPtrArray) paths = NULL;

  while (tw_perfect_tables_get_progress (tables) <= 0)
    g_thread_yield ();
  g_assert_false (
      tw_perfect_tables_consult (tables, &build.grid, USUAL_FOURS, &(TwPerfectPlay){ 0 }));

  g_cancellable_cancel (cancellable);
  g_assert_null (g_thread_join (thread));
  g_assert_cmpfloat (tw_perfect_tables_get_progress (tables), <, 0);
  paths = list_cache ();
  g_assert_cmpuint (paths->len, ==, 0);
}

/* Plays for points, which reaches the target no more often than playing for that would. */
static guint
count_wins (const TwOptions *options, guint n_games)
{
  const guint8 target = tw_game_fit_target (&tw_2048_game, options, 11);
  g_autoptr (TwPerfectTables) tables = open_tables ();
  guint n_wins = 0;

  for (guint seed = 0; seed < n_games; seed++)
    {
      TwPosition position = tw_game_deal (&tw_2048_game, options, seed);

      while (tw_2048_game.status (&position.grid) == TW_STATUS_PLAYING &&
             tw_grid_get_highest (&position.grid) < target)
        {
          const TwPerfectPlay play = solve (tables, &position.grid, options->variant);
          TwDirection move = 0;

          while (!play.legal[move] || play.points[move] < get_most (play.points))
            move++;
          tw_game_apply (&tw_2048_game, options, &position, (TwMove){ move, 1 }, NULL);
        }
      n_wins += tw_grid_get_highest (&position.grid) >= target;
    }

  return n_wins;
}

static void
test_lowered_targets (void)
{
  static const TwOptions cases[] = { { { 2, 2 }, 10 }, { { 3, 2 }, 10 },  { { 3, 2 }, 0 },
                                     { { 3, 2 }, 50 }, { { 3, 2 }, 100 }, { { 4, 2 }, 10 } };
  const guint n_games = 40;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpuint (count_wins (&cases[i], n_games), >=, n_games / 2);
}

static void
test_command_line (void)
{
  g_autoptr (GPtrArray) late =
      tw_test_run_cli_for_json ("hint --json --exact '8 2 2/32 4 4/1024 64 2'");
  g_autoptr (GPtrArray) before = tw_test_run_cli_for_json ("hint --json '" EARLY_BOARD "'");
  g_autoptr (GPtrArray) built = tw_test_run_cli_for_json ("hint --json --exact '" EARLY_BOARD "'");
  g_autoptr (GPtrArray) after = tw_test_run_cli_for_json ("hint --json '" EARLY_BOARD "'");
  JsonObject *values = json_object_get_object_member (late->pdata[0], "values");

  g_assert_cmpstr (json_object_get_string_member (late->pdata[0], "best"), ==, "left");
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (values, "left"), 1886, 1);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (values, "right"), 944, 1);

  g_assert_false (json_object_get_boolean_member (before->pdata[0], "exact"));
  g_assert_false (json_object_has_member (before->pdata[0], "chances"));
  g_assert_true (json_object_get_boolean_member (built->pdata[0], "exact"));
  g_assert_true (json_object_has_member (after->pdata[0], "chances"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/perfect/reference-values", test_reference_values);
  tw_test_add ("/perfect/any-odds-and-position", test_any_odds_and_position);
  tw_test_add ("/perfect/damaged-cache", test_damaged_cache);
  tw_test_add ("/perfect/hint-beside-a-build", test_hint_beside_a_build);
  tw_test_add ("/perfect/lowered-targets", test_lowered_targets);
  tw_test_add ("/perfect/command-line", test_command_line);
  tw_test_add ("/perfect/mean-of-4x2", test_mean_of_4x2);
  tw_test_add ("/perfect/mean-of-3x3", test_mean_of_3x3);
  return g_test_run ();
}
