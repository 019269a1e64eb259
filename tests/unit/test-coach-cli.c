#include "tw-test-cli.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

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
  hints = tw_test_run_cli_for_json ("hint --json --depth 2");
  g_assert_cmpuint (hints->len, ==, 2);
  g_assert_cmpstr (json_object_get_string_member (hints->pdata[0], "best"), ==, "down");
  values = json_object_get_object_member (hints->pdata[0], "values");
  g_assert_cmpfloat (json_object_get_double_member (values, "down"), >, 0);
  g_assert_true (json_object_get_null_member (values, "up"));
  g_assert_cmpint (get_int (hints, 0, "depth"), ==, 2);
  g_assert_true (json_object_get_null_member (hints->pdata[1], "best"));

  tw_assert_cli_prints ("hint --time 0.5 '2 4/0 0'", "Hint: Down. Down is the only move.\n");
  tw_assert_cli_prints ("hint '16 8/2 2'",
                        "Hint: Right. The moves hardly differ here. After Right, perfect play "
                        "makes 32 in 10% of games. Left: Fine.\n");
  tw_assert_cli_fails ("hint --depth 2 --time 5", 2, "not both");
  tw_assert_cli_fails ("hint --depth 2 --exact", 2, "--depth or --exact");
  tw_assert_cli_fails ("hint --depth 0", 1, "--depth: 0 is too small");
  tw_assert_cli_fails ("hint --time soon", 1, "“soon” is not a number");
  tw_assert_cli_fails ("hint --time 0", 1, "above 0");
}

static double
get_hint_value (const char *arguments, const char *direction)
{
  g_autoptr (GPtrArray) hints = tw_test_run_cli_for_json (arguments);

  return json_object_get_double_member (json_object_get_object_member (hints->pdata[0], "values"),
                                        direction);
}

/* After Left, only a 2 in the last cell can merge. */
static void
test_hint_fours (void)
{
  tw_test_write ("input", "8 16 32/64 128 256/0 16 2\n");
  g_assert_cmpfloat (get_hint_value ("hint --json --depth 2 --fours 0", "left"), >=, 4);
  g_assert_cmpfloat (get_hint_value ("hint --json --depth 2 --fours 100", "left"), <, 0.001);
  tw_assert_cli_fails ("hint --fours 101", 1, "--fours: ");
}

/* Starts tilewise-cli with @launcher and the arguments up to NULL. */
#define SPAWN_CLI(launcher, ...)                                                                   \
  g_subprocess_launcher_spawn (                                                                    \
      launcher, NULL, g_test_get_filename (G_TEST_BUILT, "..", "tilewise-cli", NULL), __VA_ARGS__)

/* This search would take days. */
static void
test_hint_shows_progress (void)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autoptr (GSubprocess) process = NULL;
  const int terminal = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);
  char byte;

  g_assert_no_errno (grantpt (terminal));
  g_assert_no_errno (unlockpt (terminal));
  g_subprocess_launcher_take_stderr_fd (launcher, open (ptsname (terminal), O_RDWR | O_NOCTTY));
  process = SPAWN_CLI (launcher, "hint", "--depth", "12",
                       "8 4 2 0 0/2 0 0 0 0/0 0 16 0 0/0 0 0 0 0/0 32 0 0 64", NULL);
  g_subprocess_launcher_close (launcher);

  while (strstr (shown->str, "Seconds") == NULL && read (terminal, &byte, 1) == 1)
    g_string_append_c (shown, byte);

  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  close (terminal);
  tw_assert_contains (shown->str, " of 12. Seconds");
}

static void
test_autoplay_from_board (void)
{
  g_autoptr (GPtrArray) played = tw_test_run_cli_for_json (
      "autoplay --json --board '1024 1024 4/4 8 16' --fours 100 --seed 1 --save game.json");
  g_autoptr (GPtrArray) shown = tw_test_run_cli_for_json ("show --json game.json");
  g_auto (GStrv) tiles =
      g_strsplit_set (json_object_get_string_member (shown->pdata[0], "board"), " /", -1);
  gint64 sum = 0;

  for (guint i = 0; tiles[i] != NULL; i++)
    sum += g_ascii_strtoll (tiles[i], NULL, 10);

  g_assert_cmpuint (g_strv_length (tiles), ==, 6);
  g_assert_cmpint (sum, ==, 2080 + 4 * get_int (played, 0, "moves"));
  g_assert_cmpint (get_int (played, 0, "max_tile"), ==, 2048);
  g_assert_cmpint (get_int (shown, 0, "score"), ==, get_int (played, 0, "score"));

  tw_assert_cli_fails ("autoplay --board '2 3/0 0'", 1, "--board: ");
  tw_assert_cli_fails ("autoplay --board '0 0/0 0'", 1, "--board: ");
  tw_assert_cli_fails ("autoplay --board '2 0/0 0' --size 2", 2, "not both");
  tw_assert_cli_fails ("autoplay --fours many", 1, "--fours: ");
}

static void
ignore_broken_pipes (gpointer unused)
{
  (void) signal (SIGPIPE, SIG_IGN);
}

/* These games would take days. */
static void
test_autoplay_stops_unread (void)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *complaint = NULL;
  int ends[2];

  g_assert_no_errno (pipe (ends));
  close (ends[0]);
  g_subprocess_launcher_take_stdout_fd (launcher, ends[1]);
  g_subprocess_launcher_set_child_setup (launcher, ignore_broken_pipes, NULL, NULL);
  process = SPAWN_CLI (launcher, "autoplay", "--games", "10000000", "--max-moves", "500", NULL);

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &complaint, NULL));
  tw_assert_contains (complaint, "Broken pipe");
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 1);
}

static void
test_autoplay_is_repeatable (void)
{
  g_autoptr (GPtrArray) alone =
      tw_test_run_cli_for_json ("autoplay --json --size 3 --games 6 --seed 7 --depth 2 --jobs 1");
  g_autoptr (GPtrArray) together =
      tw_test_run_cli_for_json ("autoplay --json --size 3 --games 6 --seed 7 --depth 2 --jobs 4");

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
  g_autoptr (GPtrArray) played = tw_test_run_cli_for_json (
      "autoplay --json --seed 1 --depth 2 --max-moves 300 --save game.json");
  g_autoptr (GPtrArray) shown = tw_test_run_cli_for_json ("show --json game.json");
  g_autoptr (GPtrArray) lessons = tw_test_run_cli_for_json ("lessons --json game.json");

  g_assert_cmpint (get_int (played, 0, "moves"), ==, 300);
  g_assert_cmpint (get_int (shown, 0, "moves"), ==, 300);
  g_assert_cmpint (get_int (shown, 0, "score"), ==, get_int (played, 0, "score"));

  g_assert_cmpint (get_int (lessons, lessons->len - 1, "accuracy"), >=, 90);

  tw_assert_cli_fails ("autoplay --save nowhere/game.json", 1, "“game.json”: No such file");
  tw_assert_cli_fails ("lessons missing.json", 1, "“missing.json”");
}

static void
test_lessons_of_a_solve (void)
{
  g_autofree char *sample = tw_test_get_sample ("replays/solves/shuffle-and-solution.txt");
  g_autofree char *show = g_strconcat ("show --json ", sample, NULL);
  g_autofree char *lessons = g_strconcat ("lessons --json ", sample, NULL);
  g_autoptr (GPtrArray) played = tw_test_run_cli_for_json (show);
  g_autoptr (GPtrArray) stages = tw_test_run_cli_for_json (lessons);
  gint64 moves = 0;
  guint n_tiles = 0;

  for (guint i = 0; i < stages->len; i++)
    {
      moves += get_int (stages, i, "moves");
      n_tiles += json_array_get_length (json_object_get_array_member (stages->pdata[i], "tiles"));
    }
  g_assert_cmpint (moves, ==, get_int (played, 0, "moves"));
  g_assert_cmpuint (n_tiles, ==, 15);
}

static void
test_solve (void)
{
  tw_assert_cli_prints ("solve --json '1 2 3/4 5 6/0 7 8'",
                        "{\"moves\":\"LL\",\"length\":2,\"optimal\":true}\n");
  tw_assert_cli_prints ("solve --json --time 0 '1 2/3 0'",
                        "{\"moves\":\"\",\"length\":0,\"optimal\":true}\n");
  tw_assert_cli_prints ("solve '1 0/3 2'", "U\nShortest solution: 1 move\n");
  tw_assert_cli_fails ("solve '2 1 3/4 5 6/7 8 0'", 1, "cannot be solved");
  tw_assert_cli_fails ("solve '1 1/3 0'", 1, "twice");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/coach-cli/hint", test_hint);
  tw_test_add ("/coach-cli/hint-fours", test_hint_fours);
  tw_test_add ("/coach-cli/hint-shows-progress", test_hint_shows_progress);
  tw_test_add ("/coach-cli/autoplay-from-board", test_autoplay_from_board);
  tw_test_add ("/coach-cli/autoplay-stops-unread", test_autoplay_stops_unread);
  tw_test_add ("/coach-cli/autoplay-is-repeatable", test_autoplay_is_repeatable);
  tw_test_add ("/coach-cli/autoplay-saves-for-review", test_autoplay_saves_for_review);
  tw_test_add ("/coach-cli/lessons-of-a-solve", test_lessons_of_a_solve);
  tw_test_add ("/coach-cli/solve", test_solve);
  return g_test_run ();
}
