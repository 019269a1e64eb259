#include "cli/tw-coach-options.h"

#include "coach/puzzle/tw-tutor-text.h"
#include "coach/tw-advice-format.h"
#include "controller/tw-controller.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"
#include "rules/tw-notation.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>

#define SOLVE_TIME G_TIME_SPAN_SECOND

typedef struct
{
  TwCoach *coach;
  TwEffort effort;
  gboolean json;
} Solver;

static char *
spell (const GByteArray *plan, guint first)
{
  GString *letters = g_string_new (NULL);

  for (guint i = first; i < plan->len; i++)
    g_string_append_c (letters, tw_direction_to_letter (plan->data[i]));
  return g_string_free (letters, FALSE);
}

static JsonObject *
solution_to_json (const GByteArray *plan, gboolean optimal)
{
  g_autofree char *letters = spell (plan, 0);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "moves", letters);
  json_object_set_int_member (object, "length", plan->len);
  json_object_set_boolean_member (object, "optimal", optimal);
  return object;
}

static gboolean
print_shortest (const TwGrid *grid, gpointer user_data, GError **error)
{
  const Solver *solver = user_data;
  const TwKind kind = { &tw_puzzle_game,
                        { tw_grid_get_size (grid), tw_puzzle_game.default_variant } };
  g_auto (TwAdvice) advice = { 0 };

  if (solver->effort.time == 0)
    tw_coach_prepare (solver->coach, &kind, grid, NULL);
  tw_coach_advise (solver->coach, &kind, grid, solver->effort, NULL, &advice);
  tw_cli_tell_problem (solver->coach);

  if (solver->json)
    {
      g_autoptr (JsonObject) object = solution_to_json (advice.plan, advice.optimal);

      tw_cli_print_json (object);
    }
  else
    {
      g_autofree char *letters = spell (advice.plan, 0);
      g_autofree char *length = tw_format_plan (&advice);

      g_print ("%s\n%s: %s\n", letters, _ ("Shortest solution"), length);
    }
  return TRUE;
}

/* Returns what the tutor says on the way. */
static char *
finish_stage (guint index, TwGoal *goal, GByteArray *plan)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  while (goal->stage == index)
    {
      g_ptr_array_add (sentences, tw_explain_goal (goal));
      tw_goal_pursue (goal, plan);
    }
  return sentences->len > 0 ? g_strjoinv (" ", (char **) sentences->pdata)
                            : g_strdup (_ ("Already home."));
}

static JsonObject *
stage_to_json (TwStage stage, const char *moves, const char *text)
{
  JsonObject *object = json_object_new ();
  JsonArray *tiles = json_array_new ();

  for (guint i = 0; i < stage.n_tiles; i++)
    json_array_add_int_element (tiles, stage.tiles[i]);
  json_object_set_array_member (object, "tiles", tiles);
  json_object_set_string_member (object, "moves", moves);
  json_object_set_string_member (object, "text", text);
  return object;
}

static gboolean
print_human (const TwGrid *start, gpointer user_data, GError **error)
{
  const Solver *solver = user_data;
  g_autoptr (GByteArray) plan = g_byte_array_new ();
  g_autoptr (JsonArray) stages = json_array_new ();
  g_autoptr (GString) lines = g_string_new (NULL);
  TwGoal goal = tw_goal_find (start, TW_SOLVE_BY_ROWS);

  for (guint i = 0; i < tw_scheme_count_stages (&goal.scheme); i++)
    {
      const guint first = plan->len;
      g_autofree char *text = finish_stage (i, &goal, plan);
      g_autofree char *moves = spell (plan, first);

      json_array_add_object_element (
          stages, stage_to_json (tw_scheme_get_stage (&goal.scheme, i), moves, text));
      if (plan->len > first)
        g_string_append_printf (lines, "%s\n  %s\n", text, moves);
    }

  if (solver->json)
    {
      g_autoptr (JsonObject) object = solution_to_json (plan, plan->len == 0);

      json_object_set_array_member (object, "stages", g_steal_pointer (&stages));
      tw_cli_print_json (object);
    }
  else
    {
      g_autofree char *letters = spell (plan, 0);
      g_autofree char *length = tw_format_moves (plan->len);

      g_print ("%s\n%s%s: %s\n", letters, lines->str, _ ("The tutor’s solution"), length);
    }
  return TRUE;
}

static TwGridFunc
get_method (const TwInvocation *invocation, GError **error)
{
  const char *name = tw_cli_get_string (invocation, "method");
  g_autofree char *excerpt = NULL;

  if (name == NULL || g_str_equal (name, "shortest"))
    return print_shortest;
  if (g_str_equal (name, "human"))
    return print_human;

  excerpt = tw_excerpt (name);
  tw_refuse (error, _ ("--method: “%s” is neither shortest nor human"), excerpt);
  return NULL;
}

static gboolean
run_solve (const TwInvocation *invocation, GError **error)
{
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  Solver solver = { coach, { .time = SOLVE_TIME }, invocation->json };
  const TwGridFunc method = get_method (invocation, error);

  return method != NULL && tw_cli_get_time (invocation, &solver.effort.time, error) &&
         tw_cli_for_each_board (invocation, &tw_puzzle_game, invocation->arguments[0], method,
                                &solver, error);
}

static const GOptionEntry solve_options[] = {
  TW_CLI_OPTION ("method", N_ ("“shortest”, or “human” for the tutor’s way, row by row"),
                 N_ ("METHOD")),
  TW_CLI_GOAL_OPTION,
  TW_CLI_OPTION ("time", N_ ("Search for this long; 0 lifts the limit, and builds the tables"),
                 N_ ("MS")),
  G_OPTION_ENTRY_NULL,
};

const TwCommand tw_solve_command = {
  .name = "solve",
  .arguments = N_ ("[BOARD]"),
  .summary = N_ ("Solve a sliding puzzle"),
  .max_arguments = 1,
  .options = solve_options,
  .run = run_solve,
};
