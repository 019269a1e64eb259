
#include "cli/tw-coach-options.h"

#include "coach/lessons/tw-appraisal-text.h"
#include "controller/tw-controller.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-error.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* No search of this depth takes long enough to need a line of progress. */
#define QUICK_DEPTH 4

typedef struct
{
  TwCoach *coach;
  const TwGame *game;
  guint8 variant;
  TwEffort effort;
  gboolean json;
  gboolean has_own_effort; /* without one, the answer is that of the window and of a review */
  gboolean builds_tables;
} Question;

/* A search on a thread of its own, which goes one depth at a time to have something to show. */
typedef struct
{
  const Question *question;
  const TwGrid *grid;
  TwAdvice *advice;
  int depth; /* atomic */
  GAsyncQueue *finished;
} Descent;

static TwKind
get_kind (const Question *question, const TwGrid *grid)
{
  return (TwKind){ question->game, { tw_grid_get_size (grid), question->variant } };
}

static void
ask (const Question *question, const TwGrid *grid, TwEffort effort, TwAdvice *advice)
{
  const TwKind kind = get_kind (question, grid);

  tw_coach_advise (question->coach, &kind, grid, effort, NULL, advice);
  tw_cli_tell_problem (question->coach);
}

static gpointer
descend (gpointer data)
{
  Descent *descent = data;
  TwEffort effort = descent->question->effort;

  for (guint depth = QUICK_DEPTH; depth <= descent->question->effort.depth; depth++)
    {
      g_atomic_int_set (&descent->depth, depth);
      effort.depth = depth;
      ask (descent->question, descent->grid, effort, descent->advice);
    }

  g_async_queue_push (descent->finished, descent);
  return NULL;
}

static void
ask_with_progress (const Question *question, const TwGrid *grid, TwAdvice *advice)
{
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  g_autoptr (GTimer) timer = g_timer_new ();
  Descent descent = { question, grid, advice, QUICK_DEPTH, finished };
  GThread *thread = g_thread_new ("hint", descend, &descent);

  while (g_async_queue_timeout_pop (finished, TW_CLI_PROGRESS_INTERVAL) == NULL)
    {
      g_printerr (TW_CLI_CLEAR_LINE);
      g_printerr (_ ("Depth: %u of %u. Seconds: %u."), (guint) g_atomic_int_get (&descent.depth),
                  question->effort.depth, (guint) g_timer_elapsed (timer, NULL));
    }

  g_printerr (TW_CLI_CLEAR_LINE);
  g_thread_join (thread);
}

static TwAppraisal
appraise (const Question *question, const TwGrid *grid, const TwAdvice *advice)
{
  const TwKind kind = get_kind (question, grid);
  TwAppraisal appraisal;

  tw_appraise (question->coach, &kind, grid, advice, NULL, &appraisal);
  tw_cli_tell_problem (question->coach);
  return appraisal;
}

/* @advice is NULL for the usual one. */
static char *
describe_hint (const Question *question, const TwGrid *grid, const TwAdvice *advice)
{
  TwAppraisal appraisal;

  if (tw_shape_get_legal (grid) == 0)
    return g_strdup (_ ("No move is left"));

  appraisal = appraise (question, grid, advice);
  return tw_format_appraisal (&appraisal);
}

static JsonObject *
list_by_move (const TwAdvice *advice, const double figures[TW_N_DIRECTIONS])
{
  JsonObject *object = json_object_new ();

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (advice->legal[direction])
      json_object_set_double_member (object, tw_direction_to_string (direction),
                                     figures[direction]);
    else
      json_object_set_null_member (object, tw_direction_to_string (direction));

  return object;
}

static void
print_json (const TwAdvice *advice)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "best",
                                 advice->best >= 0 ? tw_direction_to_string (advice->best) : NULL);
  json_object_set_object_member (object, "values", list_by_move (advice, advice->values));
  json_object_set_boolean_member (object, "exact", advice->is_exact);
  if (advice->is_exact)
    json_object_set_object_member (object, "chances", list_by_move (advice, advice->chances));
  json_object_set_int_member (object, "depth", advice->depth);
  tw_cli_print_json (object);
}

static gboolean
print_hint (const TwGrid *grid, gpointer user_data, GError **error)
{
  const Question *question = user_data;
  const TwKind kind = get_kind (question, grid);
  const gboolean is_small = tw_coach_can_be_exact (&kind);
  /* Otherwise the hint is the move for a person. */
  const gboolean follows_engine = question->has_own_effort || is_small;
  const TwEffort effort =
      is_small && !question->has_own_effort ? tw_coach_get_review_effort (&kind) : question->effort;
  g_auto (TwAdvice) advice = { 0 };
  g_autofree char *text = NULL;

  if (question->builds_tables)
    tw_coach_prepare (question->coach, &kind, grid, NULL);

  if (effort.depth > QUICK_DEPTH && isatty (STDERR_FILENO))
    ask_with_progress (question, grid, &advice);
  else if (question->json || follows_engine)
    ask (question, grid, effort, &advice);

  if (question->json)
    {
      if (!follows_engine && advice.best >= 0)
        advice.best = (int) appraise (question, grid, NULL).best;
      print_json (&advice);
      return TRUE;
    }

  text = describe_hint (question, grid, follows_engine ? &advice : NULL);
  g_print ("%s\n", text);
  return TRUE;
}

static gboolean
run_hint (const TwInvocation *invocation, GError **error)
{
  g_autoptr (TwCoach) coach = tw_controller_new_coach ();
  Question question = { coach,
                        &tw_2048_game,
                        tw_2048_game.default_variant,
                        tw_coach_get_hint_effort (&(TwKind){ &tw_2048_game }),
                        invocation->json,
                        tw_cli_get_string (invocation, "depth") != NULL ||
                            tw_cli_get_string (invocation, "time") != NULL,
                        g_variant_dict_contains (invocation->options, "exact") };

  if (question.builds_tables && tw_cli_get_string (invocation, "depth") != NULL)
    return tw_refuse_usage (error, _ ("Give either --depth or --exact, not both"));

  return tw_cli_get_effort (invocation, &question.effort, error) &&
         tw_cli_get_fours (invocation, &question.variant, error) &&
         tw_cli_for_each_board (invocation, question.game, invocation->arguments[0], print_hint,
                                &question, error);
}

static const GOptionEntry hint_options[] = {
  TW_CLI_DEPTH_OPTION,
  TW_CLI_TIME_OPTION,
  TW_CLI_FOURS_OPTION,
  { "exact", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("On up to nine cells, first work out perfect play"),
    NULL },
  G_OPTION_ENTRY_NULL,
};

const TwCommand tw_hint_command = {
  .name = "hint",
  .arguments = N_ ("[BOARD]"),
  .summary = N_ ("Print the best move in 2048"),
  .max_arguments = 1,
  .options = hint_options,
  .run = run_hint,
};
