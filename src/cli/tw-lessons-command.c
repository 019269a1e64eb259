#include "cli/tw-cli.h"

#include "cli/tw-coach-options.h"
#include "coach/lessons/tw-lesson-text.h"
#include "controller/tw-user-coach.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>

static void
print_moment_as_json (const TwMoment *moment, const char *text)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "move", moment->index + 1);
  tw_cli_set_board (object, &tw_2048_game, &moment->grid);
  json_object_set_string_member (object, "played", tw_direction_to_string (moment->reason.played));
  json_object_set_string_member (object, "better", tw_direction_to_string (moment->reason.better));
  json_object_set_string_member (object, "severity", tw_severity_to_string (moment->severity));
  json_object_set_string_member (object, "reason", tw_reason_kind_to_string (moment->reason.kind));
  json_object_set_string_member (object, "text", text);
  tw_cli_print_json (object);
}

static void
print_moment (const TwMoment *moment, const char *text)
{
  g_autofree char *title = tw_format_moment_title (moment);

  g_print ("%s\n", title);
  tw_cli_print_board (&tw_2048_game, &moment->grid);
  g_print ("%s\n\n", text);
}

static void
print_summary (const TwLessons *lessons, gboolean json)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *story = tw_format_story (lessons);
  g_autofree char *habit = tw_format_habit (lessons);
  g_autofree char *accuracy = tw_format_percent (lessons->accuracy);

  json_object_set_int_member (object, "accuracy", lessons->accuracy);
  json_object_set_boolean_member (object, "rated", lessons->is_rated);
  json_object_set_string_member (object, "text", story);
  if (json)
    tw_cli_print_json (object);
  else
    g_print ("%s: %s\n%s\n", _ ("Accuracy"), lessons->is_rated ? accuracy : "–", story);
  if (!json && habit != NULL)
    g_print ("%s\n", habit);
}

static gboolean
run_lessons (const TwInvocation *invocation, GError **error)
{
  g_autoptr (TwSave) save = tw_cli_load_game (invocation, error);
  g_autoptr (TwCoach) coach = tw_user_coach_new ();
  g_autoptr (TwLessons) lessons = NULL;
  int progress = 0;

  if (save == NULL)
    return FALSE;
  if (!tw_lessons_suit (tw_history_get_game (save->history)))
    return tw_refuse (error, _ ("Lessons are for games of 2048; use “review” for a puzzle"));
  if (tw_history_get_cursor (save->history) == 0)
    return tw_refuse (error, _ ("There are no moves to review yet"));

  lessons = tw_lessons_draw (coach, save->history, &progress, NULL);
  tw_cli_tell_problem (coach);
  for (guint i = 0; i < lessons->moments.count; i++)
    {
      const TwMoment *moment = &lessons->moments.items[i];
      g_autofree char *text = tw_format_moment (lessons, moment);

      if (invocation->json)
        print_moment_as_json (moment, text);
      else
        print_moment (moment, text);
    }
  print_summary (lessons, invocation->json);
  return TRUE;
}

const TwCommand tw_lessons_command = {
  .name = "lessons",
  .arguments = N_ ("[FILE]"),
  .summary = N_ ("Explain the key moments of a saved game of 2048"),
  .max_arguments = 1,
  .run = run_lessons,
};
