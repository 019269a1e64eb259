#include "coach/lessons/tw-sure-tile.h"

#include "coach/lessons/tw-prover.h"
#include "coach/players/tw-shape.h"

#include <string.h>

#define LEAST_TILE 7
/* With more room than 4×4 can have, a proof is long and the tile in no danger. */
#define MOST_EMPTY_CELLS 14
#define MAX_WORK 100000

TwSureTile
tw_sure_tile_find (const TwGrid *grid)
{
  TwSureTile sure = { tw_grid_get_highest (grid) + 1 };
  g_autoptr (TwProver) prover = NULL;

  if (tw_grid_count_empty (grid) > MOST_EMPTY_CELLS ||
      sure.tile < MIN (LEAST_TILE, tw_grid_count_cells (grid) + 1) ||
      !tw_prover_may_make (grid, sure.tile, TW_SURE_HORIZON))
    return sure;

  prover = tw_prover_new ();
  tw_prover_set_task (prover, &(TwTask){ TW_THEME_SURE_TILE, .tile = sure.tile }, MAX_WORK);

  for (guint8 n_moves = 1; n_moves <= TW_SURE_HORIZON; n_moves++)
    {
      const guint moves = tw_prover_find_moves (prover, grid, n_moves);

      for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
        if (sure.within[move] == 0 && (moves & 1U << move))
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
      tw_history_play_recorded (line, (TwMove){ (TwDirection) move, 1 }, worst, NULL);
      move = answer;
    }
}
