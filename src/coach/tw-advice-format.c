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

char *
tw_format_review (const TwReview *review)
{
  if (review->n_judged == 0)
    return g_strdup (_ ("No move could be judged"));
  if (review->n_judged < review->verdicts->len)
    return g_strdup_printf (_ ("%u%% of the moves that could be judged matched the coach"),
                            tw_review_get_agreement (review));
  return g_strdup_printf (_ ("%u%% of the moves matched the coach"),
                          tw_review_get_agreement (review));
}

static char *
word_loss (const TwReview *review, const TwGame *game, const TwVerdict *verdict)
{
  if (tw_coach_makes_plans (game))
    return tw_format_moves ((guint) verdict->loss);
  if (review->in_points)
    return tw_format_points ((guint64) MAX (verdict->loss + 0.5F, 1));
  return g_strdup_printf ("%.2f%%", 100 * verdict->loss / MAX (verdict->value, verdict->loss));
}

char *
tw_format_verdict (const TwReview *review, const TwGame *game, guint index)
{
  const TwVerdict *verdict = &g_array_index (review->verdicts, TwVerdict, index);
  const char *played = tw_format_direction (verdict->played);
  g_autofree char *loss = NULL;

  if (!verdict->judged)
    return g_strdup_printf (_ ("Move %u: %s"), index + 1, played);
  if (verdict->loss <= 0)
    return g_strdup_printf (_ ("Move %u: %s, a best move"), index + 1, played);

  loss = word_loss (review, game, verdict);
  /* A push can start well and go too far. */
  if (verdict->best == verdict->played)
    return g_strdup_printf (_ ("Move %u: %s cost %s"), index + 1, played, loss);
  /* Translators: as in “Move 12: Up cost 340 points; Left was better”. */
  return g_strdup_printf (_ ("Move %u: %s cost %s; %s was better"), index + 1, played, loss,
                          tw_format_direction (verdict->best));
}
