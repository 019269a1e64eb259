#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* The orders in which people solve the puzzle, line by line. The values are those of a setting. */
typedef enum
{
  TW_SOLVE_BY_FRINGE, /* the top row or the left column, whichever is shorter, in turn */
  TW_SOLVE_BY_ROWS,
} TwSolveOrder;

typedef struct
{
  guint8 index; /* in the order of solving */
  gboolean is_row;
  guint8 number; /* of that row or column, from 1 */
} TwPuzzleLine;

/* Returns the line with which @cell is solved. */
TwPuzzleLine tw_puzzle_line_find (TwSize size, TwSolveOrder order, guint cell);

/* How many lines are solved one at a time. The last two rows or the last corner come together. */
guint tw_puzzle_lines_count_single (TwSize size, TwSolveOrder order);

G_END_DECLS
