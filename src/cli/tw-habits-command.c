#include "cli/tw-cli.h"
#include "coach/lessons/tw-habit-text.h"
#include "controller/tw-controller.h"
#include "formats/tw-import.h"
#include "learning/tw-habit-finder.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "store/tw-game-files.h"
#include "store/tw-text.h"

#include <glib/gi18n.h>

static gboolean
load_files (const char *const *paths, GPtrArray *games, GError **error)
{
  for (; *paths != NULL; paths++)
    {
      g_autoptr (TwSave) save = tw_import_file (*paths, error);

      if (save == NULL)
        return FALSE;
      if (tw_history_get_game (save->history) != &tw_2048_game ||
          tw_history_get_cursor (save->history) == 0)
        {
          tw_refuse (error, _ ("It holds no moves of 2048"));
          tw_prefix_error_with_file (error, *paths);
          return FALSE;
        }
      g_ptr_array_add (games, g_steal_pointer (&save->history));
    }
  return TRUE;
}

static void
load_latest (GPtrArray *games)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);
  g_autoptr (GPtrArray) summaries = tw_game_files_list (folder);
  g_auto (GStrv) ids = tw_habit_games_pick (summaries);

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (TwSave) save = tw_game_files_load (folder, ids[i], NULL, NULL);

      if (save != NULL)
        g_ptr_array_add (games, g_steal_pointer (&save->history));
    }
  tw_cli_print_notices (folder);
}

static void
print_habit (const TwHabit *habit, gboolean json)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *text = tw_format_habit (habit);
  g_autofree char *example = tw_format_habit_example (habit);

  json_object_set_string_member (object, "habit", tw_habit_kind_to_string (habit->kind));
  json_object_set_string_member (object, "text", text);
  tw_cli_set_board (object, &tw_2048_game, &habit->grid);
  json_object_set_string_member (object, "played", tw_direction_to_string (habit->played));
  json_object_set_string_member (object, "better", tw_direction_to_string (habit->better));
  if (json)
    {
      tw_cli_print_json (object);
      return;
    }

  g_print ("%s\n%s\n", tw_format_habit_title (habit->kind), text);
  tw_cli_print_board (&tw_2048_game, &habit->grid);
  g_print ("%s\n\n", example);
}

static gboolean
run_habits (const TwInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_history_free);
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  g_autofree char *excuse = NULL;
  TwHabits habits;

  if (invocation->arguments[0] == NULL)
    load_latest (games);
  else if (!load_files ((const char *const *) invocation->arguments, games, error))
    return FALSE;

  habits = tw_habits_find (coach, games, NULL);
  for (guint i = 0; i < habits.count; i++)
    print_habit (&habits.items[i], invocation->json);

  excuse = habits.count == 0 ? tw_format_no_habits (&habits) : NULL;
  if (excuse != NULL)
    (invocation->json ? g_printerr : g_print) ("%s\n", excuse);
  return TRUE;
}

const TwCommand tw_habits_command = {
  .name = "habits",
  .arguments = N_ ("[FILE…]"),
  .summary = N_ ("Name the habits that would help most in 2048"),
  .max_arguments = G_MAXINT,
  .run = run_habits,
};
