#include "play/tw-watcher.h"

#include "coach/lessons/tw-lessons.h"

typedef struct
{
  TwKind kind;
  TwGrid grid;
  TwAppraisal appraisal;
} Look;

struct _TwWatcher
{
  GObject parent_instance;

  TwCoach *coach;
  TwBoard *board;
  GSignalGroup *board_signals;
  GCancellable *looking;
  TwAppraisal *appraisal; /* of the present position, once it is there */
  TwReason warning;
  guint warned; /* a bit for each direction */
};

G_DEFINE_FINAL_TYPE (TwWatcher, tw_watcher, G_TYPE_OBJECT)

static guint changed_signal;

static void
look_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  Look *look = data;

  g_task_return_boolean (
      task, tw_appraise (coach, &look->kind, &look->grid, NULL, cancellable, &look->appraisal));
}

static void
on_looked (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  const Look *look = g_task_get_task_data (G_TASK (result));
  TwWatcher *self = user_data;

  /* It is cancelled when its position is outdated, and when the watcher is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->looking);
  self->appraisal = g_memdup2 (&look->appraisal, sizeof look->appraisal);
}

static void
forget (TwWatcher *self)
{
  g_cancellable_cancel (self->looking);
  g_clear_object (&self->looking);
  g_clear_pointer (&self->appraisal, g_free);
}

static void
on_position_changed (TwWatcher *self)
{
  const gboolean had_warned = self->warned != 0;

  forget (self);
  self->warned = 0;
  if (self->board != NULL && !tw_board_has_ended (self->board))
    {
      const Look look = { tw_board_get_kind (self->board), *tw_board_get_grid (self->board) };
      g_autoptr (GTask) task = NULL;

      self->looking = g_cancellable_new ();
      task = g_task_new (self->coach, self->looking, on_looked, self);
      g_task_set_task_data (task, g_memdup2 (&look, sizeof look), g_free);
      g_task_run_in_thread (task, look_in_thread);
    }
  if (had_warned)
    g_signal_emit (self, changed_signal, 0);
}

static void
tw_watcher_dispose (GObject *object)
{
  TwWatcher *self = TW_WATCHER (object);

  forget (self);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->board);
  g_clear_object (&self->coach);

  G_OBJECT_CLASS (tw_watcher_parent_class)->dispose (object);
}

static void
tw_watcher_class_init (TwWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tw_watcher_dispose;

  changed_signal = g_signal_new ("changed", TW_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tw_watcher_init (TwWatcher *self)
{
  self->board_signals = tw_board_signal_group_new ();
  g_signal_group_connect_swapped (self->board_signals, "moved", G_CALLBACK (on_position_changed),
                                  self);
  g_signal_group_connect_swapped (self->board_signals, "replaced", G_CALLBACK (on_position_changed),
                                  self);
}

TwWatcher *
tw_watcher_new (TwCoach *coach)
{
  TwWatcher *self = g_object_new (TW_TYPE_WATCHER, NULL);

  self->coach = g_object_ref (coach);
  return self;
}

void
tw_watcher_set_board (TwWatcher *self, TwBoard *board)
{
  TwBoard *watched = board != NULL && tw_lessons_suit (tw_board_get_game (board)) ? board : NULL;

  if (!g_set_object (&self->board, watched))
    return;

  g_signal_group_set_target (self->board_signals, self->board);
  on_position_changed (self);
}

gboolean
tw_watcher_allow (TwWatcher *self, TwMove move)
{
  const TwDirection direction = move.direction;
  TwReason reason = { TW_REASON_NONE };

  if (self->board == NULL || (self->warned & 1U << direction) ||
      !(tw_shape_get_legal (tw_board_get_grid (self->board)) & 1U << direction))
    return TRUE;

  tw_board_add_marks (self->board, TW_MARK_HINT);
  if (self->appraisal == NULL)
    reason = tw_appraisal_glance (tw_board_get_grid (self->board),
                                  tw_board_get_options (self->board)->variant, direction);
  else if (tw_appraisal_is_blunder (self->appraisal, direction))
    reason = self->appraisal->reasons[direction];
  if (reason.kind == TW_REASON_NONE)
    return TRUE;

  self->warning = reason;
  self->warned |= 1U << direction;
  g_signal_emit (self, changed_signal, 0);
  return FALSE;
}

gboolean
tw_watcher_is_busy (TwWatcher *self)
{
  return self->looking != NULL;
}

const TwReason *
tw_watcher_get_warning (TwWatcher *self)
{
  return self->warned != 0 ? &self->warning : NULL;
}
