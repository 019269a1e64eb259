#include "cli/tw-cli.h"

#include "controller/tw-controller.h"
#include "controller/tw-request.h"
#include "formats/tw-import.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-json.h"
#include "store/tw-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

const char *
tw_cli_get_string (const TwInvocation *invocation, const char *name)
{
  const char *value = NULL;

  g_variant_dict_lookup (invocation->options, name, "&s", &value);
  return value;
}

gboolean
tw_cli_get_number (const TwInvocation *invocation, const char *name, guint64 min, guint64 max,
                   guint64 *number, GError **error)
{
  const char *text = tw_cli_get_string (invocation, name);

  if (text == NULL || (tw_number_parse (text, max, number, error) &&
                       (*number >= min || tw_refuse (error, _ ("%s is too small"), text))))
    return TRUE;

  g_prefix_error (error, "--%s: ", name);
  return FALSE;
}

gboolean
tw_cli_get_size (const TwInvocation *invocation, const TwGame *game, TwSize *size, GError **error)
{
  const char *text = tw_cli_get_string (invocation, "size");

  return text == NULL || tw_size_parse (game, text, size, error);
}

gboolean
tw_cli_get_goal (const TwInvocation *invocation, const TwGame *game, TwArrangement *goal,
                 GError **error)
{
  return tw_request_parse_goal (game, tw_cli_get_string (invocation, "goal"), goal, error);
}

const TwGame *
tw_cli_get_game (const TwInvocation *invocation, GError **error)
{
  const char *name = tw_cli_get_string (invocation, "game");

  return name != NULL ? tw_game_find (name, error)
                      : tw_game_get (tw_cli_get_string (invocation, "goal") != NULL ? TW_GAME_PUZZLE
                                                                                    : TW_GAME_2048);
}

void
tw_cli_set_board (JsonObject *object, const TwGame *game, const TwGrid *grid)
{
  g_autofree char *board = tw_grid_to_string (game, grid);

  json_object_set_string_member (object, "board", board);
}

/* Not g_print(): JSON is UTF-8 whatever the locale. */
void
tw_cli_print_json (JsonObject *object)
{
  g_autofree char *text = tw_json_to_text (object, FALSE);

  (void) fputs (text, stdout);
}

gboolean
tw_cli_flush (GError **error)
{
  return (fflush (stdout) == 0 && !ferror (stdout)) || tw_set_error_from_errno (error);
}

void
tw_cli_print_board (const TwGame *game, const TwGrid *grid)
{
  g_autofree char *table = tw_grid_to_table (game, grid);

  g_print ("%s", table);
}

static void
print_notice (TwFolder *folder, const char *notice)
{
  g_printerr ("tilewise-cli: %s\n", notice);
}

void
tw_cli_print_notices (TwFolder *folder)
{
  gulong handler = g_signal_connect (folder, "notice", G_CALLBACK (print_notice), NULL);

  tw_folder_deliver_notices (folder);
  g_clear_signal_handler (&handler, folder);
}

static TwSave *
load_current (GError **error)
{
  g_autoptr (TwSettings) settings = tw_settings_new (error);
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);
  TwSave *save = settings != NULL ? tw_library_peek (settings, folder, error) : NULL;

  if (save != NULL)
    tw_cli_print_notices (folder);
  return save;
}

TwSave *
tw_cli_load_game (const TwInvocation *invocation, GError **error)
{
  const char *path = invocation->arguments[0];

  return path != NULL ? tw_import_file (path, error) : load_current (error);
}
