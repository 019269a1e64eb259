#include "coach/lessons/tw-sure-tile.h"

#include "coach/2048/tw-mover.h"
#include "coach/players/tw-shape.h"

#include <string.h>

#define LEAST_TILE 7
/* With more room than 4×4 can have, a proof is long and the tile in no danger. */
#define MOST_EMPTY_CELLS 14
#define MAX_WORK 100000
#define TABLE_BITS 14
/* Tiles further below the aim cannot reach it in time. */
#define N_COUNTS (TW_SURE_HORIZON + 1)

typedef struct
{
  guint64 hash;
  guint8 proven;  /* within this many moves; 0 if not */
  guint8 refuted; /* for up to this many */
} Verdict;

typedef struct
{
  TwMover mover;
  Verdict verdicts[1 << TABLE_BITS];
  guint tile;
  guint work;
} Prover;

/* Whether the tiles add up in time, were they always where they are needed and were all new ones
 * @falling. The first counts are of the highest tiles. */
static gboolean
adds_up (const guint8 present[N_COUNTS], guint tile, guint falling, guint n_moves)
{
  guint8 counts[N_COUNTS];

  memcpy (counts, present, sizeof counts);
  for (guint move = 0; move < n_moves && counts[0] == 0; move++)
    {
      for (guint i = 1; i < N_COUNTS; i++)
        {
          counts[i - 1] += counts[i] / 2;
          counts[i] %= 2;
        }
      if (tile > falling && tile - falling < N_COUNTS)
        counts[tile - falling]++;
    }
  return counts[0] > 0;
}

static void
count_tiles (const Prover *self, const TwTwinBoard *board, guint8 counts[N_COUNTS])
{
  for (guint y = 0; y < self->mover.height; y++)
    for (TwLine row = board->rows.lines[y]; row != 0; row >>= 8)
      if ((row & 0xff) != 0 && self->tile - (row & 0xff) < N_COUNTS)
        counts[self->tile - (row & 0xff)]++;
}

static gboolean is_sure_after (Prover *self, const TwTwinBoard *after, guint n_moves);

static gboolean
is_sure (Prover *self, const TwTwinBoard *board, guint n_moves)
{
  guint8 counts[N_COUNTS] = { 0 };
  TwTwinBoard after;

  count_tiles (self, board, counts);
  if (!adds_up (counts, self->tile, 1, n_moves) || !adds_up (counts, self->tile, 2, n_moves))
    return FALSE;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    if (tw_mover_slide (&self->mover, board, move, &after) &&
        is_sure_after (self, &after, n_moves - 1))
      return TRUE;
  return FALSE;
}

/* @after awaits its new tile, and then there are @n_moves. */
static gboolean
is_sure_after (Prover *self, const TwTwinBoard *after, guint n_moves)
{
  const guint64 hash = tw_mover_hash (&self->mover, after);
  Verdict *verdict = &self->verdicts[hash >> (64 - TABLE_BITS)];
  guint8 counts[N_COUNTS] = { 0 };
  guint8 cells[TW_WIDE_BOARD_CELLS];
  gboolean holds = TRUE;
  guint n_cells;

  count_tiles (self, after, counts);
  if (counts[0] > 0 || n_moves == 0)
    return counts[0] > 0;
  if (verdict->hash == hash &&
      (n_moves <= verdict->refuted || (verdict->proven != 0 && n_moves >= verdict->proven)))
    return n_moves > verdict->refuted;
  if (self->work++ > MAX_WORK)
    return FALSE;

  n_cells = tw_mover_list_empty (&self->mover, after, cells);
  for (guint i = 0; holds && i < 2 * n_cells; i++)
    {
      const TwTwinBoard next = tw_twin_board_add_tile (after, cells[i % n_cells], 1 + i / n_cells);

      holds = is_sure (self, &next, n_moves);
    }

  if (verdict->hash != hash)
    *verdict = (Verdict){ hash };
  *(holds ? &verdict->proven : &verdict->refuted) = (guint8) n_moves;
  return holds;
}

static gboolean
is_in_reach (const TwGrid *grid, guint tile)
{
  guint8 counts[N_COUNTS] = { 0 };

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != 0 && tile - grid->cells[cell] < N_COUNTS)
      counts[tile - grid->cells[cell]]++;
  return tw_grid_count_empty (grid) <= MOST_EMPTY_CELLS &&
         tile >= MIN (LEAST_TILE, tw_grid_count_cells (grid) + 1) &&
         adds_up (counts, tile, 2, TW_SURE_HORIZON);
}

TwSureTile
tw_sure_tile_find (const TwGrid *grid)
{
  TwSureTile sure = { tw_grid_get_highest (grid) + 1 };
  g_autofree Prover *self = NULL;
  TwTwinBoard board;

  if (!is_in_reach (grid, sure.tile))
    return sure;

  self = g_new0 (Prover, 1);
  self->tile = sure.tile;
  board = tw_mover_load (&self->mover, grid);
  for (guint8 n_moves = 1; n_moves <= TW_SURE_HORIZON; n_moves++)
    for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
      {
        TwTwinBoard after;

        if (sure.within[move] == 0 && tw_mover_slide (&self->mover, &board, move, &after) &&
            is_sure_after (self, &after, n_moves - 1U))
          sure.within[move] = n_moves;
      }
  return sure;
}

int
tw_sure_tile_get_move (const TwSureTile *self)
{
  int quickest = -1;

  for (int move = 0; move < TW_N_DIRECTIONS; move++)
    if (self->within[move] != 0 && (quickest < 0 || self->within[move] < self->within[quickest]))
      quickest = move;
  return quickest;
}

void
tw_sure_tile_play (TwHistory *line, TwDirection first)
{
  const TwGrid *grid = &tw_history_get_position (line)->grid;
  const guint8 tile = tw_grid_get_highest (grid) + 1;

  for (int move = (int) first; move >= 0;)
    {
      TwNewTile worst = { 0 };
      guint longest = 0;
      int answer = -1;
      TwGrid after;

      tw_shape_slide (grid, (TwDirection) move, &after);
      for (guint i = 0; i < 2 * tw_grid_count_cells (&after); i++)
        {
          const TwNewTile falling = { (guint8) (i / 2), (guint8) (1 + i % 2) };
          TwGrid next = after;
          TwSureTile sure = { 0 };
          int quickest;

          if (!tw_new_tile_fits (falling, &after))
            continue;
          next.cells[falling.cell] = falling.value;
          if (tw_grid_get_highest (&after) < tile)
            sure = tw_sure_tile_find (&next);
          quickest = tw_sure_tile_get_move (&sure);
          if (worst.value == 0 || (quickest >= 0 && sure.within[quickest] > longest))
            {
              worst = falling;
              longest = quickest >= 0 ? sure.within[quickest] : 0;
              answer = quickest;
            }
        }
      tw_history_play_recorded (line, (TwMove){ (TwDirection) move, 1 }, worst);
      move = answer;
    }
}
