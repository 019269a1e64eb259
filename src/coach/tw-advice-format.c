#include "coach/tw-advice-format.h"

#include "rules/tw-format.h"

#include <glib/gi18n.h>

int
tw_advice_get_cell (const TwGrid *grid, TwDirection direction)
{
  return tw_grid_get_neighbour (grid, tw_grid_find (grid, 0), tw_direction_reverse (direction));
}

char *
tw_format_plan (const TwAdvice *advice)
{
  g_autofree char *moves = tw_format_moves (advice->plan->len);

  /* Translators: as in “at most 140 moves”. */
  return advice->optimal ? g_steal_pointer (&moves) : g_strdup_printf (_ ("at most %s"), moves);
}

char *
tw_format_par (const TwAdvice *par, guint moves)
{
  /* The player's own way is a known one too. */
  g_autofree char *length = tw_format_moves (MIN (par->plan->len, moves));

  return g_strdup_printf (par->optimal ? _ ("Shortest possible: %s") : _ ("Shortest known: %s"),
                          length);
}

char *
tw_format_next_slide (const TwAdvice *advice, const TwGrid *grid)
{
  g_autofree char *plan = tw_format_plan (advice);

  /* Translators: as in “Hint: tile 7, Left. Shortest path: 31 moves”. */
  return g_strdup_printf (_ ("Hint: tile %d, %s. Shortest path: %s"),
                          grid->cells[tw_advice_get_cell (grid, advice->best)],
                          tw_format_direction (advice->best), plan);
}
