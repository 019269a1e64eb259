#include "cli/tw-cli.h"

#include "cli/tw-coach-options.h"
#include "coach/lessons/tw-lesson-text.h"
#include "coach/puzzle/tw-tutor-text.h"
#include "controller/tw-controller.h"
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
  tw_cli_set_board (object, &tw_2048_game, &moment->stance.grid);
  json_object_set_string_member (object, "played", tw_direction_to_string (moment->reason.played));
  json_object_set_string_member (object, "better", tw_direction_to_string (moment->reason.better));
  json_object_set_string_member (object, "severity", tw_severity_to_string (moment->severity));
  json_object_set_string_member (object, "reason", tw_reason_kind_to_string (moment->reason.kind));
  json_object_set_int_member (object, "tile",
                              (gint64) tw_2048_game.cell_to_number (moment->stance.aim));
  if (moment->reason.kind == TW_REASON_SURE_TILE)
    {
      json_object_set_int_member (object, "tile",
                                  (gint64) tw_2048_game.cell_to_number (moment->reason.tile));
      json_object_set_int_member (object, "within", moment->reason.n_moves);
    }
  json_object_set_double_member (object, "chance", moment->chance);
  json_object_set_double_member (object, "better_chance", moment->better_chance);
  json_object_set_string_member (object, "text", text);
  tw_cli_print_json (object);
}

static void
print_moment (const TwMoment *moment, const char *text)
{
  g_autofree char *title = tw_format_moment_title (moment);

  g_print ("%s\n", title);
  tw_cli_print_board (&tw_2048_game, &moment->stance.grid);
  g_print ("%s\n\n", text);
}

static void
print_summary (const TwLessons *lessons, gboolean json)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *story = tw_format_story (lessons);
  g_autofree char *accuracy = tw_format_percent (lessons->accuracy);

  json_object_set_int_member (object, "accuracy", lessons->accuracy);
  json_object_set_boolean_member (object, "rated", lessons->is_rated);
  json_object_set_string_member (object, "text", story);
  if (json)
    tw_cli_print_json (object);
  else
    g_print ("%s: %s\n%s\n", _ ("Accuracy"), lessons->is_rated ? accuracy : "–", story);
}

static void
print_lessons (const TwHistory *history, gboolean json)
{
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  g_autoptr (TwLessons) lessons =
      tw_lessons_draw (coach, history, (TwForm){ 0 }, &(int){ 0 }, NULL);

  tw_cli_tell_problem (coach);
  for (guint i = 0; i < lessons->moments.count; i++)
    {
      const TwMoment *moment = &lessons->moments.items[i];
      g_autofree char *text = tw_format_moment (moment);

      if (json)
        print_moment_as_json (moment, text);
      else
        print_moment (moment, text);
    }
  print_summary (lessons, json);
}

/* Those that are home at the end of a leg, and were not at its start. */
static JsonArray *
list_tiles (const TwStageReview *review, guint index)
{
  const guint end = index + 1 < review->legs->len
                        ? g_array_index (review->legs, TwLeg, index + 1).start
                        : review->goals->len - 1;
  const TwGoal *before =
      &g_array_index (review->goals, TwGoal, g_array_index (review->legs, TwLeg, index).start);
  JsonArray *tiles = json_array_new ();

  for (guint cell = 0; cell + 1 < (guint) review->size.width * review->size.height; cell++)
    if (tw_goal_has_finished (&g_array_index (review->goals, TwGoal, end), cell) &&
        !tw_goal_has_finished (before, cell))
      json_array_add_int_element (tiles, cell + 1);
  return tiles;
}

static void
print_stages (const TwHistory *history, gboolean json)
{
  g_autoptr (TwStageReview) review = tw_stage_review_run (history, &(int){ 0 }, NULL);
  g_autofree char *story = tw_format_stage_review (review);

  for (guint i = 0; i < review->legs->len; i++)
    {
      const TwLeg *leg = &g_array_index (review->legs, TwLeg, i);
      g_autoptr (JsonObject) object = json_object_new ();
      g_autofree char *title = tw_format_leg_title (review->size, leg);
      g_autofree char *figures = tw_format_leg (leg);
      g_autoptr (GString) text = g_string_new (NULL);

      g_string_printf (text, "%s\n%s", title, figures);
      g_string_replace (text, "\n", " · ", 0);
      json_object_set_array_member (object, "tiles", list_tiles (review, i));
      json_object_set_int_member (object, "moves", leg->moves);
      json_object_set_string_member (object, "text", text->str);
      if (json)
        tw_cli_print_json (object);
      else
        g_print ("%s\n", text->str);
    }
  if (!json)
    g_print ("\n%s\n", story);
}

static gboolean
run_lessons (const TwInvocation *invocation, GError **error)
{
  g_autoptr (TwSave) save = tw_cli_load_game (invocation, error);

  if (save == NULL)
    return FALSE;
  if (tw_history_get_cursor (save->history) == 0)
    return tw_refuse (error, _ ("There are no moves to review yet"));

  if (tw_lessons_suit (tw_history_get_game (save->history)))
    print_lessons (save->history, invocation->json);
  else
    print_stages (save->history, invocation->json);
  return TRUE;
}

const TwCommand tw_lessons_command = {
  .name = "lessons",
  .arguments = N_ ("[FILE]"),
  .summary = N_ ("Review a game: its key moments, or the stages of a solve"),
  .max_arguments = 1,
  .run = run_lessons,
};
