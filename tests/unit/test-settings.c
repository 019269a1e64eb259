#include "tw-test-session.h"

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

static void
test_every_key (void)
{
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);

  for (TwFlag flag = 0; flag <= TW_FLAG_WINDOW_MAXIMIZED; flag++)
    {
      const gboolean opposite = !tw_settings_get_flag (settings, flag);

      tw_settings_set_flag (settings, flag, opposite);
      g_assert_cmpint (tw_settings_get_flag (settings, flag), ==, opposite);
    }
  for (TwValue key = 0; key <= TW_VALUE_WINDOW_HEIGHT; key++)
    {
      tw_settings_set_value (settings, key, 1);
      g_assert_cmpuint (tw_settings_get_value (settings, key), ==, 1);
    }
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
  tw_test_add ("/settings/every-key", test_every_key);
  tw_test_add ("/settings/bind-enumeration", test_bind_enumeration);
  return g_test_run ();
}
