#include "coach/puzzle/tw-plan.h"

#include "coach/puzzle/tw-puzzle-geometry.h"

gboolean
tw_puzzle_play (TwGrid *grid, TwDirection move)
{
  const int blank = tw_grid_find (grid, TW_BLANK);
  const int cell = tw_puzzle_find_moving_cell (grid, blank, move);

  if (cell < 0)
    return FALSE;

  grid->cells[blank] = grid->cells[cell];
  grid->cells[cell] = TW_BLANK;
  return TRUE;
}

void
tw_plan_play (GByteArray *plan, TwGrid *grid, TwDirection move)
{
  const guint8 byte = (guint8) move;

  tw_puzzle_play (grid, move);
  g_byte_array_append (plan, &byte, 1);
}

void
tw_plan_play_retraced (GByteArray *plan, TwGrid *grid, const GByteArray *backwards)
{
  for (guint i = backwards->len; i > 0; i--)
    tw_plan_play (plan, grid, backwards->data[i - 1]);
}

void
tw_plan_replace_tail (GByteArray *plan, guint n_kept, const guint8 *moves, guint n_moves)
{
  g_byte_array_set_size (plan, n_kept);
  g_byte_array_append (plan, moves, n_moves);
}

void
tw_plan_remove_loops (GByteArray *plan, const TwGrid *start)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GHashTable) last_visits = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  TwGrid grid = *start;
  guint n_kept = 0;

  for (guint i = 0; i <= plan->len; i++)
    {
      g_ptr_array_add (boards, g_bytes_new (grid.cells, tw_grid_count_cells (&grid)));
      g_hash_table_insert (last_visits, boards->pdata[i], GUINT_TO_POINTER (i));
      if (i < plan->len)
        tw_puzzle_play (&grid, plan->data[i]);
    }

  /* Leave each board the way that the plan leaves it last. */
  for (guint i = 0; i < plan->len; i++)
    {
      i = GPOINTER_TO_UINT (g_hash_table_lookup (last_visits, boards->pdata[i]));
      if (i < plan->len)
        plan->data[n_kept++] = plan->data[i];
    }
  g_byte_array_set_size (plan, n_kept);
}
