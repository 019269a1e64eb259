#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* What every search needs to know about a board. Tile t belongs in cell t − 1, its home. */

#define TW_BLANK 0
#define TW_NO_MOVE TW_N_DIRECTIONS

/* A move, as seen from the blank. */
typedef struct
{
  guint8 direction;
  guint8 cell; /* where the tile comes from and the blank goes */
} TwExit;

typedef struct
{
  guint8 count;
  TwExit items[TW_N_DIRECTIONS];
} TwExits;

typedef struct
{
  guint n_cells;
  guint8 row[TW_MAX_CELLS];
  guint8 column[TW_MAX_CELLS];
  /* By the blank's cell and the last move, which is never taken back, or TW_NO_MOVE. */
  TwExits exits[TW_MAX_CELLS][TW_N_DIRECTIONS + 1];
} TwGeometry;

void tw_geometry_init (TwGeometry *self, TwSize size);

static inline guint
tw_geometry_get_distance (const TwGeometry *self, guint a, guint b)
{
  return ABS (self->row[a] - self->row[b]) + ABS (self->column[a] - self->column[b]);
}

/* Returns the cell whose tile would travel in @direction, or -1. */
static inline int
tw_puzzle_find_moving_cell (const TwGrid *grid, int blank, TwDirection direction)
{
  return tw_grid_get_neighbour (grid, blank, tw_direction_reverse (direction));
}

gboolean tw_puzzle_is_solved (const TwGrid *grid);

/* The top row or the left column: the cells 0, @step, 2 × @step… */
typedef struct
{
  guint step;
  guint length;
} TwEdge;

/* Returns the shorter edge. Solving it and cutting it off leaves the squarer board. */
TwEdge tw_puzzle_get_edge (const TwGrid *grid);

/* Cuts off the solved edge and renumbers the rest, which the same moves solve as before. */
void tw_puzzle_cut_edge (TwGrid *grid);

G_END_DECLS
