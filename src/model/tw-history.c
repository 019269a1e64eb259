#include "model/tw-history.h"

/* Weighs the cost of an undo, which replays up to this many moves, against memory. */
#define SNAPSHOT_INTERVAL 256

struct _TwHistory
{
  const TwGame *game;
  TwOptions options;
  GByteArray *moves;
  GArray *snapshots; /* of TwPosition: the start, then one after every SNAPSHOT_INTERVAL moves */
  GArray *times;     /* of gint64, for as many of the first moves as have one */
  guint cursor;
  TwPosition position;
};

TwHistory *
tw_history_new (const TwGame *game, const TwOptions *options, const TwPosition *start)
{
  TwHistory *self = g_new0 (TwHistory, 1);

  self->game = game;
  self->options = *options;
  self->options.size = tw_grid_get_size (&start->grid);
  self->moves = g_byte_array_new ();
  self->snapshots = g_array_new (FALSE, FALSE, sizeof (TwPosition));
  self->times = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->position = *start;
  g_array_append_val (self->snapshots, self->position);
  return self;
}

TwHistory *
tw_history_copy (const TwHistory *self)
{
  TwHistory *copy = g_memdup2 (self, sizeof *self);

  copy->moves = g_byte_array_append (g_byte_array_new (), self->moves->data, self->moves->len);
  copy->snapshots = g_array_copy (self->snapshots);
  copy->times = g_array_copy (self->times);
  return copy;
}

void
tw_history_free (TwHistory *self)
{
  g_byte_array_unref (self->moves);
  g_array_unref (self->snapshots);
  g_array_unref (self->times);
  g_free (self);
}

gboolean
tw_history_equal (const TwHistory *a, const TwHistory *b)
{
  const TwPosition *start_a = tw_history_get_start (a);
  const TwPosition *start_b = tw_history_get_start (b);
  const guint length = a->moves->len;

  return a->game == b->game && a->options.variant == b->options.variant &&
         tw_grid_equal (&start_a->grid, &start_b->grid) && start_a->score == start_b->score &&
         start_a->random.state == start_b->random.state && a->cursor == b->cursor &&
         length == b->moves->len &&
         (length == 0 || memcmp (a->moves->data, b->moves->data, length) == 0);
}

const TwGame *
tw_history_get_game (const TwHistory *self)
{
  return self->game;
}

const TwOptions *
tw_history_get_options (const TwHistory *self)
{
  return &self->options;
}

const TwPosition *
tw_history_get_start (const TwHistory *self)
{
  return &g_array_index (self->snapshots, TwPosition, 0);
}

const TwPosition *
tw_history_get_position (const TwHistory *self)
{
  return &self->position;
}

guint
tw_history_get_cursor (const TwHistory *self)
{
  return self->cursor;
}

guint
tw_history_get_length (const TwHistory *self)
{
  return self->moves->len;
}

TwMove
tw_history_get_move (const TwHistory *self, guint index)
{
  g_assert (index < self->moves->len);

  return (TwMove){ self->moves->data[index] % TW_N_DIRECTIONS,
                   self->moves->data[index] / TW_N_DIRECTIONS };
}

guint
tw_history_count_times (const TwHistory *self)
{
  return self->times->len;
}

gint64
tw_history_get_time (const TwHistory *self, guint index)
{
  g_assert (index < self->times->len);

  return g_array_index (self->times, gint64, index);
}

gboolean
tw_history_set_time (TwHistory *self, guint index, gint64 time)
{
  if (index != self->times->len || index >= MIN (self->moves->len, TW_MAX_TIMED_MOVES))
    return FALSE;

  g_array_append_val (self->times, time);
  return TRUE;
}

void
tw_history_forget_undone (TwHistory *self)
{
  g_byte_array_set_size (self->moves, self->cursor);
  g_array_set_size (self->times, MIN (self->times->len, self->cursor));
  g_array_set_size (self->snapshots, self->cursor / SNAPSHOT_INTERVAL + 1);
}

gboolean
tw_history_play (TwHistory *self, TwMove move, TwSteps *steps)
{
  const guint8 packed = (guint8) (move.count * TW_N_DIRECTIONS + move.direction);

  if (self->cursor == TW_MAX_MOVES ||
      !tw_game_apply (self->game, &self->options, &self->position, move, steps))
    return FALSE;

  if (self->cursor < self->moves->len)
    tw_history_forget_undone (self);
  g_byte_array_append (self->moves, &packed, 1);
  if (++self->cursor % SNAPSHOT_INTERVAL == 0)
    g_array_append_val (self->snapshots, self->position);
  return TRUE;
}

gboolean
tw_history_advance (TwHistory *self, TwSteps *steps)
{
  if (self->cursor == self->moves->len)
    return FALSE;

  return tw_game_apply (self->game, &self->options, &self->position,
                        tw_history_get_move (self, self->cursor++), steps);
}

void
tw_history_seek (TwHistory *self, guint cursor)
{
  g_return_if_fail (cursor <= self->moves->len);

  self->position = g_array_index (self->snapshots, TwPosition, cursor / SNAPSHOT_INTERVAL);
  self->cursor = cursor - cursor % SNAPSHOT_INTERVAL;
  while (self->cursor < cursor)
    tw_history_advance (self, NULL);
}
