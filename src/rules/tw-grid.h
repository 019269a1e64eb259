#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TW_MIN_SIDE 2
#define TW_MAX_SIDE 10
#define TW_MAX_CELLS 100

/* The way the tiles travel. The order is part of the save format. */
typedef enum
{
  TW_DIRECTION_UP,
  TW_DIRECTION_RIGHT,
  TW_DIRECTION_DOWN,
  TW_DIRECTION_LEFT,
} TwDirection;

#define TW_N_DIRECTIONS 4

typedef struct
{
  guint8 width;
  guint8 height;
} TwSize;

/* Cells run row by row from the top left and 0 is empty. In 2048 a cell holds the tile's
 * exponent, in the puzzle its number. Cells beyond width × height are always 0. */
typedef struct
{
  guint8 width;
  guint8 height;
  guint8 cells[TW_MAX_CELLS];
  guint8 arrangement; /* the TwArrangement that solves a puzzle */
} TwGrid;

static inline guint
tw_grid_count_cells (const TwGrid *grid)
{
  return (guint) grid->width * grid->height;
}

static inline TwSize
tw_grid_get_size (const TwGrid *grid)
{
  return (TwSize){ grid->width, grid->height };
}

static inline gboolean
tw_size_equal (TwSize a, TwSize b)
{
  return a.width == b.width && a.height == b.height;
}

static inline TwDirection
tw_direction_reverse (TwDirection direction)
{
  return (TwDirection) ((direction + 2) % TW_N_DIRECTIONS);
}

static inline gboolean
tw_direction_is_sideways (TwDirection direction)
{
  return direction == TW_DIRECTION_LEFT || direction == TW_DIRECTION_RIGHT;
}

gboolean tw_grid_equal (const TwGrid *a, const TwGrid *b);
guint tw_grid_count_empty (const TwGrid *grid);
guint8 tw_grid_get_highest (const TwGrid *grid);
gboolean tw_grid_has_highest_in_corner (const TwGrid *grid);

/* Returns the first cell that holds @value, or -1. */
int tw_grid_find (const TwGrid *grid, guint8 value);

/* Returns the cell next to @cell in @direction, or -1 at the edge. */
int tw_grid_get_neighbour (const TwGrid *grid, int cell, TwDirection direction);

G_END_DECLS
