#include "tw-test-cli.h"

void
tw_run_clear (TwRun *run)
{
  g_free (run->out);
  g_free (run->err);
}

TwRun
tw_test_run_cli (const char *arguments)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "tilewise-cli", NULL);
  g_autofree char *quoted = g_shell_quote (program);
  g_autofree char *line = g_strjoin (" ", quoted, arguments, NULL);
  g_autofree char *input = tw_test_get_path ("input");
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_auto (GStrv) words = NULL;
  TwRun run = { 0 };

  if (!tw_test_exists (input))
    tw_test_write (input, "");
  g_subprocess_launcher_set_stdin_file_path (launcher, input);
  g_subprocess_launcher_set_cwd (launcher, g_get_user_data_dir ());
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) words, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &run.out, &run.err, NULL));
  run.status = g_subprocess_get_exit_status (process);
  return run;
}

void
tw_assert_cli_prints (const char *arguments, const char *expected)
{
  g_auto (TwRun) run = tw_test_run_cli (arguments);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, ==, expected);
  g_assert_cmpint (run.status, ==, 0);
}

void
tw_assert_cli_fails (const char *arguments, int status, const char *cause)
{
  g_auto (TwRun) run = tw_test_run_cli (arguments);

  tw_assert_contains (run.err, cause);
  g_assert_cmpstr (strchr (run.err, '\n'), ==, "\n");
  g_assert_cmpint (run.status, ==, status);
}

GPtrArray *
tw_test_run_cli_for_json (const char *arguments)
{
  g_auto (TwRun) run = tw_test_run_cli (arguments);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (run.out), "\n", -1);
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (JsonNode) node = json_from_string (lines[i], NULL);

      g_assert_nonnull (node);
      g_ptr_array_add (objects, json_node_dup_object (node));
    }
  return objects;
}
