#include "coach/puzzle/tw-pattern-builder.h"
#include "coach/puzzle/tw-pattern-cache.h"
#include "coach/puzzle/tw-puzzle-solver.h"
#include "coach/puzzle/tw-puzzle-tables-private.h"
#include "tw-test.h"

#define FOUR_BY_FOUR ((TwSize){ 4, 4 })
#define VERY_HARD_BOARD "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1"
#define VERY_HARD_LENGTH 80
#define CACHE_FILE "puzzle-4x4.patterns"
#define NO_LIMIT 0
#define NO_TIME 1
#define A_DAY G_TIME_SPAN_DAY

/* A clock that advances whenever it is read, so that limits mean the same on every machine. */
#define TICK_US 100

static _Thread_local gint64 ticks_us;
static _Thread_local gint64 cancel_at_us;
static _Thread_local GCancellable *to_cancel;

static gint64
tick (void)
{
  ticks_us += TICK_US;
  if (to_cancel != NULL && ticks_us >= cancel_at_us)
    g_cancellable_cancel (to_cancel);
  return ticks_us;
}

typedef struct
{
  guint length;
  gboolean optimal;
} Answer;

static TwPuzzleTables *
tables_new (void)
{
  return tw_puzzle_tables_new (g_get_user_cache_dir ());
}

static TwGrid
deal (TwSize size, guint64 seed)
{
  return tw_game_deal (&tw_puzzle_game, &(TwOptions){ size, TW_SHUFFLE_FULL }, seed).grid;
}

static gboolean
slide (TwGrid *grid, TwDirection direction)
{
  TwPosition position = { .grid = *grid };
  const gboolean moved = tw_puzzle_game.slide (&position, (TwMove){ direction, 1 }, NULL);

  *grid = position.grid;
  return moved;
}

static GHashTable *
board_set_new (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

/* Returns whether @grid is new. */
static gboolean
board_set_add (GHashTable *set, const TwGrid *grid)
{
  return g_hash_table_add (set, g_bytes_new (grid->cells, tw_grid_count_cells (grid)));
}

/* The plan must not come to any board twice, or hints could go round in circles. */
static void
assert_solves (TwGrid grid, const GByteArray *plan)
{
  g_autoptr (GHashTable) seen = board_set_new ();

  g_assert_nonnull (plan);
  board_set_add (seen, &grid);
  for (guint i = 0; i < plan->len; i++)
    {
      g_assert_cmpuint (plan->data[i], <, TW_N_DIRECTIONS);
      g_assert_true (slide (&grid, plan->data[i]));
      g_assert_true (board_set_add (seen, &grid));
    }
  g_assert_cmpint (tw_puzzle_game.status (&grid), ==, TW_STATUS_SOLVED);
}

/* Solves by the ticking clock, and replays the plan. */
static Answer
solve (TwPuzzleTables *tables, TwGrid grid, gint64 time_us)
{
  gboolean optimal;
  g_autoptr (GByteArray) plan =
      tw_puzzle_solve_with_clock (tables, &grid, tick, time_us, NULL, &optimal);

  assert_solves (grid, plan);
  return (Answer){ plan->len, optimal };
}

static void
assert_shortest (TwPuzzleTables *tables, TwGrid grid, guint length)
{
  const Answer answer = solve (tables, grid, A_DAY);

  g_assert_cmpuint (answer.length, ==, length);
  g_assert_true (answer.optimal);
}

static void
test_every_size (void)
{
  g_autoptr (TwPuzzleTables) tables = tables_new ();

  for (guint8 width = TW_MIN_SIDE; width <= TW_MAX_SIDE; width++)
    for (guint8 height = TW_MIN_SIDE; height <= TW_MAX_SIDE; height++)
      {
        const TwSize size = { width, height };

        assert_shortest (tables, tw_puzzle_get_goal (size), 0);
        for (guint seed = 0; seed < 3; seed++)
          solve (tables, deal (size, seed), NO_TIME);
        solve (tables, deal (size, 3), 20 * G_TIME_SPAN_MILLISECOND);
      }
}

typedef struct
{
  TwGrid grid;
  guint distance;
} Reached;

/* Returns boards in the order of their distance from the goal: all, or the first @limit. */
static GArray *
search_exhaustively (TwSize size, guint limit)
{
  g_autoptr (GHashTable) seen = board_set_new ();
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (Reached));
  const Reached goal = { tw_puzzle_get_goal (size), 0 };

  g_array_append_val (boards, goal);
  board_set_add (seen, &goal.grid);

  for (guint i = 0; i < boards->len && boards->len < limit; i++)
    for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
      {
        Reached next = g_array_index (boards, Reached, i);

        next.distance++;
        if (slide (&next.grid, direction) && board_set_add (seen, &next.grid))
          g_array_append_val (boards, next);
      }
  return boards;
}

/* Checks about @n_samples of @boards, from the furthest on. */
static void
compare_with_exhaustive (TwPuzzleTables *tables, const GArray *boards, guint n_samples)
{
  for (int i = (int) boards->len - 1; i >= 0; i -= (int) MAX (boards->len / n_samples, 1))
    {
      const Reached *board = &g_array_index (boards, Reached, i);
      const Answer hurried = solve (tables, board->grid, NO_TIME);

      assert_shortest (tables, board->grid, board->distance);
      g_assert_true (!hurried.optimal || hurried.length == board->distance);
    }
}

static void
test_small_boards (void)
{
  static const struct
  {
    TwSize size;
    guint longest;
  } cases[] = {
    { { 2, 2 }, 6 },  { { 2, 3 }, 21 }, { { 3, 2 }, 21 },
    { { 2, 4 }, 36 }, { { 4, 2 }, 36 }, { { 3, 3 }, 31 },
  };
  g_autoptr (TwPuzzleTables) tables = tables_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) boards = search_exhaustively (cases[i].size, G_MAXUINT);

      g_assert_cmpuint (g_array_index (boards, Reached, boards->len - 1).distance, ==,
                        cases[i].longest);
      compare_with_exhaustive (tables, boards, 1000);
    }
}

static void
test_near_the_goal (void)
{
  static const TwSize sizes[] = { { 2, 5 }, { 5, 2 }, { 2, 6 }, { 6, 2 },  { 3, 4 },  { 4, 3 },
                                  { 2, 7 }, { 7, 2 }, { 3, 5 }, { 5, 3 },  { 2, 8 },  { 8, 2 },
                                  { 4, 4 }, { 5, 5 }, { 7, 4 }, { 2, 10 }, { 10, 10 } };
  g_autoptr (TwPuzzleTables) tables = tables_new ();

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GArray) boards = search_exhaustively (sizes[i], 30000);

      compare_with_exhaustive (tables, boards, 100);
    }
}

static TwGrid
transpose (TwGrid grid)
{
  TwGrid image = { .width = grid.height, .height = grid.width };
  guint8 image_of[TW_MAX_CELLS];

  for (guint cell = 0; cell < tw_grid_count_cells (&grid); cell++)
    image_of[cell] = (guint8) (cell % grid.width * image.width + cell / grid.width);
  for (guint cell = 0; cell < tw_grid_count_cells (&grid); cell++)
    if (grid.cells[cell] != 0)
      image.cells[image_of[cell]] = (guint8) (image_of[grid.cells[cell] - 1] + 1);
  return image;
}

/* Too deep for an exhaustive search here, but a board and its transpose, which have separate
 * tables, must agree. */
static void
test_twelve_cells (void)
{
  static const char *const boards[] = { "0 11 10 9 8 7/6 5 4 3 2 1", "0 11 10 9/8 7 6 5/4 3 1 2" };
  g_autoptr (TwPuzzleTables) tables = tables_new ();

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      const TwGrid grid = tw_test_parse_grid (&tw_puzzle_game, boards[i]);
      const Answer answer = solve (tables, grid, NO_LIMIT);

      g_assert_true (answer.optimal);
      assert_shortest (tables, transpose (grid), answer.length);
    }
}

static void
test_time_shortens (void)
{
  static const struct
  {
    TwSize size;
    guint most;
  } cases[] = { { { 5, 5 }, 150 }, { { 7, 7 }, 520 }, { { 10, 10 }, 1700 } };
  g_autoptr (TwPuzzleTables) tables = tables_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const TwGrid grid = deal (cases[i].size, 1);
      const Answer patient = solve (tables, grid, 200 * G_TIME_SPAN_MILLISECOND);

      g_assert_cmpuint (patient.length, <=, cases[i].most);
      g_assert_cmpuint (patient.length, <, solve (tables, grid, NO_TIME).length);
      g_assert_false (patient.optimal);
    }
}

static void
assert_very_hard_board_is_answered (TwPuzzleTables *tables)
{
  const gint64 limit = 100 * G_TIME_SPAN_MILLISECOND;
  const gint64 start = ticks_us;
  const Answer answer =
      solve (tables, tw_test_parse_grid (&tw_puzzle_game, VERY_HARD_BOARD), limit);

  g_assert_cmpint (ticks_us - start, <=, limit);
  g_assert_cmpuint (answer.length, >=, VERY_HARD_LENGTH);
  g_assert_cmpuint (answer.length, <=, VERY_HARD_LENGTH + 10);
  g_assert_false (answer.optimal);
}

static void
test_without_tables (void)
{
  g_autoptr (TwPuzzleTables) tables = tables_new ();

  assert_very_hard_board_is_answered (tables);

  g_assert_true (tw_puzzle_tables_are_missing (tables, FOUR_BY_FOUR));
  g_assert_false (tw_puzzle_tables_are_missing (tables, (TwSize){ 5, 5 }));
  g_assert_false (tw_puzzle_tables_are_missing (tables, (TwSize){ 3, 3 }));
  g_assert_cmpfloat (tw_puzzle_tables_get_progress (tables), ==, 0);
  g_assert_false (tw_test_exists (g_get_user_cache_dir ()));
}

static void
test_cancel (void)
{
  const TwGrid grids[] = { tw_test_parse_grid (&tw_puzzle_game, VERY_HARD_BOARD),
                           deal ((TwSize){ 10, 10 }, 1) };
  g_autoptr (TwPuzzleTables) tables = tables_new ();

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    for (gint64 delay = TICK_US; delay < G_TIME_SPAN_SECOND / 10; delay *= 3)
      {
        g_autoptr (GCancellable) cancellable = g_cancellable_new ();

        to_cancel = cancellable;
        cancel_at_us = ticks_us + delay;
        g_assert_null (tw_puzzle_solve_with_clock (tables, &grids[i], tick, G_TIME_SPAN_SECOND,
                                                   cancellable, NULL));
        g_assert_cmpint ((ticks_us - cancel_at_us) / TICK_US, <, 20);
        to_cancel = NULL;
      }
}

static gpointer
solve_in_thread (gpointer tables)
{
  const TwGrid grid = deal ((TwSize){ 4, 3 }, 1);

  return tw_puzzle_solve (tables, &grid, NO_LIMIT, NULL, NULL);
}

static void
test_threads (void)
{
  g_autoptr (TwPuzzleTables) tables = tables_new ();
  const TwGrid grid = deal ((TwSize){ 4, 3 }, 1);
  GThread *threads[4];

  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("solver", solve_in_thread, tables);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    {
      g_autoptr (GByteArray) plan = g_thread_join (threads[i]);

      assert_solves (grid, plan);
      assert_shortest (tables, grid, plan->len);
    }
}

/* The cache */

static void
write_bytes (const char *path, const char *contents, gsize length)
{
  g_assert_true (g_file_set_contents_full (path, contents, (gssize) length,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

/* The file format serves any layout, so a quick one stands in for the real one. */
static void
test_cache_file (void)
{
  const TwPatternLayout *layout = tw_pattern_layout_find (FOUR_BY_FOUR, TW_GRADE_QUICK);
  const TwPatternLayout other = { layout->size, layout->grade, "aaaa bbbb cccc ddd" };
  const TwBudget budget = tw_budget_start_endless (NULL);
  g_autoptr (TwPatterns) built = tw_patterns_build (layout, &budget, NULL);
  g_autoptr (TwPatterns) loaded = NULL;
  g_autofree char *path = tw_test_get_path ("new/folder/patterns");
  g_autofree char *contents = NULL;
  gsize length;

  g_assert_null (tw_patterns_load (layout, path));
  g_assert_true (tw_patterns_save (built, path, NULL));
  g_assert_null (tw_patterns_load (&other, path));
  loaded = tw_patterns_load (layout, path);
  g_assert_nonnull (loaded);
  g_assert_cmpmem (g_bytes_get_data (loaded->entries, NULL), (int) loaded->n_bytes,
                   g_bytes_get_data (built->entries, NULL), (int) built->n_bytes);

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  for (gsize from_end = 1; from_end <= length; from_end = from_end * 3 / 2 + 1)
    {
      write_bytes (path, contents, length - from_end);
      g_assert_null (tw_patterns_load (layout, path));

      contents[length - from_end] ^= 1;
      write_bytes (path, contents, length);
      g_assert_null (tw_patterns_load (layout, path));
      contents[length - from_end] ^= 1;
    }

  write_bytes (path, "", 0);
  g_assert_null (tw_patterns_load (layout, path));
}

typedef struct
{
  TwPuzzleTables *tables;
  GCancellable *cancellable;
} Preparation;

static gpointer
prepare_in_thread (gpointer data)
{
  const Preparation *preparation = data;

  return GINT_TO_POINTER (tw_puzzle_tables_prepare (preparation->tables, preparation->cancellable));
}

/* Returns once the build is under way. */
static GThread *
start_preparing (Preparation *preparation)
{
  GThread *thread = g_thread_new ("builder", prepare_in_thread, preparation);

  while (tw_puzzle_tables_get_progress (preparation->tables) == 0)
    g_usleep (G_TIME_SPAN_MILLISECOND);
  return thread;
}

static void
test_cancel_preparing (void)
{
  g_autoptr (TwPuzzleTables) tables = tables_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GCancellable) impatient = g_cancellable_new ();
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), CACHE_FILE, NULL);
  Preparation preparation = { tables, cancellable };
  GThread *thread;

  /* A damaged cache counts as none, so the build starts. */
  tw_test_write (path, "damaged");
  thread = start_preparing (&preparation);

  /* Neither of these waits for it. */
  g_cancellable_cancel (impatient);
  g_assert_false (tw_puzzle_tables_prepare (tables, impatient));
  solve (tables, deal (FOUR_BY_FOUR, 1), NO_TIME);

  g_cancellable_cancel (cancellable);
  g_assert_null (g_thread_join (thread));
  g_assert_true (tw_puzzle_tables_are_missing (tables, FOUR_BY_FOUR));
  g_assert_cmpfloat (tw_puzzle_tables_get_progress (tables), ==, 0);
  tw_assert_file (path, "damaged");
}

/* Builds the real tables once for all tests, where they cannot be cached: a file is in the way of
 * the folder, which stops root too. */
static TwPuzzleTables *prepared;

static TwPuzzleTables *
get_prepared_tables (void)
{
  g_autofree char *folder = tw_test_get_path ("file/cache");
  Preparation preparation = { 0 };
  GThread *thread;

  if (prepared != NULL)
    return prepared;

  tw_test_write ("file", "");
  preparation.tables = prepared = tw_puzzle_tables_new (folder);
  thread = start_preparing (&preparation);

  g_assert_true (tw_puzzle_tables_prepare (prepared, NULL));
  g_assert_cmpfloat (tw_puzzle_tables_get_progress (prepared), ==, 1);
  g_assert_nonnull (g_thread_join (thread));
  g_assert_false (tw_test_exists (folder));
  return prepared;
}

static void
test_unwritable_cache (void)
{
  TwPuzzleTables *tables = get_prepared_tables ();
  g_autoptr (GArray) boards = search_exhaustively (FOUR_BY_FOUR, 30000);

  g_assert_false (tw_puzzle_tables_are_missing (tables, FOUR_BY_FOUR));
  compare_with_exhaustive (tables, boards, 200);
  assert_very_hard_board_is_answered (tables);
}

static void
test_damaged_cache (void)
{
  const TwBudget budget = tw_budget_start_endless (NULL);
  const TwPatterns *patterns =
      tw_puzzle_tables_get_patterns (get_prepared_tables (), FOUR_BY_FOUR, TW_GRADE_QUICK, &budget);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), CACHE_FILE, NULL);
  g_autoptr (TwPuzzleTables) tables = tables_new ();
  const TwGrid grid = deal (FOUR_BY_FOUR, 1);

  tw_test_write (path, "damaged");
  g_assert_true (tw_puzzle_tables_are_missing (tables, FOUR_BY_FOUR));

  /* As if another process had rebuilt it. */
  g_assert_true (tw_patterns_save (patterns, path, NULL));
  assert_shortest (tables, grid, solve (get_prepared_tables (), grid, NO_LIMIT).length);
  g_assert_cmpfloat (tw_puzzle_tables_get_progress (tables), ==, 1);
  g_assert_false (tw_puzzle_tables_are_missing (tables, FOUR_BY_FOUR));
}

static void
test_korf (void)
{
  g_autofree char *path = tw_test_get_reference ("korf100.tsv");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (path == NULL)
    return;

  text = tw_test_read (path);
  lines = g_strsplit (text, "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 100);

  for (guint i = 1; i <= 100; i += 4)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);

      assert_shortest (get_prepared_tables (), tw_test_parse_grid (&tw_puzzle_game, fields[1]),
                       (guint) g_ascii_strtoull (fields[2], NULL, 10));
    }
}

int
main (int argc, char **argv)
{
  int status;

  tw_test_init (&argc, &argv);
  tw_test_add ("/puzzle-solver/every-size", test_every_size);
  tw_test_add ("/puzzle-solver/small-boards", test_small_boards);
  tw_test_add ("/puzzle-solver/near-the-goal", test_near_the_goal);
  tw_test_add ("/puzzle-solver/twelve-cells", test_twelve_cells);
  tw_test_add ("/puzzle-solver/time-shortens", test_time_shortens);
  tw_test_add ("/puzzle-solver/without-tables", test_without_tables);
  tw_test_add ("/puzzle-solver/cancel", test_cancel);
  tw_test_add ("/puzzle-solver/threads", test_threads);
  tw_test_add ("/puzzle-solver/cache-file", test_cache_file);
  tw_test_add ("/puzzle-solver/cancel-preparing", test_cancel_preparing);
  tw_test_add ("/puzzle-solver/unwritable-cache", test_unwritable_cache);
  tw_test_add ("/puzzle-solver/damaged-cache", test_damaged_cache);
  tw_test_add ("/puzzle-solver/korf", test_korf);

  status = g_test_run ();
  g_clear_pointer (&prepared, tw_puzzle_tables_free);
  return status;
}
