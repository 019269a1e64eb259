#include "coach/2048/tw-2048-engine.h"

#include "coach/2048/tw-general-search.h"
#include "coach/2048/tw-line.h"
#include "coach/2048/tw-network-search.h"
#include "coach/tw-thread-time.h"

#include <float.h>

#define MIN_NETWORK_SIDE 3
#define MAX_NETWORK_SIDE 4

/* A search by time looks this deep at every move before it drops the hopeless ones, and never
 * deeper than the maximum, which only a board near its end lets it reach. */
#define FULL_WIDTH_DEPTH 2
#define MAX_TIMED_DEPTH 24

typedef struct
{
  gboolean tried;
  TwNetwork *network;
} NetworkSlot;

struct _Tw2048Engine
{
  char *weights_dir;
  NetworkSlot networks[MAX_NETWORK_SIDE - MIN_NETWORK_SIDE + 1];
  GError *problem;

  TwSearch *search;
  TwGeneralSearch *general;
};

/* The position in question, in the form that its search wants. */
typedef struct
{
  const TwGrid *grid;
  const TwNetwork *network; /* NULL for the general search */
  TwBitboard board;
} Root;

Tw2048Engine *
tw_2048_engine_new (const char *weights_dir)
{
  Tw2048Engine *self;

  g_return_val_if_fail (weights_dir != NULL, NULL);

  self = g_new0 (Tw2048Engine, 1);
  self->weights_dir = g_strdup (weights_dir);
  self->search = g_new0 (TwSearch, 1);
  self->general = tw_general_search_new (self->search);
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
  g_free (self->general);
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
get_network (Tw2048Engine *self, const TwGrid *grid)
{
  const guint side = grid->width;
  NetworkSlot *slot;

  if (grid->height != side || side < MIN_NETWORK_SIDE || side > MAX_NETWORK_SIDE)
    return NULL;

  slot = &self->networks[side - MIN_NETWORK_SIDE];
  if (!slot->tried)
    {
      /* The first problem stays, since callers may hold on to it. */
      slot->network =
          tw_network_open (self->weights_dir, side, self->problem == NULL ? &self->problem : NULL);
      slot->tried = TRUE;
    }

  return slot->network;
}

static double
search_move (Tw2048Engine *self, const Root *root, TwDirection direction, guint depth)
{
  if (root->network != NULL)
    return tw_network_search (self->search, root->network, root->board, direction, depth);

  return tw_general_search_run (self->general, root->grid, direction, depth);
}

static gboolean
is_contender (const Root *root, double value, double best)
{
  return root->network == NULL || tw_network_search_is_contender (value, best);
}

/* Searches the moves in @values again, the best first, and returns how many it took up. With
 * @narrow, those far behind keep the values that they have. */
static guint
deepen (Tw2048Engine *self, const Root *root, guint depth, gboolean narrow,
        double values[TW_N_DIRECTIONS])
{
  TwDirection order[TW_N_DIRECTIONS];
  const guint n_moves = tw_search_rank_moves (values, order);
  double best = 0;
  guint i;

  for (i = 0; i < n_moves && (!narrow || is_contender (root, values[order[i]], best)); i++)
    {
      const double value = search_move (self, root, order[i], depth);

      /* Even a sure loss has to rank as a move. */
      values[order[i]] = MAX (value, FLT_MIN);
      best = MAX (best, value);
    }

  return i;
}

static void
deepen_by_time (Tw2048Engine *self, const Root *root, gint64 time_us,
                double values[TW_N_DIRECTIONS])
{
  const guint useful_depth =
      root->network != NULL ? MAX_TIMED_DEPTH : tw_general_search_get_useful_depth (root->grid);
  const gint64 start = tw_get_thread_time ();

  for (guint depth = 2; depth <= MIN (useful_depth, MAX_TIMED_DEPTH); depth++)
    {
      double deeper[TW_N_DIRECTIONS];
      guint n_contenders;

      self->search->deadline = start + MIN (time_us, G_MAXINT64 - start);
      memcpy (deeper, values, sizeof deeper);
      n_contenders = deepen (self, root, depth, depth > FULL_WIDTH_DEPTH, deeper);

      /* Values from different depths do not compare well, so half a round is of no use. */
      if (self->search->stopped)
        break;

      memcpy (values, deeper, sizeof deeper);

      /* The next round would take about twice as long as all of these. */
      if (n_contenders <= 1 || tw_get_thread_time () - start > time_us / 3)
        break;
    }
}

static gboolean
has_supported_size (const TwGrid *grid)
{
  return MIN (grid->width, grid->height) >= TW_MIN_SIDE &&
         MAX (grid->width, grid->height) <= TW_LINE_MAX_CELLS;
}

gboolean
tw_2048_engine_advise (Tw2048Engine *self, const TwGrid *grid, guint four_percent,
                       Tw2048Limits limits, GCancellable *cancellable, Tw2048Advice *advice)
{
  Root root = { .grid = grid };
  TwDirection order[TW_N_DIRECTIONS];

  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (grid != NULL && has_supported_size (grid), FALSE);
  g_return_val_if_fail (four_percent <= 100, FALSE);
  g_return_val_if_fail (advice != NULL, FALSE);

  root.network = get_network (self, grid);
  if (root.network != NULL && !tw_bitboard_from_grid (grid, &root.board))
    root.network = NULL;

  tw_search_begin (self->search, tw_grid_get_size (grid), four_percent, root.network != NULL,
                   cancellable);

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    {
      advice->values[direction] = search_move (self, &root, direction, 1);
      advice->legal[direction] = advice->values[direction] > 0;
    }

  if (limits.depth == 0)
    deepen_by_time (self, &root, limits.time_us, advice->values);
  else if (limits.depth > 1)
    deepen (self, &root, MIN (limits.depth, TW_SEARCH_MAX_DEPTH), FALSE, advice->values);

  advice->best = tw_search_rank_moves (advice->values, order) > 0 ? (int) order[0] : -1;
  advice->in_points = root.network != NULL;
  return !g_cancellable_is_cancelled (cancellable);
}
