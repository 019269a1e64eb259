#include "coach/lessons/tw-appraisal-text.h"

#include "coach/lessons/tw-reason-text.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

#define NEARLY_CERTAIN 0.995

const char *
tw_format_rating (TwRating rating)
{
  switch (rating)
    {
    case TW_RATING_BEST:
      return C_ ("move", "Best");
    case TW_RATING_FINE:
      return C_ ("move", "Fine");
    case TW_RATING_RISKY:
      return C_ ("move", "Risky");
    case TW_RATING_LOSES:
      return C_ ("move", "Loses");
    default:
      return "";
    }
}

/* That of the move which a person is most likely to make, of those that are worse than fine if
 * there are any; or NULL. */
static const TwReason *
find_main_reason (const TwAppraisal *appraisal)
{
  const TwReason *found = NULL;
  double most = -1;

  for (TwDirection move = 0; move < TW_N_DIRECTIONS; move++)
    {
      const double need =
          appraisal->leanings[move] + (appraisal->ratings[move] > TW_RATING_FINE ? 0.5 : 0);

      if (appraisal->reasons[move].kind != TW_REASON_NONE && need > most)
        {
          found = &appraisal->reasons[move];
          most = need;
        }
    }
  return found;
}

static char *
word_appraisal (const TwAppraisal *appraisal)
{
  const TwSituation *situation = &appraisal->situation;
  const TwDirection best = appraisal->best;
  const TwReason *reason = find_main_reason (appraisal);
  g_autofree char *tile = tw_format_tile (&tw_2048_game, appraisal->trial.stance.aim);

  if (situation->sure.within[best] != 0)
    {
      g_autofree char *sure = tw_format_reason (
          &(TwReason){ TW_REASON_SURE_TILE, .better = best, .tile = situation->sure.tile,
                       .n_moves = situation->sure.within[best] });
      g_autofree char *warning =
          reason != NULL && appraisal->ratings[reason->played] > TW_RATING_FINE
              ? tw_format_reason (reason)
              : NULL;

      return warning != NULL && reason->kind == TW_REASON_SURE_TILE
                 ? g_steal_pointer (&warning)
                 : g_strjoin (" ", sure, warning, NULL);
    }
  if (tw_shape_get_legal (&situation->stance.grid) == 1U << best)
    return g_strdup_printf (_ ("%s is the only move."), tw_format_direction (best));
  if (situation->risk_soon[best] > 1 - TW_CHANCE_TOLERANCE)
    return g_strdup (_ ("No move can save this game any more."));
  if (appraisal->hardly_differ)
    return g_strdup (_ ("The moves hardly differ here."));
  if (reason != NULL)
    return tw_format_reason (reason);
  if (appraisal->perfection.state != TW_PERFECTION_BEYOND_REACH)
    return g_strdup_printf (_ ("%s leads to the most points."), tw_format_direction (best));

  return g_strdup_printf (_ ("%s gives you the best chance of %s."), tw_format_direction (best),
                          tile);
}

char *
tw_format_appraisal_reason (const TwAppraisal *appraisal)
{
  const TwPerfection *perfection = &appraisal->perfection;
  /* Early in a game the next tile is as good as certain, and at its end there is none. */
  const gboolean is_open = perfection->chances[appraisal->best] > 0 &&
                           perfection->chances[appraisal->best] < NEARLY_CERTAIN;
  g_autofree char *reason = word_appraisal (appraisal);
  g_autofree char *tile =
      tw_format_tile (&tw_2048_game, tw_grid_get_highest (&appraisal->situation.stance.grid) + 1);
  g_autofree char *chance = tw_format_chance (perfection->chances[appraisal->best]);
  /* Translators: as in “After Left, perfect play makes 512 in 73% of games.” */
  g_autofree char *perfect = g_strdup_printf (_ ("After %s, perfect play makes %s in %s of games."),
                                              tw_format_direction (appraisal->best), tile, chance);

  if (perfection->state == TW_PERFECTION_PENDING)
    return g_strjoin (" ", reason, _ ("This is an estimate."), NULL);

  return g_strjoin (" ", reason,
                    perfection->state == TW_PERFECTION_KNOWN && is_open ? perfect : NULL, NULL);
}

char *
tw_format_appraisal (const TwAppraisal *appraisal)
{
  g_autofree char *reason = tw_format_appraisal_reason (appraisal);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Hint: %s"), tw_format_direction (appraisal->best));
  g_string_append_printf (text, ". %s", reason);
  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    if (appraisal->ratings[direction] > TW_RATING_BEST)
      g_string_append_printf (text, " %s: %s.", tw_format_direction (direction),
                              tw_format_rating (appraisal->ratings[direction]));
  return g_string_free (text, FALSE);
}
