#include "cli/tw-cli.h"

#include "cli/tw-coach-options.h"
#include "coach/lessons/tw-lesson-text.h"
#include "coach/puzzle/tw-stage-text.h"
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

static JsonArray *
list_tiles (const TwSplit *split)
{
  const TwTileSet tiles = tw_span_list_tiles (split->span, &split->grid);
  JsonArray *list = json_array_new ();

  for (guint tile = 1; tile < tw_grid_count_cells (&split->grid); tile++)
    if (tw_tile_set_has (&tiles, tile))
      json_array_add_int_element (list, tile);

  return list;
}

static void
print_leg (const TwStageReview *review, guint index, gboolean json)
{
  const TwLeg *leg = &g_array_index (review->legs, TwLeg, index);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *title = tw_format_span (&leg->split.grid, leg->split.span);
  g_autofree char *figures = tw_format_split (&leg->split);
  g_autofree char *verdict = tw_format_leg (review, index);
  g_autofree char *text = g_strdup_printf ("%s: %s. %s", title, figures, verdict);
  g_autofree char *line = leg->shortest != NULL ? tw_format_line (leg->shortest) : NULL;

  json_object_set_array_member (object, "tiles", list_tiles (&leg->split));
  json_object_set_string_member (object, "order", tw_solve_order_names[leg->split.span.order]);
  json_object_set_int_member (object, "moves", leg->split.moves);
  json_object_set_int_member (object, "time_ms", leg->split.time);
  json_object_set_null_member (object, "shortest");
  if (line != NULL)
    {
      json_object_set_int_member (object, "shortest", leg->shortest->len);
      json_object_set_boolean_member (object, "optimal", leg->is_proven);
      json_object_set_string_member (object, "line", line);
    }
  json_object_set_string_member (object, "text", text);

  if (json)
    tw_cli_print_json (object);
  else if (tw_leg_count_extra_moves (leg) > 0)
    g_print ("%s\n  %s\n", text, line);
  else
    g_print ("%s\n", text);
}

static void
print_stages (const TwHistory *history, gboolean json)
{
  g_autoptr (TwStageReview) review = tw_stage_review_run (history, &(int){ 0 }, NULL);
  g_autofree char *story = tw_format_stage_review (review);

  for (guint i = 0; i < review->legs->len; i++)
    print_leg (review, i, json);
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
