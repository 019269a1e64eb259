#include "tw-test-cli.h"

/* Returns the objects that a command prints, one for each line. */
static GPtrArray *
run_for_json (const char *arguments)
{
  g_auto (TwRun) run = tw_test_run_cli (arguments);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (run.out), "\n", -1);
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_ptr_array_add (objects, tw_json_parse (lines[i], 100, NULL));
      g_assert_nonnull (objects->pdata[i]);
    }
  return objects;
}

static gint64
get_int (GPtrArray *objects, guint line, const char *name)
{
  return json_object_get_int_member (objects->pdata[line], name);
}

static void
test_hint (void)
{
  g_autoptr (GPtrArray) hints = NULL;
  JsonObject *values;

  tw_test_write ("input", "2 4 8 16/4 8 16 32/2 4 8 16/0 0 0 0\n2 4/4 2\n");
  hints = run_for_json ("hint --json --depth 2");
  g_assert_cmpuint (hints->len, ==, 2);
  g_assert_cmpstr (json_object_get_string_member (hints->pdata[0], "best"), ==, "down");
  values = json_object_get_object_member (hints->pdata[0], "values");
  g_assert_cmpfloat (json_object_get_double_member (values, "down"), >, 0);
  g_assert_true (json_object_get_null_member (values, "up"));
  g_assert_true (json_object_get_null_member (hints->pdata[1], "best"));

  tw_assert_cli_prints ("hint --time 0.5 '2 4/0 0'", "Hint: Down\n");
  tw_assert_cli_fails ("hint --depth 2 --time 5", 2, "not both");
  tw_assert_cli_fails ("hint --depth 0", 1, "--depth: 0 is too small");
  tw_assert_cli_fails ("hint --time soon", 1, "“soon” is not a number");
  tw_assert_cli_fails ("hint --time 0", 1, "above 0");
}

static void
test_autoplay_is_repeatable (void)
{
  g_autoptr (GPtrArray) alone =
      run_for_json ("autoplay --json --size 3 --games 6 --seed 7 --depth 2 --jobs 1");
  g_autoptr (GPtrArray) together =
      run_for_json ("autoplay --json --size 3 --games 6 --seed 7 --depth 2 --jobs 4");

  g_assert_cmpuint (together->len, ==, 6);
  for (guint i = 0; i < together->len; i++)
    {
      g_assert_cmpint (get_int (together, i, "seed"), ==, 7 + i);
      g_assert_cmpint (get_int (together, i, "score"), ==, get_int (alone, i, "score"));
      g_assert_cmpint (get_int (together, i, "moves"), ==, get_int (alone, i, "moves"));
    }
}

static void
test_autoplay_saves_for_review (void)
{
  g_autoptr (GPtrArray) played =
      run_for_json ("autoplay --json --seed 1 --depth 2 --max-moves 300 --save game.json");
  g_autoptr (GPtrArray) shown = run_for_json ("show --json game.json");
  g_autoptr (GPtrArray) mistakes = run_for_json ("review --json --count 5 game.json");

  g_assert_cmpint (get_int (played, 0, "moves"), ==, 300);
  g_assert_cmpint (get_int (shown, 0, "moves"), ==, 300);
  g_assert_cmpint (get_int (shown, 0, "score"), ==, get_int (played, 0, "score"));

  g_assert_cmpuint (mistakes->len, ==, 5);
  for (guint i = 1; i < mistakes->len; i++)
    {
      JsonObject *mistake = mistakes->pdata[i];

      g_assert_cmpfloat (json_object_get_double_member (mistake, "loss"), <=,
                         json_object_get_double_member (mistakes->pdata[i - 1], "loss"));
      g_assert_cmpstr (json_object_get_string_member (mistake, "played"), !=,
                       json_object_get_string_member (mistake, "best"));
    }

  tw_assert_cli_fails ("autoplay --save nowhere/game.json", 1, "“game.json”: No such file");
  tw_assert_cli_fails ("review missing.json", 1, "“missing.json”");
}

static void
test_solve (void)
{
  tw_assert_cli_prints ("solve --json '1 2 3/4 5 6/0 7 8'",
                        "{\"moves\":\"LL\",\"length\":2,\"optimal\":true}\n");
  tw_assert_cli_prints ("solve --json --time 0 '1 2/3 0'",
                        "{\"moves\":\"\",\"length\":0,\"optimal\":true}\n");
  tw_assert_cli_prints ("solve '1 0/3 2'", "U\nShortest solution: 1 move\n");
  tw_assert_cli_fails ("solve '2 1/3 0'", 1, "cannot be solved");
  tw_assert_cli_fails ("solve '1 1/3 0'", 1, "twice");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/coach-cli/hint", test_hint);
  tw_test_add ("/coach-cli/autoplay-is-repeatable", test_autoplay_is_repeatable);
  tw_test_add ("/coach-cli/autoplay-saves-for-review", test_autoplay_saves_for_review);
  tw_test_add ("/coach-cli/solve", test_solve);
  return g_test_run ();
}
