#include "model/tw-splits.h"

/* Returns the index of the first line with a tile out of place, or G_MAXUINT. */
static guint
find_open_line (const TwGrid *grid, const TwPuzzleLine *lines)
{
  guint open = G_MAXUINT;

  for (guint cell = 0; cell + 1 < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != cell + 1)
      open = MIN (open, lines[cell].index);
  return open;
}

GArray *
tw_splits_measure (const TwHistory *history, TwSolveOrder order)
{
  const TwSize size = tw_history_get_options (history)->size;
  const guint length = tw_history_get_cursor (history);
  const guint n_single = tw_puzzle_lines_count_single (size, order);
  const gboolean timed = tw_history_count_times (history) >= length;
  g_autoptr (TwHistory) replay = tw_history_copy (history);
  const TwPosition *position = tw_history_get_position (replay);
  GArray *splits = g_array_new (FALSE, TRUE, sizeof (TwSplitTime));
  TwPuzzleLine lines[TW_MAX_CELLS] = { 0 };
  guint moves = 0;
  gint64 time = 0;

  g_array_set_size (splits, n_single + 1);
  for (guint cell = 0; cell < (guint) size.width * size.height; cell++)
    {
      lines[cell] = tw_puzzle_line_find (size, order, cell);
      if (lines[cell].index < n_single)
        g_array_index (splits, TwSplitTime, lines[cell].index).line = lines[cell];
    }

  tw_history_seek (replay, 0);
  for (guint i = 0; i <= n_single; i++)
    {
      TwSplitTime *split = &g_array_index (splits, TwSplitTime, i);

      while (tw_history_get_cursor (replay) < length &&
             (i == n_single || find_open_line (&position->grid, lines) <= i))
        tw_history_advance (replay, NULL);
      split->moves = position->moves - moves;
      if (timed && split->moves > 0)
        split->duration = tw_history_get_time (replay, tw_history_get_cursor (replay) - 1) - time;
      moves += split->moves;
      time += split->duration;
    }
  return splits;
}
