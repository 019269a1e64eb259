#include "tw-today.h"

#include "coach/exercises/tw-brief.h"
#include "coach/exercises/tw-exercise-text.h"
#include "rules/tw-format.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>

#define ID_PREFIX "daily-"
#define WATCH_KEY "tw-daily-watch"

struct _TwToday
{
  GObject parent_instance;

  TwKind kind;
  TwDate date;
  TwPosition deal;
  TwExercise *exercise;
  guint par; /* 0 where there is none, or not yet */
};

G_DEFINE_FINAL_TYPE (TwToday, tw_today, G_TYPE_OBJECT)

typedef struct
{
  TwCoach *coach;
  TwExercise *exercise;
  guint par;
} Work;

typedef struct
{
  TwLibrary *library;       /* borrowed */
  TwTrainingKeeper *keeper; /* likewise */
  TwDate date;
  TwTry noted;
} Watch;

static guint changed_signal;

static void
tw_today_finalize (GObject *object)
{
  g_clear_pointer (&TW_TODAY (object)->exercise, tw_exercise_free);

  G_OBJECT_CLASS (tw_today_parent_class)->finalize (object);
}

static void
tw_today_class_init (TwTodayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_today_finalize;

  changed_signal = g_signal_new ("changed", TW_TYPE_TODAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tw_today_init (TwToday *self)
{
}

static void
work_free (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->exercise, tw_exercise_free);
  g_object_unref (work->coach);
  g_free (work);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const TwToday *self = source;
  const TwBrief brief = tw_brief_for_date (self->kind.game, self->date);
  g_auto (TwAdvice) advice = { 0 };
  Work *work = data;

  work->exercise = tw_brief_fulfil (&brief, work->coach);
  if (tw_coach_makes_plans (self->kind.game) &&
      tw_coach_advise (work->coach, &self->kind, &self->deal.grid, (TwEffort){ 0 }, NULL, &advice))
    work->par = advice.plan->len;

  g_task_return_boolean (task, TRUE);
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Work *work = g_task_get_task_data (G_TASK (result));
  TwToday *self = TW_TODAY (source);

  self->exercise = g_steal_pointer (&work->exercise);
  self->par = work->par;
  g_signal_emit (self, changed_signal, 0);
}

TwToday *
tw_today_new (TwCoach *coach, const TwGame *game, TwDate date)
{
  TwToday *self = g_object_new (TW_TYPE_TODAY, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_worked, NULL);

  self->kind = (TwKind){ game, tw_game_get_default_options (game) };
  /* The par of a full shuffle can take long to prove. */
  if (tw_coach_makes_plans (game))
    self->kind.options.variant = TW_SHUFFLE_MEDIUM;
  self->date = date;
  self->deal = tw_game_deal (game, &self->kind.options, tw_brief_get_daily_seed (game, date));

  g_task_set_task_data (task, g_memdup2 (&(Work){ g_object_ref (coach) }, sizeof (Work)),
                        work_free);
  g_task_run_in_thread (task, work_in_thread);
  return self;
}

const TwGame *
tw_today_get_game (TwToday *self)
{
  return self->kind.game;
}

TwDate
tw_today_get_date (TwToday *self)
{
  return self->date;
}

const TwGrid *
tw_today_get_deal (TwToday *self)
{
  return &self->deal.grid;
}

const TwExercise *
tw_today_get_exercise (TwToday *self)
{
  return self->exercise;
}

static TwDay
get_day (TwToday *self, const TwTraining *training)
{
  return tw_days_get (training->days, self->date, self->kind.game->id);
}

char *
tw_today_describe_exercise (TwToday *self, const TwTraining *training)
{
  const TwTry try = get_day (self, training).exercise;

  if (tw_try_is_finished (try))
    return g_strdup (try == TW_TRY_CLEAN ? _ ("Solved at the first try")
                                         : _ ("Solved after a miss"));

  return self->exercise != NULL ? tw_format_task (self->exercise) : g_strdup ("");
}

char *
tw_today_describe_deal (TwToday *self, const TwTraining *training)
{
  const TwDay day = get_day (self, training);
  g_autofree char *figure = self->kind.game->is_timed ? tw_format_moves ((guint) day.figure)
                                                      : tw_format_points (day.figure);
  /* Translators: the fewest moves that solve it, as in golf. */
  g_autofree char *par = self->par != 0 ? g_strdup_printf (_ ("par %u"), self->par) : NULL;
  g_autofree char *result =
      day.deal == TW_TRY_HELPED ? g_strdup_printf (_ ("%s, with help"), figure) : g_strdup (figure);

  if (tw_try_is_finished (day.deal))
    return g_strjoin (" · ", result, par, NULL);

  return g_strjoin (" · ",
                    self->kind.game->is_timed ? _ ("One try without undo, in the fewest moves")
                                              : _ ("One try without undo, for the most points"),
                    par, NULL);
}

char *
tw_today_format_result (TwToday *self, const TwTraining *training)
{
  const TwDay day = get_day (self, training);
  g_autofree char *date = tw_date_to_string (self->date);
  g_autofree char *exercise = tw_today_describe_exercise (self, training);
  g_autofree char *deal = tw_today_describe_deal (self, training);
  g_autofree char *run = tw_format_run (tw_days_count_run (training->days, self->date));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "Tilewise · %s · %s", _ (self->kind.game->title), date);
  if (tw_try_is_finished (day.exercise))
    g_string_append_printf (text, " · %s: %s", _ ("Exercise"), exercise);
  if (tw_try_is_finished (day.deal))
    g_string_append_printf (text, " · %s: %s", _ ("Deal"), deal);
  g_string_append_printf (text, " · %s", run);

  return g_string_free (text, FALSE);
}

static char *
make_id (const TwGame *game, TwDate date)
{
  g_autofree char *text = tw_date_to_string (date);

  return g_strconcat (ID_PREFIX, text, "-", game->name, NULL);
}

static void
on_deal_changed (TwBoard *board, Watch *watch)
{
  const TwGame *game = tw_board_get_game (board);
  const TwResult result = tw_board_get_result (board);
  TwOpenGames *games = tw_library_get_open_games (watch->library);
  TwDay day = tw_day_begin (watch->date, game->id);
  g_autofree char *id = make_id (game, watch->date);

  /* A pause is no help where moves count. */
  if (tw_board_has_ended (board))
    day.deal = (result.marks & ~TW_MARK_PAUSE) == 0 ? TW_TRY_CLEAN : TW_TRY_HELPED;
  else if (result.moves > 0 || result.marks != TW_MARK_NONE)
    day.deal = TW_TRY_BEGUN;
  if (day.deal <= watch->noted)
    return;

  watch->noted = day.deal;
  if (tw_try_is_finished (day.deal))
    day.figure = game->is_timed ? result.moves : result.score;
  tw_training_keeper_change (watch->keeper,
                             (TwTrainingChange){ TW_TRAINING_MERGE_DAY, .day = day });

  if (tw_open_games_get_id (games, board) == NULL && tw_open_games_is_id_free (games, id))
    tw_open_games_add (games, board, id);
  tw_library_add (watch->library, board);
}

static void
watch_board (Watch watch, TwBoard *board)
{
  Watch *kept;

  if (g_object_get_data (G_OBJECT (board), WATCH_KEY) != NULL)
    return;

  kept = g_memdup2 (&watch, sizeof watch);
  g_object_set_data_full (G_OBJECT (board), WATCH_KEY, kept, g_free);
  g_signal_connect (board, "changed", G_CALLBACK (on_deal_changed), kept);
}

void
tw_today_watch_deal (TwLibrary *library, TwTrainingKeeper *keeper, TwBoard *board)
{
  const char *id = tw_open_games_get_id (tw_library_get_open_games (library), board);
  g_autofree char *text = id != NULL && g_str_has_prefix (id, ID_PREFIX)
                              ? g_strndup (id + strlen (ID_PREFIX), strlen ("YYYY-MM-DD"))
                              : NULL;
  TwDate date;

  if (text != NULL && tw_date_parse (text, &date, NULL))
    watch_board ((Watch){ library, keeper, date }, board);
}

TwBoard *
tw_today_open_deal (TwToday *self, TwLibrary *library, TwTrainingKeeper *keeper)
{
  const TwGame *game = self->kind.game;
  g_autofree char *id = make_id (game, self->date);
  TwBoard *board = tw_open_games_open (tw_library_get_open_games (library), id, NULL);

  if (board != NULL)
    g_object_ref (board);
  else
    {
      board = tw_board_new_deal (game, &self->kind.options,
                                 tw_brief_get_daily_seed (game, self->date), TW_ORIGIN_PRACTICE);
      tw_board_set_target (board, tw_settings_get_target (tw_library_get_settings (library)),
                           FALSE);
      /* The first try was deleted. */
      if (get_day (self, tw_training_keeper_get (keeper)).deal != TW_TRY_NONE)
        tw_board_add_marks (board, TW_MARK_RETRY);
    }

  watch_board ((Watch){ library, keeper, self->date }, board);
  return board;
}
