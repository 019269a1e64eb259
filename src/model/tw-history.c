#include "model/tw-history.h"
#include "rules/tw-notation.h"

/* Weighs the cost of an undo, which replays up to this many moves, against memory. */
#define SNAPSHOT_INTERVAL 256
#define MIN_TELLING_TILES 40

struct _TwHistory
{
  const TwGame *game;
  TwOptions options;
  GByteArray *moves;
  GArray *snapshots; /* of TwPosition: the start, then one after every SNAPSHOT_INTERVAL moves */
  GArray *tiles;     /* of TwNewTile, for the first moves if they were recorded elsewhere */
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
  self->options.variant = tw_game_arrange_variant (game, options->variant, start->grid.arrangement);
  self->moves = g_byte_array_new ();
  self->snapshots = g_array_new (FALSE, FALSE, sizeof (TwPosition));
  self->times = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->tiles = g_array_new (FALSE, FALSE, sizeof (TwNewTile));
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
  copy->tiles = g_array_copy (self->tiles);
  copy->times = g_array_copy (self->times);
  return copy;
}

void
tw_history_free (TwHistory *self)
{
  g_byte_array_unref (self->moves);
  g_array_unref (self->snapshots);
  g_array_unref (self->tiles);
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
         length == b->moves->len && a->tiles->len == b->tiles->len &&
         (a->tiles->len == 0 ||
          memcmp (a->tiles->data, b->tiles->data, a->tiles->len * sizeof (TwNewTile)) == 0) &&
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
  g_array_set_size (self->tiles, MIN (self->tiles->len, self->cursor));
  g_array_set_size (self->times, MIN (self->times->len, self->cursor));
  g_array_set_size (self->snapshots, self->cursor / SNAPSHOT_INTERVAL + 1);
}

static void
append (TwHistory *self, TwMove move)
{
  const guint8 packed = (guint8) (move.count * TW_N_DIRECTIONS + move.direction);

  g_byte_array_append (self->moves, &packed, 1);
  if (++self->cursor % SNAPSHOT_INTERVAL == 0)
    g_array_append_val (self->snapshots, self->position);
}

gboolean
tw_history_play (TwHistory *self, TwMove move, TwSteps *steps)
{
  /* The move that was really made gets the tile that really fell, and the game is kept whole. */
  if (self->cursor < self->tiles->len && move.count == 1 &&
      tw_history_get_move (self, self->cursor).direction == move.direction)
    return tw_history_advance (self, steps);

  if (self->cursor == TW_MAX_MOVES ||
      !tw_game_apply (self->game, &self->options, &self->position, move, steps))
    return FALSE;

  if (self->cursor < self->moves->len)
    tw_history_forget_undone (self);
  append (self, move);
  return TRUE;
}

guint
tw_history_count_recorded (const TwHistory *self)
{
  return self->tiles->len;
}

TwNewTile
tw_history_get_recorded (const TwHistory *self, guint index)
{
  g_assert (index < self->tiles->len);

  return g_array_index (self->tiles, TwNewTile, index);
}

static gboolean
apply_recorded (TwHistory *self, TwMove move, TwNewTile tile, TwSteps *steps)
{
  TwPosition next = self->position;

  if (steps != NULL)
    steps->count = 0;
  if (!self->game->slide (&next, move, steps) || !tw_new_tile_fits (tile, &next.grid))
    return FALSE;

  next.grid.cells[tile.cell] = tile.value;
  next.moves++;
  /* So that playing on from different moves does not bring the same luck. */
  tw_random_next (&next.random);
  tw_steps_add (steps, TW_STEP_APPEAR, tile.cell, tile.cell, tile.value);
  self->position = next;
  return TRUE;
}

gboolean
tw_history_play_recorded (TwHistory *self, TwMove move, TwNewTile tile, TwSteps *steps)
{
  if (self->game->replenish == NULL || self->cursor == TW_MAX_RECORDED_MOVES ||
      self->cursor != self->moves->len || self->cursor != self->tiles->len ||
      !apply_recorded (self, move, tile, steps))
    return FALSE;

  g_array_append_val (self->tiles, tile);
  append (self, move);
  return TRUE;
}

void
tw_history_infer_variant (TwHistory *self)
{
  const double usual = self->game->default_variant / 100.0;
  const guint count = self->tiles->len;
  guint n_fours = 0;
  double excess;

  for (guint i = 0; i < count; i++)
    n_fours += tw_history_get_recorded (self, i).value == 2;

  /* Beyond three standard deviations, and then to the nearest 5%. */
  excess = n_fours - usual * count;
  if (excess * excess > 9 * usual * (1 - usual) * count && count >= MIN_TELLING_TILES)
    self->options.variant = (guint8) MAX (5 * ((40 * n_fours + count) / (2 * count)), n_fours > 0);
}

gboolean
tw_history_advance (TwHistory *self, TwSteps *steps)
{
  const guint index = self->cursor;

  if (index == self->moves->len)
    return FALSE;

  self->cursor++;
  if (index < self->tiles->len)
    return apply_recorded (self, tw_history_get_move (self, index),
                           tw_history_get_recorded (self, index), steps);
  return tw_game_apply (self->game, &self->options, &self->position,
                        tw_history_get_move (self, index), steps);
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

void
tw_history_append_runs (const TwHistory *self, GString *text)
{
  for (guint i = 0; i < tw_history_get_cursor (self);)
    {
      TwMove run = { tw_history_get_move (self, i).direction, 0 };

      for (; i < tw_history_get_cursor (self) &&
             tw_history_get_move (self, i).direction == run.direction;
           i++)
        run.count = (guint8) (run.count + tw_history_get_move (self, i).count);
      tw_move_append (text, run);
    }
}
