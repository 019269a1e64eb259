#include "play/tw-advisor.h"

#define IMPROVING_TIME (4 * G_TIME_SPAN_SECOND)

typedef enum
{
  SUBJECT_NONE,
  SUBJECT_HINT, /* the position on screen */
  SUBJECT_PAR,  /* the start of a solved game */
} Subject;

typedef struct
{
  TwKind kind;
  TwGrid grid;
  gboolean improving;
  TwAdvice advice;
  TwAppraisal appraisal;
} Search;

struct _TwAdvisor
{
  GObject parent_instance;

  TwBoard *board;
  GSignalGroup *board_signals;
  TwCoach *coach;

  Subject subject;
  gboolean has_advice;
  TwAdvice advice;
  TwAppraisal appraisal; /* of advice that has no plan */
  gboolean standing_by;
  GCancellable *searching;
  GCancellable *preparing; /* outlives single searches: tables take longer than a move does */
};

G_DEFINE_FINAL_TYPE (TwAdvisor, tw_advisor, G_TYPE_OBJECT)

static guint changed_signal;

static void start_search (TwAdvisor *self, gboolean improving);

static void
cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

static void
search_free (gpointer data)
{
  Search *search = data;

  tw_advice_clear (&search->advice);
  g_free (search);
}

static void
search_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  const TwEffort effort = search->improving ? (TwEffort){ .time = IMPROVING_TIME }
                                            : tw_coach_get_hint_effort (&search->kind);
  TwAdvice *advice = &search->advice;

  /* Both fail only if cancelled, which the task finds out for itself. */
  if (tw_coach_makes_plans (search->kind.game))
    tw_coach_advise (coach, &search->kind, &search->grid, effort, cancellable, advice);
  else if (tw_coach_advise (coach, &search->kind, &search->grid,
                            tw_coach_get_review_effort (&search->kind), cancellable, advice) &&
           tw_appraise (coach, &search->kind, &search->grid, advice, cancellable,
                        &search->appraisal))
    advice->best = (int) search->appraisal.best;
  g_task_return_boolean (task, TRUE);
}

static void
prepare_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;

  g_task_return_boolean (task, tw_coach_prepare (coach, &search->kind, &search->grid, cancellable));
}

static gboolean
can_improve (TwAdvisor *self)
{
  return self->has_advice &&
         (self->advice.plan != NULL ? !self->advice.optimal
                                    : self->appraisal.perfection.state == TW_PERFECTION_PENDING);
}

static void
on_prepared (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  TwAdvisor *self = user_data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->preparing);
  if (can_improve (self))
    start_search (self, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

void
tw_advisor_prepare (TwAdvisor *self)
{
  const Search search = { tw_board_get_kind (self->board), *tw_board_get_grid (self->board) };
  g_autoptr (GTask) task = NULL;

  if (self->preparing != NULL)
    return;

  self->preparing = g_cancellable_new ();
  task = g_task_new (self->coach, self->preparing, on_prepared, self);
  g_task_set_task_data (task, g_memdup2 (&search, sizeof search), g_free);
  g_task_run_in_thread (task, prepare_in_thread);
}

static void
improve (TwAdvisor *self)
{
  if (!can_improve (self))
    return;

  /* Nobody has asked for the par, so it is not worth the seconds and the disk that tables take. */
  if (self->subject != SUBJECT_PAR)
    tw_advisor_prepare (self);
  else if (self->preparing == NULL)
    start_search (self, TRUE);
}

static void
on_searched (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  Search *search = g_task_get_task_data (G_TASK (result));
  TwAdvisor *self = user_data;

  /* A search is cancelled when its position is outdated, and when the advisor is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->searching);
  if (!self->has_advice || search->advice.plan == NULL ||
      search->advice.plan->len < self->advice.plan->len)
    {
      tw_advice_clear (&self->advice);
      self->advice = search->advice;
      self->appraisal = search->appraisal;
      self->has_advice = TRUE;
      search->advice.plan = NULL;
    }
  else
    self->advice.optimal = search->advice.optimal;

  if (self->subject == SUBJECT_HINT)
    tw_board_add_marks (self->board, TW_MARK_HINT);
  /* In 2048, a game may have moved on to where other tables are needed. */
  if (!search->improving || self->advice.plan == NULL)
    improve (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_search (TwAdvisor *self, gboolean improving)
{
  TwBoard *board = self->board;
  Search *search = g_new0 (Search, 1);
  g_autoptr (GTask) task = NULL;

  search->kind = tw_board_get_kind (board);
  search->grid = self->subject == SUBJECT_PAR
                     ? tw_history_get_start (tw_board_get_history (board))->grid
                     : *tw_board_get_grid (board);
  search->improving = improving;

  cancel (&self->searching);
  self->searching = g_cancellable_new ();
  task = g_task_new (self->coach, self->searching, on_searched, self);
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
set_subject (TwAdvisor *self, Subject subject)
{
  if (subject == SUBJECT_NONE && self->subject == SUBJECT_NONE)
    return;

  cancel (&self->searching);
  tw_advice_clear (&self->advice);
  self->has_advice = FALSE;
  self->subject = subject;
  if (subject != SUBJECT_NONE)
    start_search (self, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_replaced (TwAdvisor *self)
{
  if (tw_board_get_status (self->board) == TW_STATUS_SOLVED)
    set_subject (self, SUBJECT_PAR);
  else
    set_subject (self, self->standing_by && !tw_board_has_ended (self->board) ? SUBJECT_HINT
                                                                              : SUBJECT_NONE);
}

static gboolean
follows_plan (TwAdvisor *self, TwMove move)
{
  const GByteArray *plan = self->advice.plan;
  gboolean follows = self->subject == SUBJECT_HINT && plan != NULL && plan->len > move.count;

  for (guint i = 0; follows && i < move.count; i++)
    follows = plan->data[i] == move.direction;
  return follows;
}

static void
on_moved (TwAdvisor *self)
{
  const TwHistory *history = tw_board_get_history (self->board);
  const TwMove move = tw_history_get_move (history, tw_history_get_cursor (history) - 1);

  if (!follows_plan (self, move))
    {
      on_replaced (self);
      return;
    }

  cancel (&self->searching);
  g_byte_array_remove_range (self->advice.plan, 0, move.count);
  self->advice.best = self->advice.plan->data[0];
  improve (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
tw_advisor_dispose (GObject *object)
{
  TwAdvisor *self = TW_ADVISOR (object);

  cancel (&self->searching);
  cancel (&self->preparing);
  tw_advice_clear (&self->advice);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->coach);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (tw_advisor_parent_class)->dispose (object);
}

static void
tw_advisor_class_init (TwAdvisorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_advisor_dispose;

  changed_signal = g_signal_new ("changed", TW_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tw_advisor_init (TwAdvisor *self)
{
  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (on_replaced), self);
}

TwAdvisor *
tw_advisor_new (TwCoach *coach)
{
  TwAdvisor *self = g_object_new (TW_TYPE_ADVISOR, NULL);

  self->coach = g_object_ref (coach);
  return self;
}

void
tw_advisor_set_board (TwAdvisor *self, TwBoard *board)
{
  const TwKind kind = tw_board_get_kind (board);
  const TwKind before = self->board != NULL ? tw_board_get_kind (self->board) : kind;

  if (tw_kind_compare (&kind, &before) != 0 &&
      !(tw_coach_makes_plans (kind.game) && kind.game == before.game))
    cancel (&self->preparing);
  self->standing_by = FALSE;
  g_set_object (&self->board, board);
  g_signal_group_set_target (self->board_signals, board);
  on_replaced (self);
}

void
tw_advisor_ask (TwAdvisor *self)
{
  TwBoard *board = self->board;

  if (tw_board_has_ended (board))
    return;

  tw_board_resume (board);
  if (self->subject == SUBJECT_HINT)
    g_signal_emit (self, changed_signal, 0);
  else
    set_subject (self, SUBJECT_HINT);
}

void
tw_advisor_dismiss (TwAdvisor *self)
{
  cancel (&self->preparing);
  self->standing_by = FALSE;
  if (self->subject == SUBJECT_HINT)
    set_subject (self, SUBJECT_NONE);
}

gboolean
tw_advisor_get_standing_by (TwAdvisor *self)
{
  return self->standing_by;
}

void
tw_advisor_stand_by (TwAdvisor *self)
{
  self->standing_by = TRUE;
  tw_advisor_ask (self);
}

gboolean
tw_advisor_is_busy (TwAdvisor *self)
{
  return self->searching != NULL || self->preparing != NULL;
}

const TwAdvice *
tw_advisor_get_hint (TwAdvisor *self)
{
  return self->has_advice && self->subject == SUBJECT_HINT ? &self->advice : NULL;
}

const TwAppraisal *
tw_advisor_get_appraisal (TwAdvisor *self)
{
  return tw_advisor_get_hint (self) != NULL && self->advice.plan == NULL ? &self->appraisal : NULL;
}

const TwAdvice *
tw_advisor_get_par (TwAdvisor *self)
{
  return self->has_advice && self->subject == SUBJECT_PAR ? &self->advice : NULL;
}
