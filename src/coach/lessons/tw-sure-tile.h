#pragma once

#include "model/tw-history.h"

G_BEGIN_DECLS

/* Proves that the next tile of 2048 can be made, whichever 2s and 4s fall wherever. */

#define TW_SURE_HORIZON 6

typedef struct
{
  guint8 tile;
  /* For each first move, the fewest moves that it takes, that one included; 0 if there is no proof.
   */
  guint8 within[TW_N_DIRECTIONS];
} TwSureTile;

/* Finds nothing for a tile that is too small to be news. Nor on a large board with much room, and
 * the search is cut off after a fixed amount of work. */
TwSureTile tw_sure_tile_find (const TwGrid *grid);

/* Returns the quickest first move, or -1. */
int tw_sure_tile_get_move (const TwSureTile *self);

/* Plays a proven @first move at the end of @line, and on until the tile is made, with the new tiles
 * where they hinder most. */
void tw_sure_tile_play (TwHistory *line, TwDirection first);

G_END_DECLS
