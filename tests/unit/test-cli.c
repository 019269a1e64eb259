#include "tw-test-cli.h"
#include "tw-test-session.h"

#define MERGED "{\"board\":\"4 0/0 0\",\"gain\":4,\"moved\":true,\"stuck\":false}\n"
#define STUCK "{\"board\":\"2 4/4 2\",\"gain\":0,\"moved\":false,\"stuck\":true}\n"

static void
test_move (void)
{
  tw_assert_cli_prints ("move --json left '2 2/0 0'", MERGED);
  tw_assert_cli_prints ("--json move up '2 4/4 2'", STUCK);
  tw_assert_cli_prints ("move right '8 8/0 2'", " 0 16\n 0  2\nScore: +16\n\n");
  tw_assert_cli_prints ("move --game puzzle --json up '1 0/3 2'",
                        "{\"board\":\"1 2/3 0\",\"gain\":0,\"moved\":true,\"stuck\":false}\n");
}

static void
test_standard_input (void)
{
  g_autofree char *path = tw_test_get_path ("input");
  gsize size;
  g_autofree char *wide =
      g_convert ("2 2/0 0\r\n2 4/4 2\r\n", -1, "UTF-16", "UTF-8", NULL, &size, NULL);

  tw_assert_cli_prints ("move --json left", "");
  tw_test_write (path, "\ufeff\r\n2 2/0 0\r\n\r\n2,4/4,2");
  tw_assert_cli_prints ("move --json left", MERGED STUCK);
  g_assert_true (g_file_set_contents (path, wide, (gssize) size, NULL));
  tw_assert_cli_prints ("move --json left", MERGED STUCK);
  tw_test_write (path, "2 2/0 0\n\n2 3/0 0\n");
  tw_assert_cli_fails ("move left", 1, "Line 3: 3 is not a tile");
}

static void
test_deal (void)
{
  g_auto (TwRun) run = tw_test_run_cli ("deal --json --seed 41 --count 2");

  tw_assert_contains (
      run.out, "\"seed\":41}\n{\"board\":\"0 0 0 0/2 0 0 0/0 0 0 2/0 0 0 0\",\"seed\":42}\n");
  tw_assert_cli_prints ("deal --game puzzle --size 5x3 --seed 42",
                        "Seed: 42\n11  8  6  0 10\n13 14  7  2  9\n 1  5  4  3 12\n\n");
}

static void
test_show_file (void)
{
  tw_test_write ("saved", "2 2\n2 4\n4 2\n16\n");
  tw_assert_cli_prints ("show saved", "2048 2×2\n2 4\n4 2\n16 points · 0 moves\nGame Over\n");
  tw_assert_cli_prints ("show --json saved",
                        "{\"game\":\"2048\",\"board\":\"2 4/4 2\",\"score\":16,\"moves\":0,"
                        "\"status\":\"over\",\"pushes\":0,\"elapsed_ms\":0}\n");
}

static void
test_show_current (void)
{
  TwSession *session;
  g_auto (TwRun) run = { 0 };

  tw_assert_cli_fails ("show", 1, "no game to resume");
  g_assert_false (tw_test_exists ("tilewise"));

  session = tw_session_launch ("--game puzzle --board '1 2 3/0 4 5'");
  tw_test_play (tw_session_get_board (session), "L2");
  tw_session_quit (session);
  run = tw_test_run_cli ("show --json");
  tw_assert_contains (run.out, "{\"game\":\"puzzle\",\"board\":\"1 2 3/4 5 0\",\"score\":0,"
                               "\"moves\":2,\"status\":\"solved\"");
}

static void
test_bad_input (void)
{
  tw_assert_cli_fails ("move left '2 3/0 0'", 1, "3 is not a tile");
  tw_assert_cli_fails ("move sideways '2 2/0 0'", 1, "not a direction");
  tw_assert_cli_fails ("move --game puzzle up '2 1/3 0'", 1, "cannot be solved");
  tw_assert_cli_fails ("deal --size 9", 1, "from 2 to 8");
  tw_assert_cli_fails ("deal --count 0", 1, "--count");
  tw_assert_cli_fails ("deal --seed 18446744073709551616", 1, "too large");
  tw_assert_cli_fails ("show 'two\nlines'", 1, "two lines");
  tw_assert_cli_fails ("show .", 1, "folder");
}

static void
test_usage (void)
{
  g_auto (TwRun) help = tw_test_run_cli ("--help");

  tw_assert_contains (help.out, "deal");
  g_assert_cmpint (help.status, ==, 0);
  tw_assert_cli_fails ("", 2, "A command is missing");
  tw_assert_cli_fails ("dance", 2, "not a command");
  tw_assert_cli_fails ("move", 2, "Wrong number of arguments");
  tw_assert_cli_fails ("deal --colour red", 2, "--colour");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/cli/move", test_move);
  tw_test_add ("/cli/standard-input", test_standard_input);
  tw_test_add ("/cli/deal", test_deal);
  tw_test_add ("/cli/show-file", test_show_file);
  tw_test_add ("/cli/show-current", test_show_current);
  tw_test_add ("/cli/bad-input", test_bad_input);
  tw_test_add ("/cli/usage", test_usage);
  return g_test_run ();
}
