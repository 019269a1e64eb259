#pragma once

#include "rules/tw-grid.h"

G_BEGIN_DECLS

/* The orders in which people solve the puzzle, line by line. The values are those of a setting. */
typedef enum
{
  TW_SOLVE_BY_FRINGE, /* the top row or the left column, whichever is shorter, in turn */
  TW_SOLVE_BY_ROWS,
  TW_SOLVE_BY_COLUMNS,
} TwSolveOrder;

#define TW_N_SOLVE_ORDERS (TW_SOLVE_BY_COLUMNS + 1)

typedef struct
{
  guint8 index; /* in the order of solving */
  gboolean is_row;
  guint8 number; /* of that row or column, from 1 */
} TwPuzzleLine;

/* Whether the next line is a row, where the @rest of the board is still to be solved. */
static inline gboolean
tw_solve_order_takes_row (TwSolveOrder order, TwSize rest)
{
  return order == TW_SOLVE_BY_FRINGE ? rest.width <= rest.height : order == TW_SOLVE_BY_ROWS;
}

/* Returns the line with which @cell is solved. */
TwPuzzleLine tw_puzzle_line_find (TwSize size, TwSolveOrder order, guint cell);

/* In files, up to a NULL. */
extern const char *const tw_solve_order_names[TW_N_SOLVE_ORDERS + 1];

G_END_DECLS
