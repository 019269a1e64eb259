#include "model/tw-board.h"

#include "rules/tw-clock.h"

/* What the properties derive from, kept to notify only of real changes. */
typedef struct
{
  TwStatus status;
  gboolean can_undo;
  gboolean can_redo;
  gboolean paused;
} Published;

struct _TwBoard
{
  GObject parent_instance;

  TwHistory *history;
  TwDetails details;
  gint64 running_since; /* monotonic time up to which details.elapsed counts; 0 when stopped */
  gboolean paused;
  guint8 new_highest;
  gboolean in_turn; /* it is being announced, and all else that has changed follows */
  Published published;
};

G_DEFINE_FINAL_TYPE (TwBoard, tw_board, G_TYPE_OBJECT)

typedef enum
{
  PROP_STATUS = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_PAUSED,
  PROP_PICTURE,
} Property;

enum
{
  MOVED,
  REPLACED,
  REFUSED,
  CHANGED,
  N_SIGNALS
};

static GParamSpec *properties[PROP_PICTURE + 1];
static guint signals[N_SIGNALS];

static Published
get_state (TwBoard *self)
{
  return (Published){ tw_board_get_status (self), tw_board_can_undo (self),
                      tw_board_can_redo (self), self->paused };
}

static void
publish (TwBoard *self)
{
  const Published before = self->published;
  const Published now = get_state (self);

  if (self->in_turn)
    return;

  self->published = now;
  if (now.status != before.status)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATUS]);
  if (now.can_undo != before.can_undo)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  if (now.can_redo != before.can_redo)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
  if (now.paused != before.paused)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
  g_signal_emit (self, signals[CHANGED], 0);
}

static TwStatus
get_rules_status (TwBoard *self)
{
  return tw_board_get_game (self)->status (tw_board_get_grid (self));
}

/* Books the time that has passed, then lets the clock run on or not. */
static void
set_clock (TwBoard *self, gboolean running)
{
  const gint64 now = g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;

  if (self->running_since != 0)
    self->details.elapsed += now - self->running_since;
  self->running_since = running ? now : 0;
}

static gboolean
play (TwBoard *self, TwMove move, TwSteps *steps)
{
  if (!tw_history_play (self->history, move, steps))
    return FALSE;

  /* The clock starts with the first move, but records take a time of 0 for none. */
  if (get_rules_status (self) == TW_STATUS_SOLVED && tw_board_get_elapsed (self) == 0)
    self->details.elapsed = 1;
  tw_history_set_time (self->history, tw_history_get_cursor (self->history) - 1,
                       tw_board_get_elapsed (self));
  /* Not a moment later, or the time of a solve could differ from the sum of its splits. */
  if (tw_board_has_ended (self))
    self->running_since = 0;
  return TRUE;
}

static guint8
find_new_highest (const TwSteps *steps, const TwGrid *grid)
{
  const guint8 highest = tw_grid_get_highest (grid);
  guint n_older = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    n_older += grid->cells[cell] == highest;
  for (guint i = 0; i < steps->count; i++)
    n_older -= steps->items[i].kind == TW_STEP_MERGE && steps->items[i].value == highest;
  return n_older == 0 ? highest : 0;
}

static gboolean
wins (TwBoard *self, const TwSteps *steps)
{
  const guint8 target = tw_board_get_target (self);

  for (guint i = 0; target > self->details.target_passed && i < steps->count; i++)
    if (steps->items[i].kind == TW_STEP_MERGE && steps->items[i].value >= target)
      return TRUE;
  return FALSE;
}

/* Ends a move or a redo, which has @steps, or an undo, which has none. */
static void
finish_turn (TwBoard *self, const TwSteps *steps)
{
  TwDetails *details = &self->details;

  self->new_highest = steps != NULL ? find_new_highest (steps, tw_board_get_grid (self)) : 0;
  details->celebrating = steps != NULL && wins (self, steps);
  if (details->celebrating)
    details->target_won = details->target_passed = tw_board_get_target (self);
  details->untouched = FALSE;
  details->played = tw_clock_get_date ();
  set_clock (self, !tw_board_has_ended (self));

  self->in_turn = TRUE;
  if (steps != NULL)
    g_signal_emit (self, signals[MOVED], 0, steps);
  else
    g_signal_emit (self, signals[REPLACED], 0);
  self->in_turn = FALSE;
  publish (self);
}

static gboolean
lift_pause (TwBoard *self)
{
  const gboolean was_paused = self->paused;

  tw_board_resume (self);
  return was_paused;
}

static void
tw_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TwBoard *self = TW_BOARD (object);

  switch ((Property) id)
    {
    case PROP_STATUS:
      g_value_set_uint (value, tw_board_get_status (self));
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, tw_board_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, tw_board_can_redo (self));
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    case PROP_PICTURE:
      g_value_set_boxed (value, self->details.picture);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tw_board_finalize (GObject *object)
{
  TwBoard *self = TW_BOARD (object);

  g_clear_pointer (&self->history, tw_history_free);
  tw_details_clear (&self->details);

  G_OBJECT_CLASS (tw_board_parent_class)->finalize (object);
}

static void
tw_board_class_init (TwBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tw_board_get_property;
  object_class->finalize = tw_board_finalize;

  properties[PROP_STATUS] = g_param_spec_uint ("status", NULL, NULL, TW_STATUS_PLAYING,
                                               TW_STATUS_SOLVED, TW_STATUS_PLAYING, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  properties[PROP_PICTURE] = g_param_spec_boxed ("picture", NULL, NULL, G_TYPE_BYTES, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  signals[MOVED] = g_signal_new ("moved", TW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[REPLACED] = g_signal_new ("replaced", TW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", TW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[CHANGED] = g_signal_new ("changed", TW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

static void
tw_board_init (TwBoard *self)
{
}

TwBoard *
tw_board_new (TwHistory *history, const TwDetails *details)
{
  TwBoard *self = g_object_new (TW_TYPE_BOARD, NULL);

  self->history = history;
  self->details = tw_details_copy (details);
  self->paused = tw_board_get_game (self)->is_timed && tw_history_get_length (history) > 0 &&
                 !tw_board_has_ended (self);
  self->published = get_state (self);
  return self;
}

TwBoard *
tw_board_new_deal (const TwGame *game, const TwOptions *options, guint64 seed, TwOrigin origin)
{
  const TwPosition start = tw_game_deal (game, options, seed);
  g_auto (TwDetails) details;

  tw_details_init (&details, origin);
  return tw_board_new (tw_history_new (game, options, &start), &details);
}

TwBoard *
tw_board_new_for_grid (const TwGame *game, guint8 variant, const TwGrid *grid, guint64 seed)
{
  const TwOptions options = { tw_grid_get_size (grid), variant };
  const TwPosition start = { .grid = *grid, .random = { seed } };
  g_auto (TwDetails) details;

  tw_details_init (&details, TW_ORIGIN_BOARD);
  return tw_board_new (tw_history_new (game, &options, &start), &details);
}

TwBoard *
tw_board_new_for_practice (TwBoard *source)
{
  TwHistory *history = tw_history_copy (source->history);
  const guint cursor = tw_history_get_cursor (history);
  g_auto (TwDetails) details;
  TwBoard *self;

  tw_history_forget_undone (history);
  tw_details_init (&details, TW_ORIGIN_PRACTICE);
  details.imported = tw_details_came_with_moves (&source->details) && !source->details.claimed;
  if (cursor > 0 && cursor == tw_history_count_times (history))
    details.elapsed = tw_history_get_time (history, cursor - 1);
  self = tw_board_new (history, &details);
  self->paused = FALSE;
  tw_board_set_target (self, source->details.target, source->details.own_target);
  tw_board_set_picture (self, source->details.picture);
  self->published = get_state (self);
  return self;
}

GSignalGroup *
tw_board_signal_group_new (void)
{
  /* A group looks signals up by name, which finds none before the class exists. */
  g_autoptr (GTypeClass) klass = g_type_class_ref (TW_TYPE_BOARD);

  return g_signal_group_new (G_TYPE_FROM_CLASS (klass));
}

const TwGame *
tw_board_get_game (TwBoard *self)
{
  return tw_history_get_game (self->history);
}

const TwOptions *
tw_board_get_options (TwBoard *self)
{
  return tw_history_get_options (self->history);
}

TwKind
tw_board_get_kind (TwBoard *self)
{
  return (TwKind){ tw_board_get_game (self), *tw_board_get_options (self) };
}

const TwHistory *
tw_board_get_history (TwBoard *self)
{
  return self->history;
}

const TwPosition *
tw_board_get_position (TwBoard *self)
{
  return tw_history_get_position (self->history);
}

const TwGrid *
tw_board_get_grid (TwBoard *self)
{
  return &tw_board_get_position (self)->grid;
}

const TwDetails *
tw_board_get_details (TwBoard *self)
{
  set_clock (self, tw_board_is_clock_running (self));
  return &self->details;
}

TwStatus
tw_board_get_status (TwBoard *self)
{
  return self->details.celebrating ? TW_STATUS_WON : get_rules_status (self);
}

gboolean
tw_board_has_ended (TwBoard *self)
{
  return tw_status_is_final (get_rules_status (self));
}

guint8
tw_board_get_new_highest (TwBoard *self)
{
  return self->new_highest;
}

gint64
tw_board_find_time_of_win (TwBoard *self)
{
  g_autoptr (TwHistory) replay = tw_history_copy (self->history);
  const guint n_timed = MIN (tw_history_count_times (replay), tw_history_get_cursor (replay));

  tw_history_seek (replay, 0);
  for (guint i = 0; self->details.target_won != 0 && i < n_timed; i++)
    {
      tw_history_advance (replay, NULL);
      if (tw_grid_get_highest (&tw_history_get_position (replay)->grid) >= self->details.target_won)
        return tw_history_get_time (replay, i);
    }
  return -1;
}

TwResult
tw_board_get_result (TwBoard *self)
{
  const TwDetails *details = &self->details;
  const TwPosition *position = tw_board_get_position (self);
  TwResult result = {
    .date = details->played,
    .duration = details->elapsed,
    .score = position->score,
    .moves = position->moves,
    .pushes = tw_history_get_cursor (self->history),
    .highest = tw_grid_get_highest (&position->grid),
    .target = details->target_won,
    .won = details->target_won != 0 || get_rules_status (self) == TW_STATUS_SOLVED,
    .marks = details->marks,
  };

  g_strlcpy (result.id, details->id, sizeof result.id);
  return result;
}

gboolean
tw_board_move (TwBoard *self, TwMove move)
{
  TwSteps steps;

  g_return_val_if_fail (TW_IS_BOARD (self), FALSE);

  if (lift_pause (self) || get_rules_status (self) == TW_STATUS_SOLVED)
    return FALSE;

  if (!play (self, move, &steps))
    {
      g_signal_emit (self, signals[REFUSED], 0, move.direction);
      return FALSE;
    }
  finish_turn (self, &steps);
  return TRUE;
}

void
tw_board_move_with_tile (TwBoard *self, TwMove move, TwNewTile tile)
{
  TwSteps steps;

  tw_history_forget_undone (self->history);
  if (tw_history_play_recorded (self->history, move, tile, &steps))
    finish_turn (self, &steps);
}

gboolean
tw_board_undo (TwBoard *self)
{
  g_return_val_if_fail (TW_IS_BOARD (self), FALSE);

  if (lift_pause (self) || !tw_board_can_undo (self))
    return FALSE;

  tw_history_seek (self->history, tw_history_get_cursor (self->history) - 1);
  self->details.marks |= TW_MARK_UNDO;
  finish_turn (self, NULL);
  return TRUE;
}

gboolean
tw_board_redo (TwBoard *self)
{
  TwSteps steps;

  g_return_val_if_fail (TW_IS_BOARD (self), FALSE);

  if (lift_pause (self) || !tw_history_advance (self->history, &steps))
    return FALSE;

  finish_turn (self, &steps);
  return TRUE;
}

gboolean
tw_board_play_for_coach (TwBoard *self, const guint8 *directions, guint count)
{
  TwSteps steps;
  guint made = 0;

  g_return_val_if_fail (TW_IS_BOARD (self), FALSE);

  for (; made < count && play (self, (TwMove){ directions[made], 1 }, &steps); made++)
    /* The coach does not stop to celebrate. */
    if (wins (self, &steps))
      self->details.target_passed = tw_board_get_target (self);
  if (made > 0)
    {
      self->paused = FALSE;
      self->details.marks |= TW_MARK_AUTOPLAY;
      finish_turn (self, count == 1 ? &steps : NULL);
    }
  if (made < count)
    g_signal_emit (self, signals[REFUSED], 0, (guint) directions[made]);
  return made == count;
}

gboolean
tw_board_can_undo (TwBoard *self)
{
  return tw_history_get_cursor (self->history) > 0;
}

gboolean
tw_board_can_redo (TwBoard *self)
{
  return tw_history_get_cursor (self->history) < tw_history_get_length (self->history);
}

gboolean
tw_board_is_at_limit (TwBoard *self)
{
  return tw_history_get_cursor (self->history) == TW_MAX_MOVES;
}

void
tw_board_seek (TwBoard *self, guint cursor)
{
  TwSteps steps;

  g_return_if_fail (TW_IS_BOARD (self));

  self->details.celebrating = FALSE;
  self->paused = FALSE;
  if (cursor == tw_history_get_cursor (self->history) + 1 &&
      tw_history_advance (self->history, &steps))
    g_signal_emit (self, signals[MOVED], 0, &steps);
  else
    {
      tw_history_seek (self->history, cursor);
      g_signal_emit (self, signals[REPLACED], 0);
    }
  publish (self);
}

void
tw_board_start_over (TwBoard *self, const TwGrid *grid)
{
  const TwKind kind = tw_board_get_kind (self);

  g_return_if_fail (tw_size_equal (tw_grid_get_size (grid), kind.options.size));

  tw_history_free (self->history);
  self->history = tw_history_new (kind.game, &kind.options, &(TwPosition){ .grid = *grid });
  g_signal_emit (self, signals[REPLACED], 0);
  publish (self);
}

guint8
tw_board_get_target (TwBoard *self)
{
  return tw_game_fit_target (tw_board_get_game (self), tw_board_get_options (self),
                             self->details.target);
}

void
tw_board_set_target (TwBoard *self, guint8 target, gboolean own)
{
  g_return_if_fail (TW_IS_BOARD (self));

  if (tw_board_get_game (self)->max_target == NULL ||
      (target == self->details.target && own == self->details.own_target))
    return;

  self->details.target = target;
  self->details.own_target = own;

  /* A target lowered to a tile that play has already made is no achievement. */
  target = tw_board_get_target (self);
  if (tw_board_can_undo (self) && target <= tw_grid_get_highest (tw_board_get_grid (self)))
    self->details.target_passed = MAX (self->details.target_passed, target);
  publish (self);
}

void
tw_board_keep_playing (TwBoard *self)
{
  g_return_if_fail (TW_IS_BOARD (self));

  self->details.celebrating = FALSE;
  publish (self);
}

gint64
tw_board_get_elapsed (TwBoard *self)
{
  return tw_board_get_details (self)->elapsed;
}

gboolean
tw_board_is_clock_running (TwBoard *self)
{
  return self->running_since != 0;
}

void
tw_board_pause (TwBoard *self)
{
  g_return_if_fail (TW_IS_BOARD (self));

  if (!tw_board_is_clock_running (self))
    return;

  set_clock (self, FALSE);
  self->paused = tw_board_get_game (self)->is_timed;
  publish (self);
}

void
tw_board_resume (TwBoard *self)
{
  g_return_if_fail (TW_IS_BOARD (self));

  if (!self->paused)
    return;

  set_clock (self, TRUE);
  self->paused = FALSE;
  self->details.marks |= TW_MARK_PAUSE;
  publish (self);
}

void
tw_board_toggle_pause (TwBoard *self)
{
  if (!lift_pause (self))
    tw_board_pause (self);
}

gboolean
tw_board_is_paused (TwBoard *self)
{
  return self->paused;
}

void
tw_board_add_marks (TwBoard *self, TwMarks marks)
{
  g_return_if_fail (TW_IS_BOARD (self));

  if ((self->details.marks & marks) == marks)
    return;

  self->details.marks |= marks;
  publish (self);
}

void
tw_board_claim (TwBoard *self)
{
  self->details.claimed = TRUE;
  publish (self);
}

void
tw_board_set_earnings (TwBoard *self, const TwEarnings *earnings)
{
  self->details.earnings = *earnings;
  publish (self);
}

void
tw_board_set_sequence (TwBoard *self, gint64 sequence)
{
  self->details.sequence = sequence;
  publish (self);
}

void
tw_board_set_name (TwBoard *self, const char *name)
{
  g_autofree char *valid = NULL;

  g_return_if_fail (TW_IS_BOARD (self));
  g_return_if_fail (name != NULL);

  valid = g_utf8_make_valid (name, -1);
  g_clear_pointer (&self->details.name, g_free);
  if (*valid != '\0')
    {
      self->details.name =
          g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), TW_MAX_NAME_LENGTH));
      self->details.untouched = FALSE;
    }
  publish (self);
}

void
tw_board_set_picture (TwBoard *self, GBytes *picture)
{
  g_return_if_fail (TW_IS_BOARD (self));

  if (picture == self->details.picture)
    return;

  g_clear_pointer (&self->details.picture, g_bytes_unref);
  self->details.picture = picture != NULL ? g_bytes_ref (picture) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PICTURE]);
  publish (self);
}
