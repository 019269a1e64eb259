#include "tw-oracle.h"

/* A board's layer is half the sum of its tiles, which each turn raises by one or two. So no game
 * can pass two layers in a row, and tables hold only such a pair out of this many. */
#define PERIOD 10

/* The boards that one question may work out where a table could have had them, and all that are
 * remembered from one to the next. */
#define PATIENCE 40000
#define MOST_REMEMBERED 100000

/* Finding the boards is this share of a build, if they are as many as in a whole game of 3×3. */
#define EXPLORING_STEPS 250
#define MOST_BOARDS 31400000

struct _TwOracle
{
  TwSize size;
  double spawn_chances[3]; /* by tile */
  GPtrArray *tables;
  TwWorthMap *growing; /* the table that is being built, or NULL */
  TwWorthMap memory;
  guint horizon;   /* the first layer that costs patience */
  gint64 patience; /* below 0, all values are void */
  TwSmallMover mover;
};

/* A new tile, and a move after it. */
typedef struct
{
  TwSmallMove move; /* whose board is normalised */
  guint tile;
  guint cell;
} Turn;

typedef struct
{
  guint count;
  Turn items[2 * TW_MAX_SMALL_CELLS * TW_N_DIRECTIONS];
} Turns;

/* The boards of one layer that a table will hold. */
typedef struct
{
  guint layer;
  GArray *boards;
} Checkpoint;

TwOracle *
tw_oracle_new (TwSize size, guint four_percent)
{
  TwOracle *self = g_new0 (TwOracle, 1);

  self->size = size;
  self->spawn_chances[1] = (100 - four_percent) / 100.0;
  self->spawn_chances[2] = four_percent / 100.0;
  self->tables = g_ptr_array_new ();
  self->memory = tw_worth_map_new (PATIENCE / 8);
  return self;
}

void
tw_oracle_free (TwOracle *self)
{
  g_ptr_array_unref (self->tables);
  tw_worth_map_clear (&self->memory);
  g_free (self);
}

void
tw_oracle_set_tables (TwOracle *self, GPtrArray *tables)
{
  g_ptr_array_ref (tables);
  g_ptr_array_unref (self->tables);
  self->tables = tables;
}

static gboolean
is_checkpoint (guint layer)
{
  return layer % PERIOD < 2;
}

static guint
find_layer (const TwGrid *grid)
{
  guint layer = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != 0)
      layer += (guint) (((guint64) 1 << (grid->cells[cell] - 1)) % PERIOD);
  return layer;
}

static TwWorthMap
get_table (const TwOracle *self, guint index)
{
  gsize n_bytes;
  TwWorth *slots = (TwWorth *) g_bytes_get_data (self->tables->pdata[index], &n_bytes);

  return (TwWorthMap){ slots, n_bytes / sizeof (TwWorth) };
}

static const TwWorth *
look_up (const TwOracle *self, TwSmallBoard board)
{
  const TwWorth *worth = self->growing != NULL ? tw_worth_map_find (self->growing, board) : NULL;

  for (guint i = 0; i < self->tables->len && (worth == NULL || worth->board == 0); i++)
    {
      const TwWorthMap table = get_table (self, i);

      worth = tw_worth_map_find (&table, board);
    }

  return worth != NULL && worth->board != 0 ? worth : NULL;
}

/* Lets the waits for memory overlap. */
static void
prefetch (const TwOracle *self, const Turns *turns, guint layer)
{
  for (guint i = 0; i < turns->count; i++)
    tw_worth_map_prefetch (&self->memory, turns->items[i].move.board);

  for (guint i = 0; i < self->tables->len && is_checkpoint (layer + 2); i++)
    {
      const TwWorthMap table = get_table (self, i);

      for (guint j = 0; j < turns->count; j++)
        tw_worth_map_prefetch (&table, turns->items[j].move.board);
    }
}

G_ALWAYS_INLINE static inline void
list_turns_of_size (TwOracle *self, TwSize size, TwSmallBoard board, Turns *turns)
{
  guint count = 0;

  for (guint cell = 0; cell < (guint) size.width * size.height; cell++)
    for (guint tile = 1; tile <= 2 && tw_small_board_get (board, cell) == 0; tile++)
      {
        const TwSmallBoard next = board | (TwSmallBoard) tile << TW_SMALL_BITS * cell;
        TwSmallMove moves[TW_N_DIRECTIONS];

        tw_small_board_slide (&self->mover, next, size, moves);
        /* Without a branch, which would be unpredictable. */
        for (guint i = 0; i < TW_N_DIRECTIONS; i++)
          {
            turns->items[count] = (Turn){ moves[i], tile, cell };
            count += (moves[i].board != next) & (self->spawn_chances[tile] > 0);
          }
      }

  for (guint i = 0; i < count; i++)
    turns->items[i].move.board = tw_small_board_normalise (turns->items[i].move.board, size);
  turns->count = count;
}

static void
list_turns (TwOracle *self, TwSmallBoard board, Turns *turns)
{
  if (self->size.height == 3)
    list_turns_of_size (self, (TwSize){ 3, 3 }, board, turns);
  else if (self->size.width == 4)
    list_turns_of_size (self, (TwSize){ 4, 2 }, board, turns);
  else
    list_turns_of_size (self, self->size, board, turns);
}

static TwWorth work_out (TwOracle *self, TwSmallBoard board, guint layer);

/* @board is normalised. */
static inline TwWorth
weigh (TwOracle *self, TwSmallBoard board, guint layer)
{
  const TwWorth *known = tw_worth_map_find (&self->memory, board);

  return known->board != 0 ? *known : work_out (self, board, layer);
}

static TwWorth
weigh_turns (TwOracle *self, TwSmallBoard board, guint layer)
{
  double best_points[TW_MAX_SMALL_CELLS][3] = { 0 };
  double best_chances[TW_MAX_SMALL_CELLS][3] = { 0 };
  guint highest = 0;
  guint n_empty = 0;
  double points = 0;
  double chance = 0;
  Turns turns;

  list_turns (self, board, &turns);
  prefetch (self, &turns, layer);

  for (guint cell = 0; cell < (guint) self->size.width * self->size.height; cell++)
    {
      highest = MAX (highest, tw_small_board_get (board, cell));
      n_empty += tw_small_board_get (board, cell) == 0;
    }

  for (const Turn *turn = turns.items; turn < turns.items + turns.count; turn++)
    {
      const TwWorth worth = weigh (self, turn->move.board, layer + turn->tile);
      double *most = &best_points[turn->cell][turn->tile];
      double *likeliest = &best_chances[turn->cell][turn->tile];

      *most = MAX (*most, turn->move.gain + worth.points);
      *likeliest = MAX (*likeliest, MAX (turn->move.made, turn->tile) > highest ? 1 : worth.chance);
    }

  for (guint cell = 0; cell < TW_MAX_SMALL_CELLS; cell++)
    for (guint tile = 1; tile <= 2; tile++)
      {
        points += self->spawn_chances[tile] * best_points[cell][tile];
        chance += self->spawn_chances[tile] * best_chances[cell][tile];
      }

  return (TwWorth){ board, (float) (points / MAX (n_empty, 1)),
                    (float) (chance / MAX (n_empty, 1)) };
}

static TwWorth
work_out (TwOracle *self, TwSmallBoard board, guint layer)
{
  const TwWorth *known = is_checkpoint (layer) ? look_up (self, board) : NULL;
  TwWorth worth;

  if (known != NULL)
    worth = *known;
  else if ((self->patience -= layer >= self->horizon) < 0)
    return (TwWorth){ 0 };
  else
    worth = weigh_turns (self, board, layer);

  if (self->patience >= 0)
    tw_worth_map_add (&self->memory, worth);
  return worth;
}

gboolean
tw_oracle_consult (TwOracle *self, const TwGrid *grid, TwPerfectPlay *play)
{
  const TwSmallBoard board = tw_small_board_from_grid (grid);
  TwSmallMove moves[TW_N_DIRECTIONS];

  if (self->memory.count > MOST_REMEMBERED)
    tw_worth_map_empty (&self->memory);
  self->patience = PATIENCE;
  for (self->horizon = find_layer (grid); !is_checkpoint (self->horizon);)
    self->horizon++;

  *play = (TwPerfectPlay){ 0 };
  tw_small_board_slide (&self->mover, board, self->size, moves);
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      const TwSmallMove *move = &moves[tw_small_board_turn_move (grid, direction)];
      TwWorth worth;

      if (move->board == board)
        continue;

      worth = weigh (self, tw_small_board_normalise (move->board, self->size), find_layer (grid));
      play->legal[direction] = TRUE;
      play->points[direction] = move->gain + worth.points;
      play->chances[direction] = move->made > tw_grid_get_highest (grid) ? 1 : worth.chance;
    }

  return self->patience >= 0;
}

float
tw_oracle_weigh (TwOracle *self, const TwGrid *grid)
{
  self->patience = G_MAXINT64;
  return weigh (self, tw_small_board_normalise (tw_small_board_from_grid (grid), self->size),
                find_layer (grid))
      .points;
}

static void
add_first_moves (TwOracle *self, TwSmallBoard board, TwWorthMap *layer)
{
  TwSmallMove moves[TW_N_DIRECTIONS];

  tw_small_board_slide (&self->mover, board, self->size, moves);
  for (guint i = 0; i < TW_N_DIRECTIONS; i++)
    if (moves[i].board != board)
      tw_worth_map_add (layer, (TwWorth){ tw_small_board_normalise (moves[i].board, self->size) });
}

/* Adds what can become of @board to the next two @layers. */
static void
expand (TwOracle *self, TwSmallBoard board, TwWorthMap *layers)
{
  Turns turns;

  list_turns (self, board, &turns);
  for (const Turn *turn = turns.items; turn < turns.items + turns.count; turn++)
    tw_worth_map_prefetch (&layers[turn->tile], turn->move.board);
  for (const Turn *turn = turns.items; turn < turns.items + turns.count; turn++)
    tw_worth_map_add (&layers[turn->tile], (TwWorth){ turn->move.board });
}

static int
compare_boards (gconstpointer a, gconstpointer b)
{
  const TwSmallBoard first = *(const TwSmallBoard *) a;
  const TwSmallBoard second = *(const TwSmallBoard *) b;

  return (first > second) - (first < second);
}

static void
clear_checkpoint (gpointer checkpoint)
{
  g_array_unref (((Checkpoint *) checkpoint)->boards);
}

/* Lists the Checkpoints that lie ahead of @grid, without the boards that a table has. Returns how
 * many boards that makes. */
static guint64
/* NOLINTNEXTLINE(readability-non-const-parameter): the linter misses atomic writes. */
explore (TwOracle *self, const TwGrid *grid, GArray *checkpoints, int *progress,
         GCancellable *cancellable)
{
  TwWorthMap layers[] = { tw_worth_map_new (0), tw_worth_map_new (0), tw_worth_map_new (0) };
  guint64 n_explored = 0;
  guint64 n_listed = 0;

  add_first_moves (self, tw_small_board_from_grid (grid), &layers[0]);
  for (guint layer = find_layer (grid);
       layers[0].count + layers[1].count > 0 && !g_cancellable_is_cancelled (cancellable); layer++)
    {
      TwWorthMap present = layers[0];
      GArray *boards =
          is_checkpoint (layer)
              ? g_array_sized_new (FALSE, FALSE, sizeof (TwSmallBoard), (guint) present.count)
              : NULL;

      for (const TwWorth *slot = present.slots; slot < present.slots + present.n_slots; slot++)
        if (slot->board != 0 && (boards == NULL || look_up (self, slot->board) == NULL))
          {
            expand (self, slot->board, layers);
            if (boards != NULL)
              g_array_append_val (boards, slot->board);
          }

      if (boards != NULL)
        {
          /* Like boards then follow each other, and find what they need in the processor's cache.
           */
          g_array_sort (boards, compare_boards);
          g_array_append_vals (checkpoints, (&(Checkpoint){ layer, boards }), 1);
          n_listed += boards->len;
        }
      n_explored += present.count;
      g_atomic_int_set (progress,
                        (int) (EXPLORING_STEPS * MIN (n_explored, MOST_BOARDS) / MOST_BOARDS));

      tw_worth_map_empty (&present);
      memmove (layers, layers + 1, 2 * sizeof *layers);
      layers[2] = present;
    }

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    tw_worth_map_clear (&layers[i]);
  return n_listed;
}

GBytes *
tw_oracle_build (TwOracle *self, const TwGrid *grid, int *progress, GCancellable *cancellable)
{
  g_autoptr (GArray) checkpoints = g_array_new (FALSE, FALSE, sizeof (Checkpoint));
  g_auto (TwWorthMap) table = { 0 };
  guint64 n_boards;

  g_array_set_clear_func (checkpoints, clear_checkpoint);
  n_boards = explore (self, grid, checkpoints, progress, cancellable);
  table = tw_worth_map_new (n_boards);
  self->growing = &table;
  self->patience = G_MAXINT64;

  /* From the end of the game back, so that each needs only the layers up to the next pair. */
  for (; checkpoints->len > 0 && !g_cancellable_is_cancelled (cancellable);
       g_array_set_size (checkpoints, checkpoints->len - 1))
    {
      const Checkpoint *last = &g_array_index (checkpoints, Checkpoint, checkpoints->len - 1);

      if (last->layer % PERIOD == 1)
        tw_worth_map_empty (&self->memory);
      for (guint i = 0; i < last->boards->len; i++)
        {
          const TwWorth worth =
              work_out (self, g_array_index (last->boards, TwSmallBoard, i), last->layer);

          *tw_worth_map_find (&table, worth.board) = worth;
        }

      table.count += last->boards->len;
      g_atomic_int_set (progress, EXPLORING_STEPS + (int) ((TW_ORACLE_STEPS - EXPLORING_STEPS) *
                                                           table.count / (n_boards + 1)));
    }

  self->growing = NULL;
  return g_cancellable_is_cancelled (cancellable)
             ? NULL
             : g_bytes_new_take (g_steal_pointer (&table.slots), table.n_slots * sizeof (TwWorth));
}
