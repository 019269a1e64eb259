#include "tw-test-session.h"

#include "rules/tw-puzzle-lines.h"

static void
test_target (void)
{
  static const int cases[][2] = { { 0, 0 }, { 1, 5 }, { 32, 5 }, { 1000, 10 }, { 1 << 30, 30 } };
  g_autoptr (GSettings) outside = tw_test_reset_settings ();
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);

  g_assert_cmpuint (tw_settings_get_target (settings), ==, 11);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_settings_set_int (outside, "target-value", cases[i][0]);
      g_assert_cmpint (tw_settings_get_target (settings), ==, cases[i][1]);
    }
  tw_settings_set_target (settings, 12);
  g_assert_cmpint (g_settings_get_int (outside, "target-value"), ==, 4096);
}

static void
test_sizes (void)
{
  g_autoptr (GSettings) outside = tw_test_reset_settings ();
  TwSettings *settings = tw_settings_new (NULL);
  guint n_changes = 0;

  tw_test_count_signal (settings, "size-changed", &n_changes);
  g_settings_set_int (outside, "board-size", 4);
  tw_settings_set_size (settings, &tw_2048_game, (TwSize){ 5, 3 });
  tw_settings_set_size (settings, &tw_2048_game, (TwSize){ 2, 2 });
  g_assert_cmpuint (n_changes, ==, 0);

  tw_settings_set_size (settings, &tw_2048_game, (TwSize){ 6, 6 });
  g_assert_cmpint (g_settings_get_int (outside, "board-size"), ==, 6);
  g_settings_set (outside, "puzzle-size", "(ii)", -1, 300);
  g_assert_true (
      tw_size_equal (tw_settings_get_options (settings, &tw_puzzle_game).size, (TwSize){ 2, 10 }));
  g_assert_cmpuint (n_changes, ==, 2);
  tw_test_finalize (settings);
}

static const char *const flag_keys[TW_N_FLAGS] = {
  [TW_FLAG_BARE_KEYS] = "bare-keys",
  [TW_FLAG_ENTER_QUITS] = "enter-quits",
  [TW_FLAG_INVERT_KEYS] = "puzzle-invert-keys",
  [TW_FLAG_HOVER_MOVES] = "puzzle-hover-moves",
  [TW_FLAG_ALLOW_UNDO] = "allow-undo",
  [TW_FLAG_WATCH_MOVES] = "watch-moves",
  [TW_FLAG_SHOW_MOVES] = "show-moves",
  [TW_FLAG_SHOW_TIMED_MOVES] = "puzzle-show-moves",
  [TW_FLAG_SHOW_CLOCK] = "show-timer",
  [TW_FLAG_SHOW_TIMER] = "puzzle-show-timer",
  [TW_FLAG_SHOW_SERIES] = "puzzle-show-series",
  [TW_FLAG_COLOR_LINES] = "puzzle-color-lines",
  [TW_FLAG_NUMBER_BADGES] = "puzzle-number-badges",
  [TW_FLAG_FAINT_PICTURE] = "puzzle-faint-picture",
  [TW_FLAG_IMPORT_OFFERED] = "import-offered",
  [TW_FLAG_WINDOW_MAXIMIZED] = "window-maximized",
};

/* What each key is set to here is not its default. */
static const struct
{
  TwValue key;
  const char *name;
  const char *stored;
  guint value;
} values[] = {
  { TW_VALUE_FOUR_CHANCE, "four-chance", "35", 35 },
  { TW_VALUE_SHUFFLE, "puzzle-shuffle", "'easy'", TW_SHUFFLE_EASY },
  { TW_VALUE_SHUFFLE, "puzzle-shuffle", "'medium'", TW_SHUFFLE_MEDIUM },
  { TW_VALUE_SOLVE_ORDER, "puzzle-solve-order", "'rows'", TW_SOLVE_BY_ROWS },
  { TW_VALUE_PALETTE, "palette", "'muted'", TW_PALETTE_MUTED },
  { TW_VALUE_PALETTE, "palette", "'color-blind'", TW_PALETTE_COLOR_BLIND },
  { TW_VALUE_STYLE, "style", "'light'", TW_STYLE_LIGHT },
  { TW_VALUE_STYLE, "style", "'dark'", TW_STYLE_DARK },
  { TW_VALUE_ANIMATION_SPEED, "animation-speed", "'off'", TW_ANIMATION_OFF },
  { TW_VALUE_ANIMATION_SPEED, "animation-speed", "'fast'", TW_ANIMATION_FAST },
  { TW_VALUE_ANIMATION_SPEED, "animation-speed", "'slow'", TW_ANIMATION_SLOW },
  { TW_VALUE_AUTOPLAY_PACE, "autoplay-pace", "5", 5 },
  { TW_VALUE_WINDOW_WIDTH, "window-width", "701", 701 },
  { TW_VALUE_WINDOW_HEIGHT, "window-height", "502", 502 },
};

static void
test_every_flag (void)
{
  g_autoptr (GSettings) outside = tw_test_reset_settings ();
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);

  for (TwFlag flag = 0; flag < TW_N_FLAGS; flag++)
    {
      const gboolean usual = g_settings_get_boolean (outside, flag_keys[flag]);

      g_assert_cmpint (tw_settings_get_flag (settings, flag), ==, usual);
      g_settings_set_boolean (outside, flag_keys[flag], !usual);
      g_assert_cmpint (tw_settings_get_flag (settings, flag), ==, !usual);
      tw_settings_set_flag (settings, flag, usual);
      g_assert_cmpint (g_settings_get_boolean (outside, flag_keys[flag]), ==, usual);
    }
}

static void
test_every_value (void)
{
  g_autoptr (GSettings) outside = tw_test_reset_settings ();
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (GVariant) expected = g_variant_parse (NULL, values[i].stored, NULL, NULL, NULL);
      g_autoptr (GVariant) stored = NULL;

      g_settings_set_value (outside, values[i].name, expected);
      g_assert_cmpuint (tw_settings_get_value (settings, values[i].key), ==, values[i].value);
      g_settings_reset (outside, values[i].name);
      g_assert_cmpuint (tw_settings_get_value (settings, values[i].key), !=, values[i].value);

      tw_settings_set_value (settings, values[i].key, values[i].value);
      stored = g_settings_get_value (outside, values[i].name);
      g_assert_cmpvariant (stored, expected);
    }
}

static void
test_watch_one_key (void)
{
  g_autoptr (GSettings) outside = tw_test_reset_settings ();
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);
  g_autoptr (GCancellable) palette_changed = g_cancellable_new ();
  g_autoptr (GCancellable) timer_changed = g_cancellable_new ();

  tw_settings_watch_value (settings, TW_VALUE_PALETTE, G_CALLBACK (g_cancellable_cancel),
                           palette_changed);
  tw_settings_watch_flag (settings, TW_FLAG_SHOW_TIMER, G_CALLBACK (g_cancellable_cancel),
                          timer_changed);

  g_settings_set_int (outside, "autoplay-pace", 4);
  g_assert_false (g_cancellable_is_cancelled (palette_changed));
  g_settings_set_string (outside, "palette", "muted");
  g_assert_true (g_cancellable_is_cancelled (palette_changed));
  g_assert_false (g_cancellable_is_cancelled (timer_changed));
  g_settings_set_boolean (outside, "puzzle-show-timer", FALSE);
  g_assert_true (g_cancellable_is_cancelled (timer_changed));
}

static void
test_bind_enumeration (void)
{
  g_autoptr (GSettings) outside = tw_test_reset_settings ();
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);
  /* Any object with a guint property will do. */
  g_autoptr (GApplication) object = g_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);

  tw_settings_bind_value (settings, TW_VALUE_STYLE, object, "inactivity-timeout");
  g_settings_set_string (outside, "style", "dark");
  g_assert_cmpuint (g_application_get_inactivity_timeout (object), ==, TW_STYLE_DARK);
  g_application_set_inactivity_timeout (object, TW_STYLE_LIGHT);
  g_assert_cmpint (g_settings_get_enum (outside, "style"), ==, TW_STYLE_LIGHT);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/settings/target", test_target);
  tw_test_add ("/settings/sizes", test_sizes);
  tw_test_add ("/settings/every-flag", test_every_flag);
  tw_test_add ("/settings/every-value", test_every_value);
  tw_test_add ("/settings/watch-one-key", test_watch_one_key);
  tw_test_add ("/settings/bind-enumeration", test_bind_enumeration);
  return g_test_run ();
}
