#include "rules/tw-format.h"
#include "tw-test.h"

static void
test_boards (void)
{
  const TwGrid grid = tw_test_parse_grid (&tw_2048_game, "2 0 16 / 0  4 0");
  const TwGrid expected = { 3, 2, { 1, 0, 4, 0, 2, 0 } };

  g_assert_cmpmem (&grid, sizeof grid, &expected, sizeof expected);
  tw_assert_grid (&tw_2048_game, &grid, "2 0 16/0 4 0");
}

static void
test_bad_boards (void)
{
  static const struct
  {
    TwGameId game;
    const char *text;
    const char *cause;
  } cases[] = {
    { TW_GAME_2048, "", "empty" },
    { TW_GAME_2048, "0 0/0 0", "empty" },
    { TW_GAME_2048, "2 3/0 0", "3 is not a tile" },
    { TW_GAME_2048, "2 1/0 0", "1 is not a tile" },
    { TW_GAME_2048, "2 -2/0 0", "“-2” is not a whole number" },
    { TW_GAME_2048, "2 %s/0 0", "“%s” is not a whole number" },
    { TW_GAME_2048, "2 99999999999999999999/0 0", "too large" },
    { TW_GAME_2048, "2 562949953421312/0 0", "larger than 2^48" },
    { TW_GAME_2048, "2 2/0 0 0", "2 in row 1, but 3 in row 2" },
    { TW_GAME_2048, "2 2 2 2", "4×1" },
    { TW_GAME_2048, "2 0 0 0 0 0 0 0 0/2 0 0 0 0 0 0 0 0", "from 2 to 8" },
    { TW_GAME_2048, "2,4/2,4", "“2,4” is not a whole number" },
    { TW_GAME_PUZZLE, "2 1 3/4 5 6/7 8 0", "cannot be solved" },
    { TW_GAME_PUZZLE, "2 1/3 0", "only with the gap first" },
    { TW_GAME_PUZZLE, "1 1/3 0", "Tile 1 is on the board twice" },
    { TW_GAME_PUZZLE, "1 0/3 0", "more than one gap" },
    { TW_GAME_PUZZLE, "1 2/3 4", "4 is too high" },
    { TW_GAME_PUZZLE, "1 2/259 0", "259 is too high" },
  };
  g_autofree char *endless = g_strnfill (100000, '2');
  GError *error = NULL;
  TwGrid grid;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_false (
          tw_grid_parse_start (tw_game_get (cases[i].game), 0, cases[i].text, &grid, &error));
      tw_assert_refused (&error, cases[i].cause);
    }
  g_assert_false (tw_grid_parse (&tw_2048_game, endless, &grid, &error));
  tw_assert_refused (&error, "too long");
}

static void
test_sizes (void)
{
  static const char *const good[] = { "5x3", "5X3", "5×3" };
  static const char *const bad[] = { "", "x", "4x", "x4", "4x4x4", "-4", "1", "9", "4x260", "4.0" };
  TwSize size;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (tw_size_parse (&tw_2048_game, good[i], &size, NULL));
      g_assert_true (tw_size_equal (size, (TwSize){ 5, 3 }));
    }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (tw_size_parse (&tw_2048_game, bad[i], &size, NULL));

  g_assert_true (tw_size_parse (&tw_puzzle_game, "10", &size, NULL));
  g_assert_true (tw_size_equal (size, (TwSize){ 10, 10 }));
}

static void
test_targets (void)
{
  static const char *const bad[] = { "", "1", "16", "100", "2147483648", "never" };
  guint8 target;

  g_assert_true (tw_target_parse ("32", &target, NULL));
  g_assert_cmpuint (target, ==, 5);
  g_assert_true (tw_target_parse ("1073741824", &target, NULL));
  g_assert_cmpuint (target, ==, 30);
  g_assert_true (tw_target_parse ("Endless", &target, NULL));
  g_assert_cmpuint (target, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (tw_target_parse (bad[i], &target, NULL));
}

/* Takes @text. */
static void
assert_worded (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_wording (void)
{
  const TwPosition position = { .moves = 1, .score = 12 };

  assert_worded (tw_format_duration (67259, FALSE), "1:07");
  assert_worded (tw_format_duration (59999, TRUE), "59.999");
  assert_worded (tw_format_duration (3661000, FALSE), "1:01:01");
  assert_worded (tw_format_progress (&tw_2048_game, &position, 0), "12 points · 1 move");
  assert_worded (tw_format_progress (&tw_puzzle_game, &position, 5000), "1 move · 5.000");
  assert_worded (tw_marks_describe (TW_MARK_UNDO | TW_MARK_IMPORTED), "undo, imported");
  assert_worded (tw_excerpt ("two\nlines"), "two lines");
  assert_worded (tw_excerpt ("abcdefghijklmnopqrstuvwxyz"), "abcdefghijklmnopqrstuvwx…");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/notation/boards", test_boards);
  tw_test_add ("/notation/bad-boards", test_bad_boards);
  tw_test_add ("/notation/sizes", test_sizes);
  tw_test_add ("/notation/targets", test_targets);
  tw_test_add ("/notation/wording", test_wording);
  return g_test_run ();
}
