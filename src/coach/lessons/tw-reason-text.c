#include "coach/lessons/tw-reason-text.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>
#include <math.h>

char *
tw_format_chance (double chance)
{
  const double percent = chance < TW_CHANCE_TOLERANCE || chance > 1 - TW_CHANCE_TOLERANCE
                             ? 100 * chance
                             : CLAMP (100 * chance, 1, 99);

  return tw_format_percent ((guint) lround (percent));
}

/* "9 in 10" where that is exact, otherwise in per cent. */
static char *
format_odds (double chance)
{
  static const guint denominators[] = { 2, 3, 4, 5, 6, 10, 20 };

  for (guint i = 0; chance < 1 - TW_CHANCE_TOLERANCE && i < G_N_ELEMENTS (denominators); i++)
    if (fabs (chance * denominators[i] - round (chance * denominators[i])) < TW_CHANCE_TOLERANCE)
      /* Translators: a chance, as in “9 in 10”. */
      return g_strdup_printf (_ ("%u in %u"), (guint) lround (chance * denominators[i]),
                              denominators[i]);
  return tw_format_chance (chance);
}

static char *
format_risk (const TwReason *reason, const char *played)
{
  const gboolean is_certain = reason->chance > 1 - TW_CHANCE_TOLERANCE;
  g_autofree char *odds = format_odds (reason->chance);

  if (reason->n_moves == 1 && is_certain)
    /* Translators: here and below, the moves are the names of keys, such as “Down”. */
    return g_strdup_printf (_ ("After %s, any new tile ends the game."), played);
  if (reason->n_moves == 1)
    return g_strdup_printf (_ ("After %s, the chance is %s that the next tile ends the game."),
                            played, odds);
  if (is_certain)
    return g_strdup_printf (
        ngettext ("After %s, the game is lost within %u move, however well you play.",
                  "After %s, the game is lost within %u moves, however well you play.",
                  reason->n_moves),
        played, reason->n_moves);
  return g_strdup_printf (
      ngettext ("After %s, the chance is %s that you lose within %u move, however well you play.",
                "After %s, the chance is %s that you lose within %u moves, however well you play.",
                reason->n_moves),
      played, odds, reason->n_moves);
}

static char *
format_sure_tile (const TwReason *reason, const char *better, const char *played, const char *tile)
{
  g_autofree char *sure =
      g_strdup_printf (ngettext ("%s makes %s certain in %u move.",
                                 "%s makes %s certain in %u moves.", reason->n_moves),
                       better, tile, reason->n_moves);
  g_autofree char *risk =
      reason->chance > TW_CHANCE_TOLERANCE
          ? format_risk (&(TwReason){ .n_moves = 1, .chance = reason->chance }, played)
          : NULL;

  return g_strjoin (" ", sure, risk, NULL);
}

static char *
format_cascade (const TwReason *reason, const char *better, const char *played, const char *tile)
{
  g_autofree char *pair = tw_format_tile (&tw_2048_game, reason->other - 1);
  g_autofree char *first = tw_format_tile (&tw_2048_game, reason->other);

  return g_strdup_printf (_ ("After %s, two tiles of %s can build the %s that cascades to %s. "
                             "After %s they cannot."),
                          better, pair, first, tile, played);
}

char *
tw_format_reason (const TwReason *reason)
{
  const char *played = tw_format_direction (reason->played);
  const char *better = tw_format_direction (reason->better);
  g_autofree char *tile = tw_format_tile (&tw_2048_game, reason->tile);
  g_autofree char *other = tw_format_tile (&tw_2048_game, reason->other);
  g_autofree char *odds = format_odds (reason->chance);

  switch (reason->kind)
    {
    case TW_REASON_SURE_TILE:
      return format_sure_tile (reason, better, played, tile);
    case TW_REASON_RISK:
      return format_risk (reason, played);
    case TW_REASON_DRIFT:
      return g_strdup_printf (
          _ ("%s lifts your %s off its edge, and a small tile can get in behind it."), played,
          tile);
    case TW_REASON_CORNER:
      return g_strdup_printf (_ ("%s pulls your %s out of its corner."), played, tile);
    case TW_REASON_RESCUE:
      return g_strdup_printf (_ ("%s puts your %s into the corner, and %s leaves it outside."),
                              better, tile, played);
    case TW_REASON_FORCED:
      return g_strdup_printf (
          _ ("After %s, the chance is %s that %s is the only move left, away from your edge."),
          played, odds, tw_format_direction (reason->direction));
    case TW_REASON_CASCADE:
      return format_cascade (reason, better, played, tile);
    case TW_REASON_MERGE:
      return g_strdup_printf (_ ("%s merges two tiles of %s, and %s does not."), better, tile,
                              played);
    case TW_REASON_SETUP:
      return g_strdup_printf (
          _ ("After %s, two tiles of %s are lined up to merge. After %s they are not."), better,
          tile, played);
    case TW_REASON_LOOSE:
      return g_strdup_printf (
          _ ("After %s, the edge with your %s can slide. After %s it is full and stays put."),
          played, tile, better);
    case TW_REASON_ORDER:
      return g_strdup_printf (_ ("%s wedges a tile of %s between larger ones on your edge."),
                              played, tile);
    case TW_REASON_BURIED:
      return g_strdup_printf (
          _ ("%s buries a tile of %s among much larger ones, where it cannot merge."), played,
          tile);
    case TW_REASON_CHAIN:
      if (reason->tile == reason->other)
        return g_strdup_printf (
            _ ("After %s, your two tiles of %s lie apart. After %s they lie side by side."), played,
            tile, better);
      return g_strdup_printf (
          _ ("After %s, your %s and your %s lie apart. After %s they lie side by side."), played,
          tile, other, better);
    case TW_REASON_ROOM:
      return g_strdup_printf (ngettext ("%s leaves %u cell free, and %s only %u.",
                                        "%s leaves %u cells free, and %s only %u.",
                                        reason->better_n_empty),
                              better, reason->better_n_empty, played, reason->n_empty);
    default:
      return g_strdup_printf (_ ("Players make the next tile more often after %s than after %s."),
                              better, played);
    }
}

static const struct
{
  const char *name;
  const char *rule;
} kinds[TW_N_REASONS] = {
  [TW_REASON_NONE] = { N_ ("A better move"), N_ ("Compare the boards that the moves leave.") },
  [TW_REASON_SURE_TILE] = { N_ ("Missing a sure tile"),
                            N_ ("When your tiles add up to the next one, stop and look for the "
                                "finish, with all four keys.") },
  [TW_REASON_RISK] = { N_ ("Risking the game"), N_ ("On a crowded board, choose the move that "
                                                    "leaves a pair or a second free cell.") },
  [TW_REASON_DRIFT] = { N_ ("Leaving the edge"),
                        N_ ("Move away from your edge only when its big tiles cannot follow.") },
  [TW_REASON_CORNER] = { N_ ("Giving up the corner"),
                         N_ ("While the edge has a gap or a pair, move only towards the corner.") },
  [TW_REASON_RESCUE] = { N_ ("Not regaining the corner"),
                         N_ ("Take the corner as soon as the way is free.") },
  [TW_REASON_FORCED] = { N_ ("Allowing a forced move"),
                         N_ ("Never leave one gap in a block of tiles that has no pair.") },
  [TW_REASON_CASCADE] = { N_ ("Missing a cascade"),
                          N_ ("Make each new tile right beside its equal, so that one merge sets "
                              "up the next.") },
  [TW_REASON_MERGE] = { N_ ("Missing a merge"),
                        N_ ("Merge your largest pair before another move knocks it out of line.") },
  [TW_REASON_SETUP] = { N_ ("Not lining up a merge"), N_ ("Find your largest two equal tiles, and "
                                                          "slide them into one row or column.") },
  [TW_REASON_LOOSE] = { N_ ("Leaving the edge loose"),
                        N_ ("Fill your edge first. Then you can move along it freely.") },
  [TW_REASON_ORDER] = { N_ ("Disorder on the edge"),
                        N_ ("Keep your edge in order, from the largest tile down.") },
  [TW_REASON_BURIED] = { N_ ("Burying a small tile"),
                         N_ ("Leave every small tile a small neighbor or a way out.") },
  [TW_REASON_CHAIN] = { N_ ("Breaking the chain"),
                        N_ ("Keep each big tile beside the next larger one.") },
  [TW_REASON_ROOM] = { N_ ("Running out of room"),
                       N_ ("When cells run short, take the move that merges most.") },
};

const char *
tw_format_rule (TwReasonKind kind)
{
  return _ (kinds[kind].rule);
}

const char *
tw_format_reason_kind (TwReasonKind kind)
{
  return _ (kinds[kind].name);
}
