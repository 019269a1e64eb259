#include "controller/tw-game-review.h"

/* In milliseconds. */
#define PROGRESS_INTERVAL 100

typedef struct
{
  TwHistory *history;
  int n_done; /* atomic */
} Work;

struct _TwGameReview
{
  GObject parent_instance;

  TwCoach *coach;
  TwHistory *history; /* as it was given */
  TwBoard *board;
  TwReview *findings;
  GTask *task;
  guint progress_id;
};

G_DEFINE_FINAL_TYPE (TwGameReview, tw_game_review, G_TYPE_OBJECT)

typedef enum
{
  PROP_PROGRESS = 1,
  PROP_FINDINGS,
} Property;

static GParamSpec *properties[PROP_FINDINGS + 1];
static guint notice_signal;

static void
work_free (gpointer data)
{
  Work *work = data;

  tw_history_free (work->history);
  g_free (work);
}

static void
review_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  TwReview *review = tw_review_run (coach, work->history, &work->n_done, cancellable);

  if (review != NULL)
    g_task_return_pointer (task, review, (GDestroyNotify) tw_review_free);
  else
    g_task_return_error_if_cancelled (task);
}

static void
on_reviewed (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  TwReview *findings = g_task_propagate_pointer (G_TASK (result), NULL);
  TwGameReview *self = user_data;
  g_autofree char *problem = NULL;

  /* It was cancelled, and the review may be gone. */
  if (findings == NULL)
    return;

  g_clear_handle_id (&self->progress_id, g_source_remove);
  g_clear_object (&self->task);
  self->findings = findings;
  tw_board_seek (self->board,
                 findings->mistakes->len > 0 ? g_array_index (findings->mistakes, guint, 0) : 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FINDINGS]);

  problem = tw_coach_take_problem (self->coach);
  if (problem != NULL)
    g_signal_emit (self, notice_signal, 0, problem);
}

static gboolean
notify_progress (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_PROGRESS]);
  return G_SOURCE_CONTINUE;
}

static void
tw_game_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwGameReview *self = TW_GAME_REVIEW (object);

  switch ((Property) id)
    {
    case PROP_PROGRESS:
      g_value_set_double (value, tw_game_review_get_progress (self));
      break;
    case PROP_FINDINGS:
      g_value_set_pointer (value, self->findings);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_game_review_finalize (GObject *object)
{
  TwGameReview *self = TW_GAME_REVIEW (object);

  tw_game_review_cancel (self);
  g_clear_pointer (&self->findings, tw_review_free);
  tw_history_free (self->history);
  g_object_unref (self->board);
  g_object_unref (self->coach);

  G_OBJECT_CLASS (tw_game_review_parent_class)->finalize (object);
}

static void
tw_game_review_class_init (TwGameReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tw_game_review_get_property;
  object_class->finalize = tw_game_review_finalize;

  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_FINDINGS] = g_param_spec_pointer ("findings", NULL, NULL, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  notice_signal = g_signal_new ("notice", TW_TYPE_GAME_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tw_game_review_init (TwGameReview *self)
{
}

TwGameReview *
tw_game_review_new (TwCoach *coach, TwBoard *board)
{
  TwGameReview *self = g_object_new (TW_TYPE_GAME_REVIEW, NULL);

  self->coach = g_object_ref (coach);
  self->history = tw_history_copy (tw_board_get_history (board));
  self->board = tw_board_new (tw_history_copy (self->history), tw_board_get_details (board));
  return self;
}

gboolean
tw_game_review_is_of (TwGameReview *self, TwBoard *board)
{
  return tw_history_equal (self->history, tw_board_get_history (board)) &&
         tw_details_have_same_picture (tw_board_get_details (self->board),
                                       tw_board_get_details (board));
}

void
tw_game_review_start (TwGameReview *self)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Work *work;

  if (self->findings != NULL || self->task != NULL)
    return;

  work = g_new0 (Work, 1);
  work->history = tw_history_copy (self->history);
  self->task = g_task_new (self->coach, cancellable, on_reviewed, self);
  g_task_set_task_data (self->task, work, work_free);
  g_task_run_in_thread (self->task, review_in_thread);
  self->progress_id = g_timeout_add (PROGRESS_INTERVAL, notify_progress, self);
}

void
tw_game_review_cancel (TwGameReview *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->progress_id, g_source_remove);
}

double
tw_game_review_get_progress (TwGameReview *self)
{
  const double tables = tw_coach_get_progress (self->coach);
  Work *work;

  if (self->task == NULL)
    return self->findings != NULL;
  if (tables >= 0)
    return tables;

  work = g_task_get_task_data (self->task);
  return (double) g_atomic_int_get (&work->n_done) / MAX (tw_history_get_cursor (self->history), 1);
}

gboolean
tw_game_review_is_building_tables (TwGameReview *self)
{
  return self->task != NULL && tw_coach_get_progress (self->coach) >= 0;
}

const TwReview *
tw_game_review_get_findings (TwGameReview *self)
{
  return self->findings;
}

TwBoard *
tw_game_review_get_board (TwGameReview *self)
{
  return self->board;
}
