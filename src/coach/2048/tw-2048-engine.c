#include "coach/2048/tw-2048-engine.h"

#include "coach/2048/tw-general-search.h"
#include "coach/2048/tw-network-search.h"
#include "coach/2048/tw-risk-search.h"
#include "rules/tw-clock.h"
#include "rules/tw-symmetry.h"

#include <float.h>

/* Only a board near its end lets a search by time get this far. */
#define MAX_TIMED_DEPTH 24

/* In play, a choice on a crowded board is never clear at a glance, and on a roomy one always. */
#define CROWDED_EMPTY_CELLS 2
#define CROWDED_MIN_DEPTH 3
#define ROOMY_EMPTY_CELLS 16

/* Games on 4×4 are lost while this many different tiles are on the board. For each one fewer, a
 * move in play takes half the time. */
#define CRITICAL_VARIETY 12

/* In multiples of the time for a move: the most that is saved, and what such a board then gets. */
#define MOST_SAVED 4000
#define MOST_SPENT 16

/* One more depth takes about this many times as long as all before it. */
#define DEPTH_COST 2

typedef struct
{
  const char *name;
  TwField field;
  guint max_four_percent;
} WeightsFile;

/* The first that fits is used. */
static const WeightsFile weights_files[] = {
  { "3x3.weights", TW_FIELD_3X3, 100 },       { "4x2.weights", TW_FIELD_4X2, 100 },
  { "4x3.weights", TW_FIELD_4X3, 100 },       { "4x4.weights", TW_FIELD_4X4, 25 },
  { "4x4-fours.weights", TW_FIELD_4X4, 100 },
};

typedef struct
{
  gboolean tried;
  TwNetwork *network;
} NetworkSlot;

struct _Tw2048Engine
{
  char *weights_dir;
  NetworkSlot networks[G_N_ELEMENTS (weights_files)];
  GError *problem;

  TwSearch *search;
  TwMover *mover;
  double savings; /* in multiples of the time for a move */
};

/* The position in question, in the form that its search wants. */
typedef struct
{
  TwGrid grid; /* transposed, if it is higher than wide */
  gboolean is_transposed;
  TwNetworkRoot for_network; /* whose network is NULL for the general search */
} Root;

Tw2048Engine *
tw_2048_engine_new (const char *weights_dir)
{
  Tw2048Engine *self;

  g_return_val_if_fail (weights_dir != NULL, NULL);

  self = g_new0 (Tw2048Engine, 1);
  self->weights_dir = g_strdup (weights_dir);
  self->search = g_new0 (TwSearch, 1);
  self->mover = g_new0 (TwMover, 1);
  return self;
}

void
tw_2048_engine_free (Tw2048Engine *self)
{
  if (self == NULL)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (self->networks); i++)
    g_clear_pointer (&self->networks[i].network, tw_network_free);

  g_clear_error (&self->problem);
  g_free (self->mover);
  g_free (self->search);
  g_free (self->weights_dir);
  g_free (self);
}

const GError *
tw_2048_engine_get_problem (Tw2048Engine *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->problem;
}

static const TwNetwork *
open_network (Tw2048Engine *self, const WeightsFile *file)
{
  NetworkSlot *slot = &self->networks[file - weights_files];

  if (!slot->tried)
    {
      g_autofree char *path = g_build_filename (self->weights_dir, file->name, NULL);

      /* The first problem stays, since callers may hold on to it. */
      slot->network =
          tw_network_open (path, file->field, self->problem == NULL ? &self->problem : NULL);
      slot->tried = TRUE;
    }

  return slot->network;
}

static const TwNetwork *
get_network (Tw2048Engine *self, const TwGrid *grid, guint four_percent)
{
  const guint odds = tw_network_search_get_odds (grid, four_percent);

  for (guint i = 0; i < G_N_ELEMENTS (weights_files); i++)
    {
      const WeightsFile *file = &weights_files[i];

      if (tw_size_equal (tw_grid_get_size (grid), tw_field_get_size (file->field)) &&
          odds <= file->max_four_percent)
        return open_network (self, file);
    }

  return NULL;
}

static gboolean
is_valid_question (const TwGrid *grid, guint four_percent)
{
  return grid != NULL && MIN (grid->width, grid->height) >= TW_MIN_SIDE &&
         MAX (grid->width, grid->height) <= TW_LINE_MAX_CELLS && four_percent <= 100;
}

static Root
begin_search (Tw2048Engine *self, const TwGrid *grid, guint four_percent, GCancellable *cancellable)
{
  Root root = { *grid, grid->height > grid->width };
  const TwNetwork *network;

  if (root.is_transposed)
    root.grid = tw_symmetry_map_grid (TW_SYMMETRY_TRANSPOSE, grid);

  network = get_network (self, &root.grid, four_percent);
  if (network != NULL)
    root.for_network =
        tw_network_search_begin (self->search, network, &root.grid, four_percent, cancellable);
  else
    tw_search_begin (self->search, tw_grid_get_size (&root.grid), four_percent, TW_SEARCH_GENERAL,
                     cancellable);

  return root;
}

static gboolean
has_network (const Root *root)
{
  return root->for_network.network != NULL;
}

static double
search_move (Tw2048Engine *self, const Root *root, TwDirection direction, guint depth)
{
  if (root->is_transposed)
    direction = tw_symmetry_map_direction (TW_SYMMETRY_TRANSPOSE, direction);
  if (has_network (root))
    return tw_network_search (self->search, &root->for_network, direction, depth);

  return tw_general_search (&(TwWideSearch){ self->search, self->mover }, &root->grid, direction,
                            depth);
}

static Tw2048Advice
advise_greedily (Tw2048Engine *self, const Root *root)
{
  Tw2048Advice advice = { .in_points = has_network (root), .depth = 1 };
  TwDirection order[TW_N_DIRECTIONS];

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      advice.values[direction] = search_move (self, root, direction, 1);
      advice.legal[direction] = advice.values[direction] > 0;
    }

  advice.best = tw_search_rank_moves (advice.values, order) > 0 ? (int) order[0] : -1;
  return advice;
}

/* Searches the moves of @advice again, the best first, and returns how many it took up. With
 * @narrow, those far behind keep their values, but only the others can be the best. If the search
 * is stopped, @advice stays as it was, because values from different depths do not compare. */
static guint
deepen (Tw2048Engine *self, const Root *root, guint depth, gboolean narrow, Tw2048Advice *advice)
{
  TwDirection order[TW_N_DIRECTIONS];
  const guint n_moves = tw_search_rank_moves (advice->values, order);
  Tw2048Advice deeper = *advice;
  double fresh[TW_N_DIRECTIONS] = { 0 };
  double best = 0;
  guint n_taken = 0;

  for (; n_taken < n_moves; n_taken++)
    {
      const TwDirection direction = order[n_taken];
      double value;

      if (narrow && !tw_network_search_is_contender (advice->values[direction], best))
        break;

      /* Even a sure loss has to rank as a move. */
      value = search_move (self, root, direction, depth);
      deeper.values[direction] = fresh[direction] = MAX (value, FLT_MIN);
      best = MAX (best, value);
    }

  deeper.best = tw_search_rank_moves (fresh, order) > 0 ? (int) order[0] : -1;
  deeper.depth = depth;
  if (!self->search->stopped)
    *advice = deeper;

  return n_taken;
}

/* Returns the time of the start. */
static gint64
set_deadline (Tw2048Engine *self, gint64 time_us)
{
  const gint64 start = tw_get_thread_time ();

  self->search->deadline = start + MIN (time_us, G_MAXINT64 - start);
  return start;
}

gboolean
tw_2048_engine_advise (Tw2048Engine *self, const TwGrid *grid, guint four_percent,
                       Tw2048Limits limits, GCancellable *cancellable, Tw2048Advice *advice)
{
  Root root;

  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (is_valid_question (grid, four_percent), FALSE);
  g_return_val_if_fail (advice != NULL, FALSE);

  root = begin_search (self, grid, four_percent, cancellable);
  *advice = advise_greedily (self, &root);

  if (limits.depth == 0)
    {
      if (limits.work > 0)
        self->search->work_left = limits.work;
      else
        set_deadline (self, limits.time_us);
      for (guint depth = 2; depth <= MAX_TIMED_DEPTH && !self->search->stopped; depth++)
        deepen (self, &root, depth, FALSE, advice);
    }
  else if (limits.depth > 1)
    deepen (self, &root, MIN (limits.depth, TW_SEARCH_MAX_DEPTH), FALSE, advice);

  return !g_cancellable_is_cancelled (cancellable);
}

static guint
count_different_tiles (const TwGrid *grid)
{
  guint count = 0;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    count += grid->cells[cell] != 0 && tw_grid_find (grid, grid->cells[cell]) == (int) cell;

  return count;
}

/* Returns how much time a move in play deserves. */
static gint64
allot_time (const Tw2048Engine *self, const Root *root, gint64 time_us)
{
  const guint variety = MIN (count_different_tiles (&root->grid), CRITICAL_VARIETY);
  const double most = 1 + (MOST_SPENT - 1) * self->savings / MOST_SAVED;

  if (!has_network (root) || root->grid.height != 4)
    return time_us;

  return (gint64) ((double) time_us * most) >> (CRITICAL_VARIETY - variety);
}

static int
choose_by_time (Tw2048Engine *self, const Root *root, gint64 time_us)
{
  const guint n_empty = tw_grid_count_empty (&root->grid);
  const guint min_depth = n_empty <= CROWDED_EMPTY_CELLS ? CROWDED_MIN_DEPTH : 2;
  const guint max_depth = n_empty >= ROOMY_EMPTY_CELLS ? 2 : MAX_TIMED_DEPTH;
  const gint64 allotted = allot_time (self, root, time_us);
  const gint64 start = set_deadline (self, MAX (allotted, time_us));
  const gint64 last_start = start + allotted / (1 + DEPTH_COST);
  Tw2048Advice advice = advise_greedily (self, root);
  TwDirection order[TW_N_DIRECTIONS];

  if (tw_search_rank_moves (advice.values, order) <= 1)
    return advice.best;

  for (guint depth = 2; depth <= max_depth && !self->search->stopped; depth++)
    {
      const gboolean narrow = has_network (root) && depth > 2;
      const guint n_contenders = deepen (self, root, depth, narrow, &advice);

      if (depth >= min_depth && (n_contenders <= 1 || tw_get_thread_time () > last_start))
        break;
    }

  self->savings = CLAMP (self->savings + 1 -
                             (double) (tw_get_thread_time () - start) / (double) MAX (time_us, 1),
                         0, MOST_SAVED);
  return advice.best;
}

gboolean
tw_2048_engine_choose (Tw2048Engine *self, const TwGrid *grid, guint four_percent,
                       Tw2048Limits limits, GCancellable *cancellable, int *best)
{
  Tw2048Advice advice = { .best = -1 };

  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (is_valid_question (grid, four_percent), FALSE);
  g_return_val_if_fail (best != NULL, FALSE);

  if (limits.depth > 0)
    tw_2048_engine_advise (self, grid, four_percent, limits, cancellable, &advice);
  else
    {
      const Root root = begin_search (self, grid, four_percent, cancellable);

      advice.best = choose_by_time (self, &root, limits.time_us);
    }

  *best = advice.best;
  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
tw_2048_engine_assess_risk (Tw2048Engine *self, const TwGrid *grid, guint four_percent,
                            guint n_moves, GCancellable *cancellable, Tw2048Risk *risk)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (is_valid_question (grid, four_percent), FALSE);
  g_return_val_if_fail (n_moves >= 1 && n_moves <= TW_SEARCH_MAX_DEPTH, FALSE);
  g_return_val_if_fail (risk != NULL, FALSE);

  tw_search_begin (self->search, tw_grid_get_size (grid), four_percent, TW_SEARCH_RISK,
                   cancellable);
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    risk->legal[direction] = tw_risk_search (&(TwWideSearch){ self->search, self->mover }, grid,
                                             direction, n_moves, &risk->chances[direction]);

  return !g_cancellable_is_cancelled (cancellable);
}
