#include "tw-test-engine.h"

#include "coach/2048/tw-weights-file.h"
#include "coach/2048/tw-wide-board.h"
#include "rules/tw-symmetry.h"

#include <glib/gstdio.h>
#include <math.h>

static const TwGrid midgame = { 4, 4, { 11, 9, 7, 3, 2, 4, 5, 1, 1, 2, 0, 0, 0, 1, 0, 0 } };

static void
assert_advice_is_sound (const TwGrid *grid, const Tw2048Advice *advice)
{
  g_assert_cmpint (advice->best < 0, ==, tw_2048_game.status (grid) == TW_STATUS_OVER);

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      TwPosition after;

      g_assert_cmpint (advice->legal[direction], ==, slide_by_rules (grid, direction, &after));
      g_assert_cmpint (advice->legal[direction], ==, advice->values[direction] > 0);
      g_assert_true (isfinite (advice->values[direction]));
      if (advice->best >= 0)
        g_assert_cmpfloat (advice->values[direction], <=, advice->values[advice->best]);
    }
}

static TwPosition
play (Tw2048Engine *engine, TwOptions options, guint64 seed, guint depth, guint max_moves)
{
  return play_from (engine, tw_game_deal (&tw_2048_game, &options, seed), options.variant, depth,
                    max_moves);
}

static guint64
measure_mean_score (TwOptions options, guint depth, guint n_games)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  guint64 sum = 0;

  for (guint seed = 0; seed < n_games; seed++)
    sum += play (engine, options, seed, depth, G_MAXUINT).score;

  g_assert_no_error (tw_2048_engine_get_problem (engine));
  return sum / n_games;
}

static void
assert_bitboard_follows_rules (const TwSlideTable *table, const TwGrid *grid)
{
  TwAfterstate after[TW_N_DIRECTIONS];

  tw_bitboard_slide (table, tw_bitboard_from_grid (grid), after);

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      TwPosition expected = { .grid = *grid };
      TwSteps steps = { 0 };
      gboolean passes_stage = FALSE;

      tw_2048_game.slide (&expected, (TwMove){ direction, 1 }, &steps);
      for (const TwStep *step = steps.items; step < steps.items + steps.count; step++)
        if (table->size.height == 4 && step->kind == TW_STEP_MERGE && step->value >= TW_BIG_TILE)
          {
            expected.score -= 1u << step->value;
            passes_stage |= step->value == TW_BIG_TILE;
          }

      g_assert_cmphex (after[direction].board, ==, tw_bitboard_from_grid (&expected.grid));
      g_assert_cmpuint (after[direction].gain, ==, expected.score);
      g_assert_cmpint (after[direction].passes_stage, ==, passes_stage);
    }
}

/* Every possible row, and then whole boards. */
static void
test_bitboard_moves (void)
{
  TwRandom random = { 1 };

  for (TwField field = TW_FIELD_3X3; field <= TW_FIELD_4X3; field++)
    {
      const TwSize size = tw_field_get_size (field);
      g_autofree TwSlideTable *table = tw_slide_table_new (size);

      for (guint row = 0; row < 1u << (4 * size.width); row++)
        {
          TwGrid grid = { size.width, size.height };

          for (guint cell = 0; cell < size.width; cell++)
            grid.cells[cell] = (row >> (4 * cell)) & 0xf;
          assert_bitboard_follows_rules (table, &grid);
        }

      for (guint i = 0; i < 20000; i++)
        {
          const TwGrid grid =
              make_random_grid (&random, size.width, size.height, TW_BITBOARD_TOP_TILE);

          assert_bitboard_follows_rules (table, &grid);
        }
    }
}

/* In hexadecimal a bitboard reads from its last cell to its first. */
static void
test_views (void)
{
  const TwView low = tw_view_of (0x120034009abc, 4);
  const TwView high = tw_view_of (0x120034009adf, 4);
  const TwView merging = tw_view_of (0x120034099abc, 4);

  g_assert_cmphex (low.board, ==, 0x120034009def);
  g_assert_cmphex (high.board, ==, low.board);
  g_assert_cmpuint (low.stage, ==, 8 + 4 + 2 + 1);
  g_assert_cmpuint (high.stage, ==, 64 + 16 + 2 + 1);
  g_assert_cmpuint (high.set, ==, low.set);

  g_assert_cmpuint (merging.stage, ==, low.stage + 1);
  g_assert_cmpuint (merging.set, ==, 0);
  g_assert_cmpuint (tw_view_of (0xff, 4).stage, ==, tw_view_of (0xf, 4).stage);
}

/* Returns in how many symmetries @cell falls on @shape. */
static guint
count_images (guint16 shape, guint cell)
{
  TwGrid grid = { 4, 4 };
  guint count = 0;

  grid.cells[cell] = 1;
  for (guint symmetry = 0; symmetry < TW_N_SYMMETRIES; symmetry++)
    {
      const TwGrid image = tw_symmetry_map_grid (symmetry, &grid);

      count += shape >> tw_grid_find (&image, 1) & 1;
    }

  return count;
}

/* Each tuple depends on the cells that are drawn for it, in every symmetry. */
static void
test_tuples (void)
{
  /* A bit for each cell. */
  static const guint16 shapes[TW_MAX_BANKS][TW_N_TUPLES] = {
    { 0x003f, 0x03f0, 0x0077, 0x0770 },
    { 0x027c, 0x0627, 0x01f8, 0x0713 },
  };
  TwFeatures empty;

  tw_features_init (&empty, (TwView){ .set = 1 }, TW_FIELD_4X4, TW_MAX_BANKS);
  g_assert_cmpuint (empty.count, ==, G_N_ELEMENTS (empty.indices));

  for (guint cell = 0; cell < 16; cell++)
    {
      guint n_readers[TW_MAX_BANKS][TW_N_TUPLES] = { 0 };
      TwFeatures features;

      tw_features_init (&features, (TwView){ (TwBitboard) 0xf << 4 * cell, .set = 1 }, TW_FIELD_4X4,
                        TW_MAX_BANKS);
      for (guint i = 0; i < features.count; i++)
        {
          const guint table = features.indices[i] >> TW_TUPLE_BITS;
          const int n_changed = __builtin_popcount (features.indices[i] ^ empty.indices[i]);

          g_assert_true (n_changed == 0 || n_changed == 4);
          n_readers[table / (TW_N_SETS * TW_N_TUPLES)][table % TW_N_TUPLES] += n_changed != 0;
        }

      for (guint bank = 0; bank < TW_MAX_BANKS; bank++)
        for (guint tuple = 0; tuple < TW_N_TUPLES; tuple++)
          g_assert_cmpuint (n_readers[bank][tuple], ==, count_images (shapes[bank][tuple], cell));
    }
}

static void
test_wide_board_moves (void)
{
  TwRandom random = { 2 };

  for (guint i = 0; i < 20000; i++)
    {
      const guint width = TW_MIN_SIDE + tw_random_below (&random, MAX_SIDE - 1);
      const guint height = TW_MIN_SIDE + tw_random_below (&random, MAX_SIDE - 1);
      const TwGrid grid = make_random_grid (&random, width, height, 47);
      const TwWideBoard rows = tw_wide_board_from_grid (&grid);
      TwWideBoard columns = tw_wide_board_transpose (&rows);
      TwWideBoard actual, expected;
      TwPosition after;
      guint64 gain = 0;

      /* Down is the one move that takes every step: transposing, reversing and sliding. */
      for (guint column = 0; column < width; column++)
        columns.lines[column] = tw_line_reverse (
            tw_line_slide (tw_line_reverse (columns.lines[column], height), &gain), height);

      slide_by_rules (&grid, TW_DIRECTION_DOWN, &after);
      actual = tw_wide_board_transpose (&columns);
      expected = tw_wide_board_from_grid (&after.grid);
      g_assert_cmpmem (&actual, sizeof actual, &expected, sizeof expected);
      g_assert_cmpuint (gain, ==, after.score);
    }
}

/* Depth 2 must be the mean, over the new tiles that the rules allow, of the best at depth 1. It
 * takes 3×3, whose values are plain points. */
static void
test_expectation (void)
{
  const TwGrid grid = { 3, 3, { 7, 5, 3, 2, 2, 1, 0, 1, 0 } };
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const guint four_percent = 30;
  TwPosition after;
  double sum = 0;
  guint n_empty = 0;

  g_assert_true (slide_by_rules (&grid, TW_DIRECTION_LEFT, &after));

  for (guint cell = 0; cell < tw_grid_count_cells (&grid); cell++)
    for (guint8 tile = 1; tile <= 2 && after.grid.cells[cell] == 0; tile++)
      {
        TwGrid next = after.grid;
        Tw2048Advice advice;

        next.cells[cell] = tile;
        advice = advise (engine, &next, four_percent, 1);
        sum += advice.values[advice.best] * (tile == 2 ? four_percent : 100 - four_percent) / 100;
        n_empty += tile == 1;
      }

  g_assert_cmpfloat_with_epsilon (advise (engine, &grid, four_percent, 2).values[TW_DIRECTION_LEFT],
                                  (double) after.score + sum / n_empty, 0.001);
}

/* The second engine has other boards, depths and odds in its memory, which must not show. */
static void
test_every_size (void)
{
  g_autoptr (Tw2048Engine) used = tw_2048_engine_new (get_weights_dir ());
  TwRandom random = { 3 };

  for (guint width = TW_MIN_SIDE; width <= MAX_SIDE; width++)
    for (guint height = TW_MIN_SIDE; height <= MAX_SIDE; height++)
      {
        g_autoptr (Tw2048Engine) fresh = tw_2048_engine_new (get_weights_dir ());

        for (guint i = 0; i < 12; i++)
          {
            const TwGrid grid = make_random_grid (&random, width, height, i % 2 == 0 ? 10 : 48);
            const guint four_percent = 10 * tw_random_below (&random, 11);
            const guint depth = 1 + i % 3;
            const Tw2048Advice timed = advise (used, &grid, (four_percent + 50) % 101, 0);
            const Tw2048Advice first = advise (fresh, &grid, four_percent, depth);
            const Tw2048Advice second = advise (used, &grid, four_percent, depth);

            assert_advice_is_sound (&grid, &timed);
            assert_advice_is_sound (&grid, &first);
            g_assert_cmpuint (first.depth, ==, depth);
            g_assert_cmpmem (first.values, sizeof first.values, second.values,
                             sizeof second.values);
          }
      }
}

static void
test_huge_tiles (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const TwGrid known = { 4, 4, { 15, 14, 13, 13, 2, 4, 5, 1, 1, 2 } };
  const TwGrid huge = { 4, 4, { 48, 47, 46, 46, 2, 4, 5, 1, 1, 2 } };
  const TwGrid gapless = { 4, 4, { 16, 15, 14, 13, 9, 10, 11, 12, 8, 7, 6, 5, 0, 2, 3, 4 } };
  const Tw2048Advice expected = advise (engine, &known, FOUR_PERCENT, 2);
  Tw2048Advice advice = advise (engine, &huge, FOUR_PERCENT, 2);

  g_assert_true (advice.in_points);
  g_assert_cmpmem (advice.values, sizeof advice.values, expected.values, sizeof expected.values);

  advice = advise (engine, &gapless, FOUR_PERCENT, 2);
  g_assert_true (advice.in_points);
  assert_advice_is_sound (&gapless, &advice);
}

static void
test_sure_loss (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const TwGrid grid = { 4, 4, { 3, 4, 5, 6, 7, 8, 9, 10, 3, 4, 5, 6, 0, 9, 10, 11 } };
  const Tw2048Advice advice = advise (engine, &grid, FOUR_PERCENT, 2);

  assert_advice_is_sound (&grid, &advice);
  g_assert_true (advice.legal[TW_DIRECTION_LEFT]);
  g_assert_cmpfloat (advice.values[TW_DIRECTION_LEFT], <, 0.001);
}

/* The bounds lie well below the measured means, so that retrained weights pass too. */
static void
test_network_strength (void)
{
  g_assert_cmpuint (measure_mean_score ((TwOptions){ { 4, 4 }, FOUR_PERCENT }, 1, 30), >, 130000);
  g_assert_cmpuint (measure_mean_score ((TwOptions){ { 4, 4 }, FOUR_PERCENT }, 2, 3), >, 150000);
  g_assert_cmpuint (measure_mean_score ((TwOptions){ { 4, 4 }, 50 }, 2, 10), >, 70000);
  g_assert_cmpuint (measure_mean_score ((TwOptions){ { 4, 4 }, 100 }, 2, 3), >, 50000);
  g_assert_cmpuint (measure_mean_score ((TwOptions){ { 3, 3 }, FOUR_PERCENT }, 2, 100), >, 4200);
}

static void
test_general_strength (void)
{
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
  const TwSize sizes[] = { { 5, 5 }, { 4, 6 }, { 8, 3 } };
  const guint n_moves = 4000;

  /* Random moves last some hundreds on these. */
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    g_assert_cmpuint (play (engine, (TwOptions){ sizes[i], FOUR_PERCENT }, 1, 2, n_moves).moves, ==,
                      n_moves);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* Left alone, these searches would never end. */
static void
test_cancel (void)
{
  const TwGrid grids[] = { midgame, { 6, 6, { 3, 2, 1 } } };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (get_weights_dir ());
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      const Tw2048Advice before = advise (engine, &grids[i], FOUR_PERCENT, 3);
      GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);
      Tw2048Advice advice;

      g_assert_false (tw_2048_engine_advise (engine, &grids[i], FOUR_PERCENT,
                                             (Tw2048Limits){ G_MAXUINT, 0 }, cancellable, &advice));
      g_thread_join (thread);
      g_assert_false (tw_2048_engine_choose (engine, &grids[i], FOUR_PERCENT,
                                             (Tw2048Limits){ 0, G_MAXINT64 }, cancellable,
                                             &advice.best));
      g_assert_false (tw_2048_engine_assess_risk (engine, &grids[i], FOUR_PERCENT, 64, cancellable,
                                                  &(Tw2048Risk){ 0 }));

      advice = advise (engine, &grids[i], FOUR_PERCENT, 3);
      g_assert_cmpmem (advice.values, sizeof advice.values, before.values, sizeof before.values);
    }
}

/* Offers @contents as the 4×4 weights, or no file if that is NULL. */
static void
assert_weights_are_refused (const char *contents, gsize size, const char *cause)
{
  g_autofree char *directory = g_dir_make_tmp ("tilewise-weights-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (directory, "4x4.weights", NULL);
  g_autoptr (Tw2048Engine) engine = tw_2048_engine_new (directory);
  const GError *problem;
  Tw2048Advice advice;

  if (contents != NULL)
    g_assert_true (g_file_set_contents (path, contents, (gssize) size, NULL));

  g_assert_no_error (tw_2048_engine_get_problem (engine));
  advice = advise (engine, &midgame, FOUR_PERCENT, 2);
  assert_advice_is_sound (&midgame, &advice);
  g_assert_false (advice.in_points);

  problem = tw_2048_engine_get_problem (engine);
  g_assert_nonnull (problem);
  g_assert_nonnull (strstr (problem->message, path));
  g_assert_nonnull (strstr (problem->message, cause));

  g_remove (path);
  g_rmdir (directory);
}

static void
assert_forgery_is_refused (TwWeightsFront *file, gsize size)
{
  file->header.checksum = GUINT64_TO_LE (tw_weights_file_checksum ((guint8 *) file, size));
  assert_weights_are_refused ((char *) file, size, "damaged");
}

static void
test_bad_weights (void)
{
  g_autofree char *path = g_build_filename (get_weights_dir (), "3x3.weights", NULL);
  g_autofree char *contents = NULL;
  const TwBlock stray_block = { .step = 0, .payload = { 0xff, 0xff, 0xff } };
  TwWeightsHeader *header;
  TwWeightsFront *front;
  TwWeightsPage *pages;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  front = (gpointer) contents;
  header = &front->header;
  pages = (gpointer) (contents + TW_WEIGHTS_FRONT_SIZE (1));

  assert_weights_are_refused (NULL, 0, "missing");
  assert_weights_are_refused ("", 0, "not a weights file");
  assert_weights_are_refused (contents + 1, size - 1, "not a weights file");
  assert_weights_are_refused (contents, sizeof *header, "wrong length");
  assert_weights_are_refused (contents, size - 1, "wrong length");
  assert_weights_are_refused (contents, size, "another board size");

  /* Only 4×4 has the tuples for a second bank, and it would need a longer directory. */
  header->n_further_banks = GUINT32_TO_LE (1);
  assert_weights_are_refused (contents, size, "not a weights file");
  header->field = GUINT32_TO_LE (TW_FIELD_4X4);
  assert_weights_are_refused (contents, size, "wrong length");
  header->n_further_banks = 0;
  header->field = GUINT32_TO_LE (TW_FIELD_3X3);

  contents[size - 1] ^= 1;
  assert_weights_are_refused (contents, size, "damaged");
  contents[size - 1] ^= 1;

  /* References that lead outside the file, under a checksum that fits. */
  header->field = GUINT32_TO_LE (TW_FIELD_4X4);
  pages[0].groups[0] = (TwWeightsGroup){ .kept = 1, .numbers = G_MAXUINT32 };
  assert_forgery_is_refused (front, size);

  pages[0].groups[0] = (TwWeightsGroup){ 0 };
  front->directory[TW_BANK_PAGES - 1] ^= G_MAXUINT32;
  assert_forgery_is_refused (front, size);

  front->directory[TW_BANK_PAGES - 1] ^= G_MAXUINT32;
  memcpy (contents + size - sizeof stray_block, &stray_block, sizeof stray_block);
  assert_forgery_is_refused (front, size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/2048-engine/bitboard-moves", test_bitboard_moves);
  g_test_add_func ("/2048-engine/views", test_views);
  g_test_add_func ("/2048-engine/tuples", test_tuples);
  g_test_add_func ("/2048-engine/wide-board-moves", test_wide_board_moves);
  g_test_add_func ("/2048-engine/expectation", test_expectation);
  g_test_add_func ("/2048-engine/every-size", test_every_size);
  g_test_add_func ("/2048-engine/huge-tiles", test_huge_tiles);
  g_test_add_func ("/2048-engine/sure-loss", test_sure_loss);
  g_test_add_func ("/2048-engine/network-strength", test_network_strength);
  g_test_add_func ("/2048-engine/general-strength", test_general_strength);
  g_test_add_func ("/2048-engine/cancel", test_cancel);
  g_test_add_func ("/2048-engine/bad-weights", test_bad_weights);

  return g_test_run ();
}
