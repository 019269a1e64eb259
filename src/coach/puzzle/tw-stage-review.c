#include "tw-stage-review.h"

#include "tw-plan.h"
#include "tw-stage-search.h"

/* A pause is long if it takes this many times the mean of a move, and this many milliseconds. */
#define PAUSE_RATIO 5
#define LEAST_PAUSE 1000

/* No puzzle of 4×4 takes more. */
#define LONGEST_WHOLE 80

/* Another order is considered unless the likeliest fits this many times as well. On larger boards
 * the lines are too long to come home by chance. */
#define RIVAL_RATIO 2
#define MOST_AMBIGUOUS_CELLS 16

static TwLeg *
get_leg (const TwStageReview *self, guint index)
{
  return &g_array_index (self->legs, TwLeg, index);
}

static void
clear_leg (gpointer leg)
{
  g_clear_pointer (&((TwLeg *) leg)->shortest, g_byte_array_unref);
}

/* @own holds the player's moves for @split. */
static TwLeg
measure (const TwSplit *split, const guint8 *own, GCancellable *cancellable)
{
  TwLeg leg = { *split };

  if (split->is_finished)
    leg.shortest = tw_search_stages (&split->grid, split->span, cancellable, &leg.is_proven);
  if (split->is_finished && split->moves <= leg.shortest->len)
    tw_plan_replace_tail (leg.shortest, 0, own, split->moves);

  return leg;
}

static guint
count_tiles (const TwSplit *split)
{
  const TwTileSet tiles = tw_span_list_tiles (split->span, &split->grid);

  return (guint) (__builtin_popcountll (tiles.bits[0]) + __builtin_popcountll (tiles.bits[1]));
}

/* Whoever plans several lines at once takes longer over the first, and that is no detour. */
static void
join_ending (TwStageReview *self, const GByteArray *steps, GCancellable *cancellable)
{
  TwSplit rest = get_leg (self, self->legs->len - 1)->split;
  const TwScheme scheme = tw_scheme_for_grid (&rest.grid, rest.span.order);

  rest.span.end = tw_scheme_count_stages (&scheme);

  for (guint i = self->legs->len - 1; i-- > 0;)
    {
      const TwSplit *first = &get_leg (self, i)->split;
      TwLeg joined;

      rest = (TwSplit){ { rest.span.order, first->span.first, rest.span.end },
                        first->grid,
                        first->start,
                        first->moves + rest.moves,
                        first->time + rest.time,
                        TRUE };
      if (rest.moves > LONGEST_WHOLE || count_tiles (&rest) > TW_MAX_STAGE_TILES)
        return;
      if (tw_leg_count_extra_moves (get_leg (self, i)) == 0)
        continue;

      joined = measure (&rest, steps->data + steps->len - rest.moves, cancellable);
      if (tw_leg_count_extra_moves (&joined) > 0)
        {
          clear_leg (&joined);
          return;
        }
      g_array_set_size (self->legs, i);
      g_array_append_val (self->legs, joined);
    }
}

static guint
find_leg_of_move (const TwStageReview *self, guint index)
{
  guint leg = self->legs->len - 1;

  while (get_leg (self, leg)->split.start > index)
    leg--;
  return leg;
}

/* A loop takes in the smaller ones within it. */
static void
add_loop (TwStageReview *self, TwFlaw loop)
{
  while (self->flaws->len > 0 &&
         g_array_index (self->flaws, TwFlaw, self->flaws->len - 1).start >= loop.start)
    g_array_set_size (self->flaws, self->flaws->len - 1);

  if (self->flaws->len == 0 ||
      g_array_index (self->flaws, TwFlaw, self->flaws->len - 1).end <= loop.start + 1)
    g_array_append_val (self->flaws, loop);
}

static void
count_home (TwStageReview *self, const TwGrid *grid, const TwGrid *goal)
{
  double count = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    count += grid->cells[cell] != 0 && grid->cells[cell] == goal->cells[cell];
  g_array_append_val (self->n_home, count);
}

/* Finds the loops, and counts the tiles that are home. */
static void
retrace (TwStageReview *self, const TwHistory *history)
{
  g_autoptr (GHashTable) visits =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  TwGrid grid = tw_history_get_start (history)->grid;
  const TwGrid goal = tw_grid_get_goal (&grid);
  guint n_steps = 0;

  for (guint i = 0; i < tw_history_get_cursor (history); i++)
    {
      const TwMove move = tw_history_get_move (history, i);

      count_home (self, &grid, &goal);
      for (guint tile = 0; tile < move.count; tile++)
        {
          GBytes *before = g_bytes_new (grid.cells, tw_grid_count_cells (&grid));
          g_autoptr (GBytes) after = NULL;
          const guint *visit;

          if (g_hash_table_contains (visits, before))
            g_bytes_unref (before);
          else
            g_hash_table_insert (visits, before,
                                 g_memdup2 ((guint[]){ i, n_steps }, 2 * sizeof (guint)));

          tw_puzzle_play (&grid, move.direction);
          n_steps++;
          after = g_bytes_new (grid.cells, tw_grid_count_cells (&grid));
          visit = g_hash_table_lookup (visits, after);
          if (visit != NULL)
            add_loop (self, (TwFlaw){ TW_FLAW_LOOP, find_leg_of_move (self, visit[0]), visit[0],
                                      i + 1, n_steps - visit[1] });
        }
    }

  count_home (self, &grid, &goal);
}

static void
find_pauses (TwStageReview *self, const TwHistory *history)
{
  const guint n_moves = tw_history_get_cursor (history);

  for (guint i = 1; i < n_moves && n_moves <= tw_history_count_times (history); i++)
    {
      const gint64 pause = tw_history_get_time (history, i) - tw_history_get_time (history, i - 1);

      if (pause >=
          MAX (PAUSE_RATIO * tw_history_get_time (history, n_moves - 1) / n_moves, LEAST_PAUSE))
        g_array_append_vals (
            self->flaws, (&(TwFlaw){ TW_FLAW_PAUSE, find_leg_of_move (self, i), i, i + 1, pause }),
            1);
    }
}

/* Begins a review with the legs of @splits. */
static TwStageReview *
/* NOLINTNEXTLINE(readability-non-const-parameter): the linter misses atomic writes. */
measure_splits (const TwHistory *history, const GArray *splits, int *progress,
                GCancellable *cancellable)
{
  TwStageReview *self = g_new (TwStageReview, 1);
  g_autoptr (GByteArray) steps = g_byte_array_new ();
  TwGrid grid = tw_history_get_start (history)->grid;

  self->legs = g_array_new (FALSE, FALSE, sizeof (TwLeg));
  self->flaws = g_array_new (FALSE, FALSE, sizeof (TwFlaw));
  self->n_home = g_array_new (FALSE, FALSE, sizeof (double));
  g_array_set_clear_func (self->legs, clear_leg);

  for (guint i = 0; i < tw_history_get_cursor (history); i++)
    for (guint tile = 0; tile < tw_history_get_move (history, i).count; tile++)
      tw_plan_play (steps, &grid, tw_history_get_move (history, i).direction);

  for (guint i = 0, n_steps = 0; i < splits->len; n_steps += get_leg (self, i++)->split.moves)
    {
      const TwLeg leg =
          measure (&g_array_index (splits, TwSplit, i), steps->data + n_steps, cancellable);

      g_array_append_val (self->legs, leg);
      g_atomic_int_set (progress, (int) leg.split.start);
    }

  if (splits->len > 0 && tw_history_get_game (history)->status (&grid) == TW_STATUS_SOLVED)
    join_ending (self, steps, cancellable);
  return self;
}

static gboolean
have_same_tiles (const GArray *splits, const GArray *others)
{
  for (guint i = 0; i < splits->len && splits->len == others->len; i++)
    {
      const TwSplit *split = &g_array_index (splits, TwSplit, i);
      const TwTileSet tiles[] = { tw_span_list_tiles (split->span, &split->grid),
                                  tw_span_list_tiles (g_array_index (others, TwSplit, i).span,
                                                      &split->grid) };

      if (memcmp (tiles[0].bits, tiles[1].bits, sizeof tiles[0].bits) != 0)
        return FALSE;
    }

  return splits->len == others->len;
}

/* A line can come home by chance, and make a solve look like one in another order. Returns the
 * review in a rival of the order of @splits by which there is no detour, or NULL. */
static TwStageReview *
find_flawless_rival (const TwHistory *history, const GArray *splits, GCancellable *cancellable)
{
  guint64 best_fit;

  g_array_unref (
      tw_splits_measure_by (history, g_array_index (splits, TwSplit, 0).span.order, &best_fit));
  for (TwSolveOrder order = 0; order < TW_N_SOLVE_ORDERS; order++)
    {
      guint64 fit;
      g_autoptr (GArray) others = tw_splits_measure_by (history, order, &fit);
      g_autoptr (TwStageReview) rival = NULL;

      /* An unfinished stage has no detour, but proves nothing either. */
      if (RIVAL_RATIO * fit < best_fit || have_same_tiles (splits, others) ||
          !g_array_index (others, TwSplit, others->len - 1).is_finished)
        continue;

      rival = measure_splits (history, others, &(int){ 0 }, cancellable);
      if (tw_stage_review_find_costliest (rival) == NULL)
        return g_steal_pointer (&rival);
    }

  return NULL;
}

TwStageReview *
tw_stage_review_run (const TwHistory *history, int *progress, GCancellable *cancellable)
{
  g_autoptr (GArray) splits = tw_splits_measure (history);
  g_autoptr (TwStageReview) likeliest = measure_splits (history, splits, progress, cancellable);
  g_autoptr (TwStageReview) self = NULL;

  if (tw_stage_review_find_costliest (likeliest) != NULL &&
      tw_grid_count_cells (&tw_history_get_start (history)->grid) <= MOST_AMBIGUOUS_CELLS)
    self = find_flawless_rival (history, splits, cancellable);
  if (self == NULL)
    self = g_steal_pointer (&likeliest);

  retrace (self, history);
  find_pauses (self, history);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
tw_stage_review_free (TwStageReview *self)
{
  g_array_unref (self->legs);
  g_array_unref (self->flaws);
  g_array_unref (self->n_home);
  g_free (self);
}

const TwLeg *
tw_stage_review_find_costliest (const TwStageReview *self)
{
  const TwLeg *costliest = NULL;

  for (guint i = 0; i < self->legs->len; i++)
    if (tw_leg_count_extra_moves (get_leg (self, i)) >
        (costliest != NULL ? tw_leg_count_extra_moves (costliest) : 0))
      costliest = get_leg (self, i);

  return costliest;
}

const TwLeg *
tw_stage_review_find_slowest (const TwStageReview *self)
{
  const TwLeg *slowest = NULL;

  for (guint i = 0; i < self->legs->len; i++)
    if (get_leg (self, i)->split.time > (slowest != NULL ? slowest->split.time : 0))
      slowest = get_leg (self, i);

  return self->legs->len > 1 ? slowest : NULL;
}

const TwLeg *
tw_stage_review_find_leg (const TwStageReview *self, guint start)
{
  for (guint i = self->legs->len; i-- > 0;)
    if (get_leg (self, i)->split.start == start)
      return get_leg (self, i);
  return NULL;
}

const TwFlaw *
tw_stage_review_find_flaw (const TwStageReview *self, guint index)
{
  for (guint i = self->flaws->len; i-- > 0;)
    {
      const TwFlaw *flaw = &g_array_index (self->flaws, TwFlaw, i);

      if (index >= flaw->start && index < flaw->end)
        return flaw;
    }

  return NULL;
}
