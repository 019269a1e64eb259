#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* What a person sees in a board of 2048: the corner, its row, the chain, and what is in the way. */

/* A bit for each cell. 2048 has at most 64. */
typedef guint64 TwCellSet;

static inline TwCellSet
tw_cell_set_of (int cell)
{
  return (TwCellSet) 1 << cell;
}

/* The corner in which the player is building, and the line along the edge that holds it there. */
typedef struct
{
  int corner;
  TwDirection along; /* from the corner along that line */
  TwDirection away;  /* from that line into the board */
} TwAnchor;

/* Takes the corner nearest to the highest tile, and of its two lines the heavier. */
TwAnchor tw_anchor_find (const TwGrid *grid);
gboolean tw_anchor_holds_highest (TwAnchor anchor, const TwGrid *grid);
/* The steps from the corner to the nearest tile of @value, or -1 if there is none. */
int tw_anchor_measure_distance (TwAnchor anchor, const TwGrid *grid, guint8 value);
TwCellSet tw_anchor_get_line (TwAnchor anchor, const TwGrid *grid);

/* Whether the line is full with nothing to merge, so that no move along it can shift it. */
gboolean tw_anchor_is_locked (TwAnchor anchor, const TwGrid *grid);

/* Slides the tiles and adds none. Returns whether anything moved. */
gboolean tw_shape_slide (const TwGrid *grid, TwDirection direction, TwGrid *after);

/* Returns a bit for each direction that moves something. */
guint tw_shape_get_legal (const TwGrid *grid);

/* Likewise for those that leave the highest tile in its corner; none if it is not there now. */
guint tw_shape_get_corner_keepers (const TwGrid *grid);

/* Likewise for the one, if any, that pulls a tile out of the corner's locked line. */
guint tw_shape_get_line_breakers (const TwGrid *grid);

TwCellSet tw_shape_find_all (const TwGrid *grid, guint8 value);

/* Returns the small tiles whose neighbours are all at least eight times as large. */
TwCellSet tw_shape_find_buried (const TwGrid *grid);

/* Returns the highest value that a move merges two of, or 0, and the @cells of those two. */
guint8 tw_shape_find_merge (const TwGrid *grid, TwDirection direction, TwCellSet *cells);

/* The chain runs from the highest tile through ever smaller ones, each beside the one before and
 * the highest that is left. Returns how many tiles it has, and sets the @last of them and the cell
 * of the @next highest, which it fails to reach, or -1. */
guint tw_shape_follow_chain (const TwGrid *grid, int *last, int *next);

G_END_DECLS
