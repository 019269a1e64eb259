#pragma once

#include "rules/tw-arrangement.h"

G_BEGIN_DECLS

/* Some tiles of the puzzle. Starts out zeroed. */
typedef struct
{
  guint64 bits[2];
} TwTileSet;

static inline gboolean
tw_tile_set_has (const TwTileSet *self, guint tile)
{
  return (self->bits[tile / 64] >> tile % 64 & 1) != 0;
}

static inline void
tw_tile_set_add (TwTileSet *self, guint tile)
{
  self->bits[tile / 64] |= (guint64) 1 << tile % 64;
}

/* The tiles from 1 to @last. */
static inline TwTileSet
tw_tile_set_up_to (guint last)
{
  TwTileSet set = { 0 };

  for (guint tile = 1; tile <= last; tile++)
    tw_tile_set_add (&set, tile);

  return set;
}

static inline gboolean
tw_tile_set_is_home (const TwTileSet *self, const TwGrid *grid)
{
  const TwGrid goal = tw_grid_get_goal (grid);

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (tw_tile_set_has (self, goal.cells[cell]) && grid->cells[cell] != goal.cells[cell])
      return FALSE;
  return TRUE;
}

G_END_DECLS
