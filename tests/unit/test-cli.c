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
  tw_assert_cli_fails ("move --json left", 1, "not text in UTF-8");
  tw_test_write (path, "2 2/0 0\n\n2 3/0 0\n");
  tw_assert_cli_fails ("move left", 1, "Line 3: 3 is not a tile");
}

/* A margin of each width puts the end of a read at each place in a board. */
static void
test_long_input_with_crlf (void)
{
  static const char board[] = "2 2\r\n0 0\r\n0 0\r\n0 0\r\n\r\n";

  for (guint margin = 0; margin < strlen (board); margin++)
    {
      g_autoptr (GString) input = g_string_new (NULL);
      g_autoptr (GString) expected = g_string_new (NULL);

      g_string_printf (input, "%*s\r\n", (int) margin, "");
      for (guint i = 0; i < 4000; i++)
        {
          g_string_append (input, board);
          g_string_append (
              expected,
              "{\"board\":\"4 0/0 0/0 0/0 0\",\"gain\":4,\"moved\":true,\"stuck\":false}\n");
        }
      tw_test_write ("input", input->str);
      tw_assert_cli_prints ("move --json left", expected->str);
    }
}

static void
test_boards_of_several_lines (void)
{
  static const char *const inputs[] = {
    "2 2\n0 0\n\n2 4\n4 2\n",
    "2 2\n0 0\n2 4/4 2\n",
    "Two boards\n2 2/0 0\n\t\n2 4/4 2\n",
    "2 2\n\n0 0\n\n\n2 4\n\n4 2\n",
    "[[2, 2],\n [0, 0]]\n[[2, 4],\n [4, 2]]\n",
    "```\n[[2, 2], [0, 0]]\n2x2:2,4,4,2\n```\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    {
      tw_test_write ("input", inputs[i]);
      tw_assert_cli_prints ("move --json left", MERGED STUCK);
    }
  tw_test_write ("input", "2 2/0 0\n\n2 2\n0 3\n");
  tw_assert_cli_fails ("move left", 1, "Line 3: 3 is not a tile");
  tw_test_write ("input", "2 2/0 0\nnonsense\n2 2/0 0\n");
  tw_assert_cli_fails ("move left", 1, "Line 2: ");
}

/* Each answer is awaited before anything more is sent. */
static void
test_dialogue (void)
{
  static const char *const questions[] = {
    "1 2 3/4 5 6/7 0 8\n",
    "123456708\n",
    "[1, 2, 3, 4, 5, 6, 7, 0, 8]\n",
    "1 2 3\n4 5 6\n7 _ 8\n\n",
    "[[1, 2, 3],\n[4, 5, 6],\n[7, 0, 8]]\n",
  };
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "tilewise-cli", NULL);
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        program, "move", "--json", "--game", "puzzle", "left", NULL);
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    {
      g_autofree char *reply = NULL;

      g_assert_true (g_output_stream_printf (input, NULL, NULL, NULL, "%s", questions[i]));
      reply = g_data_input_stream_read_line (output, NULL, NULL, NULL);
      tw_assert_contains (reply, "\"1 2 3/4 5 6/7 8 0\"");
    }
  g_assert_true (g_output_stream_close (input, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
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
  tw_assert_cli_fails ("move --game puzzle up '2 1 3/4 5 6/7 8 0'", 1, "cannot be solved");
  tw_assert_cli_fails ("deal --size 9", 1, "from 2 to 8");
  tw_assert_cli_fails ("deal --count 0", 1, "--count");
  tw_assert_cli_fails ("deal --seed 18446744073709551616", 1, "too large");
  tw_assert_cli_fails ("show 'two\nlines'", 1, "two lines");
  tw_assert_cli_fails ("show .", 1, "folder");
  tw_test_write ("archive", "PK\x03\x04\xff\xfe");
  tw_assert_cli_fails ("show archive", 1, "not text in UTF-8");
  tw_test_write ("letter", "Dear reader");
  tw_assert_cli_fails ("show letter", 1, "unknown program");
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

static void
test_records (void)
{
  g_autofree char *sample = tw_test_get_sample ("version-1/records/2048-4x4-10.json");
  g_autofree char *text = tw_test_read (sample);
  g_auto (TwRun) json = { 0 };
  g_auto (TwRun) plain = { 0 };

  tw_assert_cli_prints ("records", "");
  tw_test_write ("tilewise/records/2048-4x4-10.json", text);
  tw_assert_cli_prints ("records --csv --size 4",
                        "game,size,variant,score,highest,moves,duration_ms,date,won,target,marks,"
                        "shuffle,solution,tps,splits_ms\n"
                        "2048,4x4,10,20480,2048,980,900000,2026-12-11T14:40:00Z,true,0,,,,,\n"
                        "2048,4x4,10,276,32,40,61000,2026-12-23T04:26:40Z,false,0,undo,,,,\n");
  json = tw_test_run_cli ("records --json --game 2048");
  tw_assert_contains (json.out,
                      "\n{\"game\":\"2048\",\"size\":\"4x4\",\"variant\":10,\"id\":\"first\","
                      "\"score\":276,\"highest\":32,\"moves\":40,\"duration_ms\":61000,"
                      "\"date\":1798000000000,\"won\":false,\"target\":0,\"marks\":[\"undo\"]}\n");
  plain = tw_test_run_cli ("records");
  tw_assert_contains (plain.out, "20480 points · 980 moves · Won\n");

  tw_assert_cli_prints ("records --game puzzle", "");
  tw_assert_cli_prints ("records --size 10", "");
  tw_assert_cli_fails ("records --game 2048 --size 10", 1, "from 2 to 8");
  tw_assert_cli_fails ("records --csv --json", 2, "cannot be combined");
  tw_test_write ("tilewise/records/2048-3x3-10.json", "{");
  tw_assert_cli_fails ("records", 1, "“2048-3x3-10.json”: The file is truncated");
}

static void
test_errors_are_plain_text (void)
{
  tw_assert_cli_fails ("show 'a\033]0;b\a'", 1, "“a ]0;b ”");
  tw_assert_cli_fails ("show '--\033[2J\xe2\x80\xae!'", 2, "-- [2J !");
}

static void
test_move_stops_when_its_reader_has_gone (void)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "tilewise-cli", NULL);
  g_autoptr (GSubprocess) shell = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh", "-c",
      "yes '2 2/0 0' | (trap '' PIPE; exec \"$0\" move --json left) | head -n 1", program, NULL);
  g_autofree char *errors = NULL;

  /* Its input never ends, so this returns only if it stops by itself. */
  g_assert_true (g_subprocess_communicate_utf8 (shell, NULL, NULL, NULL, &errors, NULL));
  tw_assert_contains (errors, "tilewise-cli: Broken pipe");
}

/* Russian has three forms, and 21 takes that of 1. */
static void
test_plural_forms (void)
{
  static const struct
  {
    guint count;
    const char *text;
  } forms[] = { { 1, " 1 ход " },
                { 2, " 2 хода " },
                { 5, " 5 ходов " },
                { 11, " 11 ходов " },
                { 21, " 21 ход " } };

  tw_test_use_language ("ru");
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *arguments =
          g_strdup_printf ("autoplay --seed 1 --depth 1 --max-moves %u", forms[i].count);
      g_auto (TwRun) run = tw_test_run_cli (arguments);

      tw_assert_contains (run.out, forms[i].text);
    }
  tw_test_use_language ("en");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/cli/move", test_move);
  tw_test_add ("/cli/standard-input", test_standard_input);
  tw_test_add ("/cli/boards-of-several-lines", test_boards_of_several_lines);
  tw_test_add ("/cli/dialogue", test_dialogue);
  tw_test_add ("/cli/deal", test_deal);
  tw_test_add ("/cli/show-file", test_show_file);
  tw_test_add ("/cli/show-current", test_show_current);
  tw_test_add ("/cli/bad-input", test_bad_input);
  tw_test_add ("/cli/usage", test_usage);
  tw_test_add ("/cli/records", test_records);
  tw_test_add ("/cli/plural-forms", test_plural_forms);
  tw_test_add ("/cli/errors-are-plain-text", test_errors_are_plain_text);
  tw_test_add ("/cli/move-stops-when-its-reader-has-gone",
               test_move_stops_when_its_reader_has_gone);
  tw_test_add ("/cli/long-input-with-crlf", test_long_input_with_crlf);
  return g_test_run ();
}
