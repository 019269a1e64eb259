#include "learning/tw-game-review.h"

/* In milliseconds. */
#define PROGRESS_INTERVAL 100

typedef struct
{
  TwHistory *history;
  TwForm form;
  int n_done; /* atomic: moves, or the steps of lessons */
  TwLessons *lessons;
  TwStageReview *stages;
} Work;

struct _TwGameReview
{
  GObject parent_instance;

  TwCoach *coach;
  TwForm form;
  TwBoard *original;
  TwHistory *history; /* as it was given */
  TwBoard *board;
  TwLessons *lessons;
  TwStageReview *stages;
  GTask *task;
  guint progress_id;
};

G_DEFINE_FINAL_TYPE (TwGameReview, tw_game_review, G_TYPE_OBJECT)

typedef enum
{
  PROP_PROGRESS = 1,
  PROP_READY,
} Property;

static GParamSpec *properties[PROP_READY + 1];
static guint notice_signal;

static void
work_free (gpointer data)
{
  Work *work = data;

  tw_history_free (work->history);
  g_clear_pointer (&work->lessons, tw_lessons_free);
  g_clear_pointer (&work->stages, tw_stage_review_free);
  g_free (work);
}

static void
review_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  if (tw_lessons_suit (tw_history_get_game (work->history)))
    work->lessons = tw_lessons_draw (coach, work->history, work->form, &work->n_done, cancellable);
  else
    work->stages = tw_stage_review_run (work->history, &work->n_done, cancellable);
  g_task_return_boolean (task, TRUE);
}

int
tw_game_review_find_turning_point (TwGameReview *self)
{
  const TwLeg *costliest =
      self->stages != NULL ? tw_stage_review_find_costliest (self->stages) : NULL;

  if (self->lessons != NULL && self->lessons->moments.count > 0)
    return (int) self->lessons->moments.items[self->lessons->turning_point].index;
  return costliest != NULL ? (int) costliest->split.start : -1;
}

static void
on_reviewed (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  Work *work = g_task_get_task_data (G_TASK (result));
  TwGameReview *self = user_data;
  g_autofree char *problem = NULL;

  /* It was cancelled, and the review may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self->lessons = g_steal_pointer (&work->lessons);
  self->stages = g_steal_pointer (&work->stages);
  g_clear_handle_id (&self->progress_id, g_source_remove);
  g_clear_object (&self->task);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_READY]);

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
    case PROP_READY:
      g_value_set_boolean (value, tw_game_review_is_ready (self));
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
  g_clear_pointer (&self->lessons, tw_lessons_free);
  g_clear_pointer (&self->stages, tw_stage_review_free);
  tw_history_free (self->history);
  g_object_unref (self->board);
  g_object_unref (self->original);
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
  properties[PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  notice_signal = g_signal_new ("notice", TW_TYPE_GAME_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tw_game_review_init (TwGameReview *self)
{
}

TwGameReview *
tw_game_review_new (TwCoach *coach, TwBoard *board, TwForm form)
{
  TwGameReview *self = g_object_new (TW_TYPE_GAME_REVIEW, NULL);

  self->coach = g_object_ref (coach);
  self->form = form;
  self->original = g_object_ref (board);
  self->history = tw_history_copy (tw_board_get_history (board));
  self->board = tw_board_new (tw_history_copy (self->history), tw_board_get_details (board));
  return self;
}

gboolean
tw_game_review_is_of (TwGameReview *self, TwBoard *board)
{
  return board == self->original &&
         tw_history_equal (self->history, tw_board_get_history (board)) &&
         tw_details_have_same_picture (tw_board_get_details (self->board),
                                       tw_board_get_details (board));
}

void
tw_game_review_start (TwGameReview *self)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Work *work;

  if (tw_game_review_is_ready (self) || self->task != NULL)
    return;

  work = g_new0 (Work, 1);
  work->history = tw_history_copy (self->history);
  work->form = self->form;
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
  Work *work;

  if (self->task == NULL)
    return tw_game_review_is_ready (self);

  work = g_task_get_task_data (self->task);
  /* A small board is solved first, which takes far longer than its review. */
  if (g_atomic_int_get (&work->n_done) == 0)
    return MAX (tw_coach_get_progress (self->coach), 0);

  return (double) g_atomic_int_get (&work->n_done) /
         (tw_lessons_suit (tw_history_get_game (self->history))
              ? TW_LESSONS_STEPS
              : MAX (tw_game_review_count_moves (self), 1));
}

gboolean
tw_game_review_is_ready (TwGameReview *self)
{
  return self->lessons != NULL || self->stages != NULL;
}

const TwLessons *
tw_game_review_get_lessons (TwGameReview *self)
{
  return self->lessons;
}

const TwStageReview *
tw_game_review_get_stages (TwGameReview *self)
{
  return self->stages;
}

guint
tw_game_review_count_moves (TwGameReview *self)
{
  return tw_history_get_cursor (self->history);
}

int
tw_game_review_find_stop (TwGameReview *self, guint index, int step)
{
  for (int i = (int) index + step; i >= 0 && i < (int) tw_game_review_count_moves (self); i += step)
    if (self->lessons != NULL ? tw_moments_find (&self->lessons->moments, i) != NULL
                              : tw_stage_review_find_leg (self->stages, (guint) i) != NULL)
      return i;
  return -1;
}

TwBrief
tw_game_review_order_moment (TwGameReview *self, guint index)
{
  const TwMoment *moment = &self->lessons->moments.items[index];
  g_autoptr (TwHistory) game = tw_history_copy (self->history);

  tw_history_seek (game, moment->index);
  return (TwBrief){ TW_THEME_BETTER_MOVE, .help = TW_HELP_NONE,
                    .position = *tw_history_get_position (game),
                    .dilemma =
                        tw_moment_to_dilemma (moment, tw_history_get_options (game)->variant),
                    .reason = moment->reason.kind };
}

TwBoard *
tw_game_review_get_board (TwGameReview *self)
{
  return self->board;
}

TwBoard *
tw_game_review_get_original (TwGameReview *self)
{
  return self->original;
}
