#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* Tiles that a person would point at on a board of 2048. */

/* A bit for each cell. 2048 has at most 64. */
typedef guint64 TwCellSet;

static inline TwCellSet
tw_cell_set_of (int cell)
{
  return (TwCellSet) 1 << cell;
}

/* Slides the tiles and adds none. Returns whether anything moved. */
gboolean tw_shape_slide (const TwGrid *grid, TwDirection direction, TwGrid *after);

/* Returns a bit for each direction that moves something. */
guint tw_shape_get_legal (const TwGrid *grid);

TwCellSet tw_shape_find_all (const TwGrid *grid, guint8 value);
TwCellSet tw_shape_find_edge (const TwGrid *grid, TwDirection edge);

/* Returns the small tiles whose neighbours are all at least eight times as large. */
TwCellSet tw_shape_find_buried (const TwGrid *grid);

/* These return the highest value that a move, or any move, merges two of, or 0, and the @cells of
 * those two. */
guint8 tw_shape_find_merge (const TwGrid *grid, TwDirection direction, TwCellSet *cells);
guint8 tw_shape_find_pair (const TwGrid *grid, TwCellSet *cells);

/* Returns the cells whose tiles a move brings to @cells. */
TwCellSet tw_shape_find_origins (const TwGrid *grid, TwDirection direction, TwCellSet cells);

/* Two equal neighbours make a tile that has its equal beside it, and so on. */
typedef struct
{
  guint8 first; /* the tile that the pair makes; 0 if there is no pair */
  guint8 last;
  TwCellSet cells;
} TwCascade;

/* Returns the one that ends in the highest tile. */
TwCascade tw_shape_find_cascade (const TwGrid *grid);

/* Returns the cells of two neighbours of these values, or 0. */
TwCellSet tw_shape_find_neighbours (const TwGrid *grid, guint8 value, guint8 other);

G_END_DECLS
