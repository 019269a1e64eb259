#include "play/tw-autoplay.h"

/* A search plays ahead for about one frame, and the window then shows all of that at once. */
#define BATCH_TIME (25 * G_TIME_SPAN_MILLISECOND)

static const struct
{
  guint interval;   /* between moves, in milliseconds; 0 for a batch at a time */
  gint64 move_time; /* of search, in microseconds */
} paces[] = { { 1000, 20000 }, { 500, 20000 }, { 250, 10000 }, { 120, 5000 },
              { 50, 3000 },    { 16, 1000 },   { 0, 150 } };

typedef struct
{
  TwKind kind;
  TwPosition position;
  TwEffort effort;
} Batch;

struct _TwAutoplay
{
  GObject parent_instance;

  TwCoach *coach;
  TwSettings *settings;
  TwBoard *board; /* while running */
  GSignalGroup *board_signals;

  GCancellable *running;
  GByteArray *moves; /* found, but not yet played */
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (TwAutoplay, tw_autoplay, G_TYPE_OBJECT)

static GParamSpec *running_property;
static guint searched_signal;

static void play_next (TwAutoplay *self);
static void search_batch (TwAutoplay *self);

static guint
get_pace (TwAutoplay *self)
{
  const guint pace = tw_settings_get_value (self->settings, TW_VALUE_AUTOPLAY_PACE);
  /* A plan is one batch, and would be over in a single frame. */
  const gboolean stepwise = tw_coach_makes_plans (tw_board_get_game (self->board));

  return MIN (pace, (guint) G_N_ELEMENTS (paces) - (stepwise ? 2 : 1));
}

static gboolean
on_interval (gpointer user_data)
{
  TwAutoplay *self = user_data;

  self->timeout_id = 0;
  play_next (self);
  return G_SOURCE_REMOVE;
}

static void
play_next (TwAutoplay *self)
{
  TwBoard *board = self->board;
  const guint interval = paces[get_pace (self)].interval;
  const guint count = interval > 0 ? 1 : self->moves->len;
  gboolean played;

  if (self->moves->len == 0)
    {
      search_batch (self);
      return;
    }

  g_signal_group_block (self->board_signals);
  played = tw_board_play_for_coach (board, self->moves->data, count);
  g_signal_group_unblock (self->board_signals);
  g_byte_array_remove_range (self->moves, 0, count);

  if (!played || tw_status_is_final (tw_board_get_status (board)))
    tw_autoplay_stop (self);
  else if (interval > 0)
    self->timeout_id =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, interval, on_interval, self, NULL);
  else
    search_batch (self);
}

/* The position is a copy with the game's random state, but the coach is shown only its grid. */
static void
search_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  const gint64 deadline = g_get_monotonic_time () + BATCH_TIME;
  GByteArray *moves = g_byte_array_new ();
  Batch *batch = data;

  while (tw_coach_play (coach, &batch->kind, &batch->position, batch->effort, cancellable, moves) &&
         batch->kind.game->status (&batch->position.grid) == TW_STATUS_PLAYING &&
         g_get_monotonic_time () < deadline)
    continue;
  g_task_return_pointer (task, moves, (GDestroyNotify) g_byte_array_unref);
}

static void
on_searched (GObject *coach, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GByteArray) moves = g_task_propagate_pointer (G_TASK (result), NULL);
  TwAutoplay *self = user_data;

  if (moves == NULL)
    return;

  g_signal_emit (self, searched_signal, 0);
  g_byte_array_append (self->moves, moves->data, moves->len);
  if (moves->len > 0)
    play_next (self);
  else
    tw_autoplay_stop (self);
}

static void
search_batch (TwAutoplay *self)
{
  TwBoard *board = self->board;
  g_autoptr (GTask) task = g_task_new (self->coach, self->running, on_searched, self);
  Batch batch = { tw_board_get_kind (board),
                  *tw_board_get_position (board),
                  { .time = paces[get_pace (self)].move_time } };

  if (tw_coach_makes_plans (batch.kind.game))
    batch.effort = tw_coach_get_hint_effort (&batch.kind);

  /* Below drawing and input, so that the window stays responsive at any pace. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, g_memdup2 (&batch, sizeof batch), g_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
tw_autoplay_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, tw_autoplay_is_running (TW_AUTOPLAY (object)));
}

static void
tw_autoplay_dispose (GObject *object)
{
  TwAutoplay *self = TW_AUTOPLAY (object);

  tw_autoplay_stop (self);
  g_clear_object (&self->board_signals);
  g_clear_object (&self->coach);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->moves, g_byte_array_unref);

  G_OBJECT_CLASS (tw_autoplay_parent_class)->dispose (object);
}

static void
tw_autoplay_class_init (TwAutoplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tw_autoplay_get_property;
  object_class->dispose = tw_autoplay_dispose;

  running_property = g_param_spec_boolean ("running", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, running_property);
  searched_signal = g_signal_new ("searched", TW_TYPE_AUTOPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
tw_autoplay_init (TwAutoplay *self)
{
  static const char *const takeovers[] = { "moved", "replaced", "refused", "notify::paused" };

  self->moves = g_byte_array_new ();
  self->board_signals = tw_board_signal_group_new ();
  for (guint i = 0; i < G_N_ELEMENTS (takeovers); i++)
    g_signal_group_connect_swapped (self->board_signals, takeovers[i],
                                    G_CALLBACK (tw_autoplay_stop), self);
}

TwAutoplay *
tw_autoplay_new (TwCoach *coach, TwSettings *settings)
{
  TwAutoplay *self = g_object_new (TW_TYPE_AUTOPLAY, NULL);

  self->coach = g_object_ref (coach);
  self->settings = g_object_ref (settings);
  return self;
}

void
tw_autoplay_start (TwAutoplay *self, TwBoard *board, const GByteArray *plan)
{
  if (self->running != NULL || tw_status_is_final (tw_board_get_status (board)))
    return;

  if (plan != NULL)
    g_byte_array_append (self->moves, plan->data, plan->len);
  tw_board_resume (board);

  self->running = g_cancellable_new ();
  self->board = g_object_ref (board);
  g_signal_group_set_target (self->board_signals, board);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
  /* Whoever heard of that may have stopped it. */
  if (self->running != NULL)
    play_next (self);
}

void
tw_autoplay_stop (TwAutoplay *self)
{
  if (self->running == NULL)
    return;

  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_byte_array_set_size (self->moves, 0);
  g_signal_group_set_target (self->board_signals, NULL);
  g_clear_object (&self->board);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

gboolean
tw_autoplay_is_running (TwAutoplay *self)
{
  return self->running != NULL;
}
