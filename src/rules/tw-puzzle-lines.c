#include "rules/tw-puzzle-lines.h"

TwPuzzleLine
tw_puzzle_line_find (TwSize size, TwSolveOrder order, guint cell)
{
  guint top = 0;
  guint left = 0;

  for (;;)
    {
      const gboolean row_next = order == TW_SOLVE_BY_ROWS || size.width - left <= size.height - top;

      if (row_next ? cell / size.width == top : cell % size.width == left)
        return (TwPuzzleLine){ (guint8) (top + left), row_next,
                               (guint8) ((row_next ? top : left) + 1) };
      top += row_next;
      left += !row_next;
    }
}

guint
tw_puzzle_lines_count_single (TwSize size, TwSolveOrder order)
{
  return size.height - 2U + (order == TW_SOLVE_BY_FRINGE ? size.width - 2U : 0);
}
