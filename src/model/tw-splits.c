#include "tw-splits.h"

typedef struct
{
  TwGrid goal;
  guint8 lines[TW_MAX_CELLS];            /* by cell */
  guint first_stages[2 * TW_MAX_SIDE];   /* by line, and then the number of stages */
  guint n_tiles_before[2 * TW_MAX_SIDE]; /* likewise */
  guint n_lines;
} Lines;

static Lines
list_lines (const TwScheme *scheme)
{
  Lines lines = { tw_arrangement_get_goal (scheme->arrangement, scheme->size) };
  TwStage stages[TW_MAX_CELLS];
  guint n_tiles = 0;

  tw_scheme_list_stages (scheme, stages);
  for (guint i = 0; i < tw_scheme_count_stages (scheme); i++)
    {
      for (guint j = 0; j < stages[i].n_tiles; j++, n_tiles++)
        lines.lines[stages[i].cells[j]] = stages[i].line.index;
      lines.n_lines = stages[i].line.index + 1U;
      lines.first_stages[lines.n_lines] = i + 1;
      lines.n_tiles_before[lines.n_lines] = n_tiles;
    }

  return lines;
}

static guint
count_finished (const Lines *self, const TwGrid *grid)
{
  guint count = self->n_lines;

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != self->goal.cells[cell] && self->goal.cells[cell] != 0)
      count = MIN (count, self->lines[cell]);

  return count;
}

GArray *
tw_splits_measure_by (const TwHistory *history, TwSolveOrder order, guint64 *fit)
{
  TwPosition position = *tw_history_get_start (history);
  const TwScheme scheme = tw_scheme_for_grid (&position.grid, order);
  const Lines lines = list_lines (&scheme);
  const gboolean is_timed = tw_history_count_times (history) >= tw_history_get_cursor (history);
  GArray *splits = g_array_new (FALSE, FALSE, sizeof (TwSplit));
  guint n_finished = count_finished (&lines, &position.grid);
  TwSplit *split = NULL;
  gint64 time = 0;

  *fit = 0;
  for (guint i = 0; i < tw_history_get_cursor (history); i++)
    for (guint tile = 0; tile < tw_history_get_move (history, i).count; tile++)
      {
        const gint64 now = is_timed ? tw_history_get_time (history, i) : 0;
        guint count;

        if (split == NULL || (split->is_finished && n_finished < lines.n_lines))
          {
            const guint line = MIN (n_finished, lines.n_lines - 1);
            const TwSplit next = {
              { order, lines.first_stages[line], lines.first_stages[line + 1] }, position.grid, i
            };

            g_array_append_val (splits, next);
            split = &g_array_index (splits, TwSplit, splits->len - 1);
          }

        tw_history_get_game (history)->slide (
            &position, (TwMove){ tw_history_get_move (history, i).direction, 1 }, NULL);
        count = count_finished (&lines, &position.grid);
        n_finished = MAX (n_finished, count);
        *fit += lines.n_tiles_before[count];

        split->moves++;
        split->time += now - time;
        split->is_finished = lines.first_stages[count] >= split->span.end;
        time = now;
      }

  return splits;
}

GArray *
tw_splits_measure (const TwHistory *history)
{
  static const TwSolveOrder orders[] = { TW_SOLVE_BY_ROWS, TW_SOLVE_BY_FRINGE,
                                         TW_SOLVE_BY_COLUMNS };
  GArray *best = NULL;
  guint64 best_fit = 0;

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      guint64 fit;
      g_autoptr (GArray) splits = tw_splits_measure_by (history, orders[i], &fit);

      if (best == NULL || fit > best_fit)
        {
          g_clear_pointer (&best, g_array_unref);
          best = g_steal_pointer (&splits);
          best_fit = fit;
        }
    }

  return best;
}
