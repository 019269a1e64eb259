#include "coach/exercises/tw-brief.h"
#include "coach/exercises/tw-exercise-text.h"
#include "controller/tw-controller.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"
#include "tw-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
get_theme (const TwInvocation *invocation, const TwGame **game, TwTheme *theme, GError **error)
{
  const char *name = tw_cli_get_string (invocation, "theme");
  g_autofree char *excerpt = name != NULL ? tw_excerpt (name) : NULL;

  if (name == NULL)
    return TRUE;
  if (!tw_theme_find (name, theme) || *theme >= TW_N_RATED_THEMES)
    return tw_refuse (error,
                      _ ("“%s” is not a theme; there are sure-tile, survive, corner and free-tile, "
                         "and for the puzzle row and board"),
                      excerpt);
  if (tw_cli_get_string (invocation, "game") != NULL && *game != tw_theme_get_game (*theme))
    return tw_refuse (error, _ ("“%s” is a theme of the other game"), excerpt);

  *game = tw_theme_get_game (*theme);
  return TRUE;
}

static void
print_as_json (const TwExercise *exercise, const char *text)
{
  const TwTask *task = &exercise->task;
  const TwGame *game = tw_theme_get_game (task->theme);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *answers = json_array_new ();

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (tw_node_get_right (tw_exercise_get_node (exercise, 0)) & 1U << move)
      json_array_add_string_element (answers, tw_direction_to_string (move));

  tw_cli_set_board (object, game, &exercise->start.grid);
  json_object_set_string_member (object, "theme", tw_theme_names[task->theme]);
  json_object_set_int_member (object, "rating", exercise->rating);
  json_object_set_string_member (object, "text", text);
  json_object_set_array_member (object, "answers", answers);
  json_object_set_int_member (object, "within", task->n_moves);
  if (task->tile != 0 && !game->has_one_blank)
    json_object_set_int_member (object, "tile", (gint64) game->cell_to_number (task->tile));
  tw_cli_print_json (object);
}

static void
print_exercise (const TwBrief *brief, TwCoach *coach, gboolean json)
{
  g_autoptr (TwExercise) exercise = tw_brief_fulfil (brief, coach);
  g_autofree char *text = tw_format_task (exercise);
  g_autofree char *rating = tw_format_estimate (exercise);

  if (json)
    {
      print_as_json (exercise, text);
      return;
    }

  tw_cli_print_board (tw_theme_get_game (brief->theme), &exercise->start.grid);
  g_print ("%s %s\n\n", text, rating);
}

static gboolean
print_daily (const TwInvocation *invocation, const TwGame *game, TwCoach *coach, GError **error)
{
  static const char *const choices[] = { "theme", "rating", "seed", "count" };
  TwBrief brief;
  TwDate date;

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (tw_cli_get_string (invocation, choices[i]) != NULL)
      return tw_refuse_usage (error, _ ("--daily cannot be combined with --%s"), choices[i]);
  if (!tw_date_parse (tw_cli_get_string (invocation, "daily"), &date, error))
    return FALSE;

  brief = tw_brief_for_date (game, date);
  print_exercise (&brief, coach, invocation->json);
  return TRUE;
}

static gboolean
run_exercise (const TwInvocation *invocation, GError **error)
{
  const TwGame *game = tw_cli_get_game (invocation, error);
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  TwTheme theme = TW_N_THEMES;
  guint64 seed = g_random_int ();
  guint64 rating = 0;
  guint64 count = 1;

  if (game != NULL && tw_cli_get_string (invocation, "daily") != NULL)
    return print_daily (invocation, game, coach, error);
  if (game == NULL || !get_theme (invocation, &game, &theme, error) ||
      !tw_cli_get_number (invocation, "rating", TW_LOWEST_RATING, TW_HIGHEST_RATING, &rating,
                          error) ||
      !tw_cli_get_number (invocation, "seed", 0, G_MAXUINT64, &seed, error) ||
      !tw_cli_get_number (invocation, "count", 1, G_MAXUINT, &count, error))
    return FALSE;

  for (; count > 0 && !ferror (stdout); count--, seed++)
    print_exercise (&(TwBrief){ theme < TW_N_THEMES ? theme : tw_theme_pick (game, seed), seed,
                                (guint) rating, TW_HELP_NONE },
                    coach, invocation->json);

  return TRUE;
}

static const GOptionEntry exercise_options[] = {
  TW_CLI_GAME_OPTION,
  TW_CLI_OPTION ("theme", N_ ("Only those of this theme, such as sure-tile"), N_ ("THEME")),
  TW_CLI_OPTION ("rating", N_ ("Aim at this rating, from 600 to 2400"), "R"),
  TW_CLI_OPTION ("seed", N_ ("Find the exercise with this number"), "N"),
  TW_CLI_OPTION ("count", N_ ("Print this many, for one seed after another"), "K"),
  TW_CLI_OPTION ("daily", N_ ("Print the exercise of this date"), N_ ("YYYY-MM-DD")),
  G_OPTION_ENTRY_NULL,
};

const TwCommand tw_exercise_command = {
  .name = "exercise",
  .arguments = "",
  .summary = N_ ("Print rated exercises"),
  .options = exercise_options,
  .run = run_exercise,
};
