#include "coach/2048/tw-network-search.h"

/* The network seldom misjudges a move by more than this share of the best one's value. Leaving out
 * the rest buys depth where it counts. */
#define MARGIN 0.05

typedef struct
{
  TwSearch *search;
  const TwNetwork *network;
  const TwSlideTable *slides;
} Context;

static double search_afterstate (const Context *context, TwBitboard board, guint depth);

gboolean
tw_network_search_is_contender (double value, double best)
{
  return value >= best * (1 - MARGIN);
}

static inline double
estimate (const Context *context, TwBitboard board)
{
  double value;

  if (!tw_search_recall (context->search, board, 1, &value))
    {
      value = tw_network_evaluate (context->network, board);
      tw_search_remember (context->search, board, 1, value);
    }

  return value;
}

static double
search_moves (const Context *context, TwBitboard board, guint depth)
{
  TwAfterstate after[TW_N_DIRECTIONS];
  double estimates[TW_N_DIRECTIONS] = { 0 };
  TwDirection order[TW_N_DIRECTIONS];
  guint n_moves;
  double best = 0;

  tw_bitboard_slide (context->slides, board, after);
  for (guint i = 0; i < TW_N_DIRECTIONS; i++)
    __builtin_prefetch (tw_search_locate (context->search, after[i].board, 1));

  for (guint i = 0; i < TW_N_DIRECTIONS; i++)
    if (after[i].board != board)
      estimates[i] = after[i].gain + estimate (context, after[i].board);

  if (depth == 1)
    return MAX (MAX (estimates[0], estimates[1]), MAX (estimates[2], estimates[3]));

  n_moves = tw_search_rank_moves (estimates, order);
  for (guint i = 0; i < n_moves && tw_network_search_is_contender (estimates[order[i]], best); i++)
    {
      const TwAfterstate *move = &after[order[i]];
      const double value = move->gain + search_afterstate (context, move->board, depth);

      best = MAX (best, value);
    }

  return best;
}

static double
search_afterstate (const Context *context, TwBitboard board, guint depth)
{
  TwSearch *search = context->search;
  const TwBitboard empty = tw_bitboard_find_empty (context->slides, board);
  double value;

  if (depth == 1)
    return estimate (context, board);

  if (tw_search_recall (search, board, depth, &value) || tw_search_should_stop (search))
    return value;

  value = 0;
  for (guint i = 0; i < search->n_spawns; i++)
    {
      const TwSpawn *spawn = &search->spawns[i];
      const guint next_depth = tw_spawn_get_next_depth (spawn, depth);

      for (TwBitboard cells = empty; cells != 0; cells &= cells - 1)
        value += spawn->chance *
                 search_moves (context, board | (cells & -cells) * spawn->tile, next_depth);
    }

  value /= tw_bitboard_count (empty);
  tw_search_remember (search, board, depth, value);
  return value;
}

double
tw_network_search (TwSearch *search, const TwNetwork *network, TwBitboard board,
                   TwDirection direction, guint depth)
{
  const Context context = { search, network, tw_network_get_slides (network) };
  TwAfterstate after[TW_N_DIRECTIONS];

  tw_bitboard_slide (context.slides, board, after);
  if (after[direction].board == board)
    return 0;

  return after[direction].gain + search_afterstate (&context, after[direction].board, depth);
}
