#include "coach/2048/tw-risk-search.h"

typedef struct
{
  TwTwinBoard board;
  guint8 empty[TW_WIDE_BOARD_CELLS];
  guint n_empty;
} Afterstate;

static double search_afterstate (const TwWideSearch *self, const Afterstate *after, guint n_tiles);

static gboolean
slide (const TwWideSearch *self, const TwTwinBoard *board, TwDirection direction, Afterstate *after)
{
  if (!tw_mover_slide (self->mover, board, direction, &after->board))
    return FALSE;

  after->n_empty = tw_mover_list_empty (self->mover, &after->board, after->empty);
  return TRUE;
}

/* Returns the chance that @board is lost now or within @n_moves. */
static double
search_moves (const TwWideSearch *self, const TwTwinBoard *board, guint n_moves)
{
  Afterstate after[TW_N_DIRECTIONS];
  double room[TW_N_DIRECTIONS] = { 0 };
  TwDirection order[TW_N_DIRECTIONS];
  guint n_legal;
  double least = 1;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (slide (self, board, direction, &after[direction]))
      {
        /* Only a full board is lost, and each move adds one tile. */
        if (after[direction].n_empty > n_moves)
          return 0;

        room[direction] = after[direction].n_empty;
      }

  /* Roomy moves come first, since one that is safe ends the search. */
  n_legal = tw_search_rank_moves (room, order);
  for (guint i = 0; i < n_legal && least > 0; i++)
    {
      const double chance = search_afterstate (self, &after[order[i]], n_moves);

      least = MIN (least, chance);
    }

  return least;
}

/* Returns the chance that one of the next @n_tiles ends the game. */
static double
search_afterstate (const TwWideSearch *self, const Afterstate *after, guint n_tiles)
{
  const guint64 hash = tw_mover_hash (self->mover, &after->board);
  TwSearch *search = self->search;
  double chance;

  if (after->n_empty > n_tiles)
    return 0;

  if (tw_search_recall (search, hash, n_tiles, &chance) || tw_search_should_stop (search))
    return chance;

  chance = 0;
  for (const TwSpawn *spawn = search->spawns; spawn < search->spawns + search->n_spawns; spawn++)
    for (guint i = 0; i < after->n_empty; i++)
      {
        const TwTwinBoard next =
            tw_twin_board_add_tile (&after->board, after->empty[i], spawn->tile);

        chance += spawn->chance * search_moves (self, &next, n_tiles - 1);
      }

  chance = MIN (chance / after->n_empty, 1);
  tw_search_remember (search, hash, n_tiles, chance);
  return chance;
}

gboolean
tw_risk_search (const TwWideSearch *self, const TwGrid *grid, TwDirection direction, guint n_moves,
                double *chance)
{
  const TwTwinBoard board = tw_mover_load (self->mover, grid);
  Afterstate after;
  const gboolean is_legal = slide (self, &board, direction, &after);

  *chance = is_legal ? search_afterstate (self, &after, n_moves) : 1;
  return is_legal;
}
