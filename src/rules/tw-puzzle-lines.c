#include "rules/tw-puzzle-lines.h"

TwPuzzleLine
tw_puzzle_line_find (TwSize size, TwSolveOrder order, guint cell)
{
  guint top = 0;
  guint left = 0;

  for (;;)
    {
      const gboolean row_next = tw_solve_order_takes_row (
          order, (TwSize){ (guint8) (size.width - left), (guint8) (size.height - top) });

      if (row_next ? cell / size.width == top : cell % size.width == left)
        return (TwPuzzleLine){ (guint8) (top + left), row_next,
                               (guint8) ((row_next ? top : left) + 1) };
      top += row_next;
      left += !row_next;
    }
}

const char *const tw_solve_order_names[TW_N_SOLVE_ORDERS + 1] = { "fringe", "rows", "columns",
                                                                  NULL };
