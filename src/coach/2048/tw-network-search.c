#include "coach/2048/tw-network-search.h"

#include "rules/tw-2048-rules.h"

/* The network seldom misjudges a move by more than this share of the best one's value. Leaving out
 * the rest buys depth where it counts. */
#define MARGIN 0.05

/* Late on 3×3, when few points are left, it can be off by this many more. */
#define SLACK_ON_3X3 300

typedef struct
{
  TwSearch *search;
  const TwNetwork *network;
  const TwSlideTable *slides;
  double slack;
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

/* Returns the value of @move in the stage that it starts from. */
static inline double
search_move (const Context *context, const TwAfterstate *move, guint depth)
{
  double value = depth == 1 ? estimate (context, move->board)
                            : search_afterstate (context, move->board, depth);

  if (G_UNLIKELY (move->passes_stage))
    value = tw_network_get_bonus (context->network, move->board, value);

  return move->gain + value;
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
      estimates[i] = search_move (context, &after[i], 1);

  if (depth == 1)
    return MAX (MAX (estimates[0], estimates[1]), MAX (estimates[2], estimates[3]));

  n_moves = tw_search_rank_moves (estimates, order);
  for (guint i = 0;
       i < n_moves && tw_network_search_is_contender (estimates[order[i]] + context->slack, best);
       i++)
    {
      const double value = search_move (context, &after[order[i]], depth);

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

  if (tw_search_recall (search, board, depth, &value) || tw_search_should_stop (search))
    return value;

  search->work_left -= tw_bitboard_count (empty);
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

static TwGrid
halve_tiles (TwGrid grid)
{
  for (guint cell = 0; cell < tw_grid_count_cells (&grid); cell++)
    if (grid.cells[cell] > 0)
      grid.cells[cell]--;

  return grid;
}

/* The rules have the last word on what is legal, since a bitboard can make two tiles look alike. */
static gboolean
is_legal (const TwGrid *grid, TwDirection direction)
{
  return tw_2048_game.slide (&(TwPosition){ .grid = *grid }, (TwMove){ direction, 1 }, NULL);
}

guint
tw_network_search_get_odds (const TwGrid *grid, guint four_percent)
{
  return four_percent == 100 && tw_grid_find (grid, 1) < 0 ? 0 : four_percent;
}

TwNetworkRoot
tw_network_search_begin (TwSearch *search, const TwNetwork *network, const TwGrid *grid,
                         guint four_percent, GCancellable *cancellable)
{
  const guint odds = tw_network_search_get_odds (grid, four_percent);
  const gboolean is_doubled = odds != four_percent;
  const TwGrid plain = is_doubled ? halve_tiles (*grid) : *grid;
  const TwGrid lowered = tw_bitboard_lower_grid (&plain);
  const TwBitboard board = tw_bitboard_from_grid (&lowered);
  TwNetworkRoot root = {
    .network = network,
    .exchange_rate = (is_doubled ? 2 : 1) * tw_network_get_exchange_rate (network, board),
  };

  tw_bitboard_slide (tw_network_get_slides (network), board, root.moves);
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    root.legal[direction] = is_legal (grid, direction);

  tw_search_begin (search, tw_grid_get_size (grid), odds, TW_SEARCH_NETWORK, cancellable);
  return root;
}

double
tw_network_search (TwSearch *search, const TwNetworkRoot *root, TwDirection direction, guint depth)
{
  const TwSlideTable *slides = tw_network_get_slides (root->network);
  const Context context = { search, root->network, slides,
                            slides->size.width == 3 ? SLACK_ON_3X3 : 0 };

  if (!root->legal[direction])
    return 0;

  return root->exchange_rate * search_move (&context, &root->moves[direction], depth);
}
