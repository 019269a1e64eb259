#include "config.h"

#include "cli/tw-cli.h"
#include "rules/tw-error.h"
#include "settings/tw-paths.h"
#include "store/tw-text.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#define N_COMMON_OPTIONS 2
#define MAX_OPTIONS 12

static const TwCommand *const commands[] = {
  &tw_move_command,     &tw_deal_command,    &tw_show_command,    &tw_hint_command,
  &tw_autoplay_command, &tw_solve_command,   &tw_lessons_command, &tw_habits_command,
  &tw_exercise_command, &tw_records_command, &tw_play_command,
};

static void
print_help (void)
{
  g_print ("%s\n  tilewise-cli %s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…]"), _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-10s%s\n", commands[i]->name, _ (commands[i]->summary));
  g_print ("\n%s\n", _ ("“tilewise-cli COMMAND --help” lists the options of a command."));
}

/* Appends the named ones of @options, which may be NULL, and returns the new count. */
static guint
copy_options (const GOptionEntry *options, GOptionEntry *entries, guint count)
{
  for (; options != NULL && options->long_name != NULL; options++)
    if (*options->long_name != '\0')
      {
        g_assert (count < MAX_OPTIONS);
        entries[count++] = *options;
      }
  return count;
}

static gboolean
run_command (const TwCommand *command, GStrv *arguments, GError **error)
{
  g_autofree char *name = g_strconcat ("tilewise-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context =
      g_option_context_new (*command->arguments != '\0' ? command->arguments : NULL);
  g_autoptr (GVariantDict) options = g_variant_dict_new (NULL);
  g_auto (GStrv) rest = NULL;
  TwInvocation invocation = { options, NULL, FALSE };
  GOptionEntry entries[MAX_OPTIONS + 1] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest, NULL, NULL },
    { "json", 0, 0, G_OPTION_ARG_NONE, &invocation.json, N_ ("Print one JSON object on each line"),
      NULL },
  };
  char *values[MAX_OPTIONS] = { NULL };
  gboolean flags[MAX_OPTIONS] = { FALSE };
  guint n_entries = N_COMMON_OPTIONS;
  guint n_rest;

  n_entries = copy_options (command->shared_options, entries, n_entries);
  n_entries = copy_options (command->options, entries, n_entries);
  for (guint i = N_COMMON_OPTIONS; i < n_entries; i++)
    {
      entries[i].arg_data = &flags[i];
      if (entries[i].arg != G_OPTION_ARG_NONE)
        {
          /* As bytes, since a value may name a file, and the parsers check their own text. */
          entries[i].arg = G_OPTION_ARG_FILENAME;
          entries[i].arg_data = &values[i];
        }
    }

  g_set_prgname (name);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, command->summary);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  for (guint i = 0; i < n_entries; i++)
    {
      g_autofree char *value = values[i];

      if (flags[i])
        g_variant_dict_insert (options, entries[i].long_name, "b", TRUE);
      else if (value != NULL && g_utf8_validate (value, -1, NULL))
        g_variant_dict_insert (options, entries[i].long_name, "s", value);
      else if (value != NULL && *error == NULL)
        tw_refuse (error, _ ("The text is not valid UTF-8"));
    }
  if (*error != NULL)
    return FALSE;

  if (rest == NULL)
    rest = g_new0 (char *, 1);
  n_rest = g_strv_length (rest);
  if (n_rest < command->min_arguments || n_rest > command->max_arguments)
    return tw_refuse_usage (error, _ ("Wrong number of arguments; see “%s --help”"), name);

  g_variant_dict_insert_value (options, G_OPTION_REMAINING,
                               g_variant_new_bytestring_array ((const char *const *) rest, -1));
  invocation.arguments = (const char *const *) rest;
  return command->run (&invocation, error);
}

static gboolean
run (char **argv, GError **error)
{
  g_auto (GStrv) arguments = g_strdupv (argv + 1);
  g_autofree char *excerpt = NULL;
  const char *name = argv[1];

  if (name == NULL)
    return tw_refuse_usage (error, _ ("A command is missing; see “tilewise-cli --help”"));
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))
    {
      print_help ();
      return TRUE;
    }
  if (g_str_equal (name, "--version"))
    {
      g_print ("tilewise-cli %s\n", PACKAGE_VERSION);
      return TRUE;
    }
  /* "--json COMMAND" means "COMMAND --json". */
  if (g_str_equal (name, "--json") && argv[2] != NULL)
    {
      char *option = arguments[0];

      arguments[0] = arguments[1];
      arguments[1] = option;
      name = argv[2];
    }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return run_command (commands[i], &arguments, error);

  excerpt = tw_excerpt (name);
  return tw_refuse_usage (error, _ ("“%s” is not a command; see “tilewise-cli --help”"), excerpt);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  tw_paths_init_translations ();
  /* Passing a limit on file size is a failed write like any other, not a reason to die. */
  (void) signal (SIGXFSZ, SIG_IGN);
  if (argc > 0 && run (argv, &error) && (fflush (stdout) != 0 || ferror (stdout)))
    tw_set_error_from_errno (&error);
  if (error == NULL)
    return 0;

  (void) fflush (stdout);
  message = tw_plain_text (error->message);
  g_printerr ("tilewise-cli: %s\n", message);
  return tw_error_get_exit_status (error);
}
