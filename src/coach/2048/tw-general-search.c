#include "coach/2048/tw-general-search.h"

#include <math.h>

/* With more empty cells than this, new tiles are sampled. */
#define MAX_SAMPLES 4

/* Only the most promising moves are followed further. */
#define MAX_FOLLOWED_MOVES 2

static double search_afterstate (const TwWideSearch *self, const TwTwinBoard *board, guint depth);

static double
search_moves (const TwWideSearch *self, const TwTwinBoard *board, guint depth)
{
  TwTwinBoard after[TW_N_DIRECTIONS];
  double estimates[TW_N_DIRECTIONS] = { 0 };
  TwDirection order[TW_N_DIRECTIONS];
  guint n_moves;
  double best = 0;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (tw_mover_slide (self->mover, board, direction, &after[direction]))
      estimates[direction] = tw_mover_rate (self->mover, &after[direction]);

  if (depth == 1)
    return MAX (MAX (estimates[0], estimates[1]), MAX (estimates[2], estimates[3]));

  /* A move that turns out to lose is no reason to give up while there are others. */
  n_moves = tw_search_rank_moves (estimates, order);
  for (guint i = 0; i < n_moves && (i < MAX_FOLLOWED_MOVES || best < estimates[order[i]] / 2); i++)
    {
      const double value = search_afterstate (self, &after[order[i]], depth);

      best = MAX (best, value);
    }

  return best;
}

static double
search_spawns (const TwWideSearch *self, const TwTwinBoard *board, guint depth, guint64 hash)
{
  guint8 empty[TW_WIDE_BOARD_CELLS];
  const guint n_empty = tw_mover_list_empty (self->mover, board, empty);
  double value = 0;

  /* Every move frees a cell or finds one free. */
  g_assert (n_empty > 0);

  for (guint i = 0; i < self->search->n_spawns; i++)
    {
      const TwSpawn *spawn = &self->search->spawns[i];
      const guint next_depth = tw_spawn_get_next_depth (spawn, depth);
      const guint n_samples =
          n_empty <= MAX_SAMPLES ? n_empty : (guint) ceil (spawn->chance * MAX_SAMPLES);
      /* Samples are evenly spread, from a start that the board itself picks. */
      const guint offset = (guint16) (hash >> (16 * i)) % n_empty;

      for (guint sample = 0; sample < n_samples; sample++)
        {
          const guint cell = empty[(sample * n_empty + offset) / n_samples];
          const TwTwinBoard next = tw_twin_board_add_tile (board, cell, spawn->tile);

          value += spawn->chance / n_samples * search_moves (self, &next, next_depth);
        }
    }

  return value;
}

static double
search_afterstate (const TwWideSearch *self, const TwTwinBoard *board, guint depth)
{
  const guint64 hash = tw_mover_hash (self->mover, board);
  double value;

  if (tw_search_recall (self->search, hash, depth, &value) || tw_search_should_stop (self->search))
    return value;

  value = search_spawns (self, board, depth, hash);
  tw_search_remember (self->search, hash, depth, value);
  return value;
}

double
tw_general_search (const TwWideSearch *self, const TwGrid *grid, TwDirection direction, guint depth)
{
  const TwTwinBoard board = tw_mover_load (self->mover, grid);
  TwTwinBoard after;

  if (!tw_mover_slide (self->mover, &board, direction, &after))
    return 0;

  return depth == 1 ? tw_mover_rate (self->mover, &after) : search_afterstate (self, &after, depth);
}
