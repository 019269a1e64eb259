#include "coach/lessons/tw-lesson-text.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOLERANCE 1e-6
#define NEARLY_CERTAIN 0.995

/* Nothing uncertain is rounded to 0 or to 100. */
static char *
format_chance (double chance)
{
  const double percent =
      chance < TOLERANCE || chance > 1 - TOLERANCE ? 100 * chance : CLAMP (100 * chance, 1, 99);

  return tw_format_percent ((guint) lround (percent));
}

/* "9 in 10" where that is exact, otherwise in per cent. */
static char *
format_odds (double chance)
{
  static const guint denominators[] = { 2, 3, 4, 5, 6, 10, 20 };

  for (guint i = 0; chance < 1 - TOLERANCE && i < G_N_ELEMENTS (denominators); i++)
    if (fabs (chance * denominators[i] - round (chance * denominators[i])) < TOLERANCE)
      /* Translators: a chance, as in “9 in 10”. */
      return g_strdup_printf (_ ("%u in %u"), (guint) lround (chance * denominators[i]),
                              denominators[i]);
  return format_chance (chance);
}

static char *
format_risk (const TwReason *reason, const char *played)
{
  const gboolean is_certain = reason->chance > 1 - TOLERANCE;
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
      reason->chance > TOLERANCE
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

static const char *
format_severity (TwSeverity severity)
{
  /* Translators: the grades of a move, as in chess, from the mildest. */
  static const char *const names[] = { N_ ("Inaccuracy"), N_ ("Mistake"), N_ ("Blunder") };

  return _ (names[severity]);
}

char *
tw_format_moment_title (const TwMoment *moment)
{
  /* Translators: as in “Move 212: Blunder”. */
  return g_strdup_printf (_ ("Move %u: %s"), moment->index + 1, format_severity (moment->severity));
}

static char *
word_level_chances (const TwMoment *moment)
{
  const char *better = tw_format_direction (moment->reason.better);
  const char *played = tw_format_direction (moment->reason.played);
  g_autofree char *chance = format_chance (moment->chance);
  g_autofree char *better_chance = format_chance (moment->better_chance);
  g_autofree char *tile = tw_format_tile (&tw_2048_game, moment->stance.aim);

  if (moment->reason.kind == TW_REASON_SURE_TILE && moment->reason.chance > 1 - TOLERANCE)
    return g_strdup ("");
  if (moment->reason.kind == TW_REASON_SURE_TILE)
    return g_strdup_printf (_ ("After %s, a player of your level makes it in %s of games."), played,
                            chance);
  if (moment->stance.aim <= tw_grid_get_highest (&moment->stance.grid))
    return g_strdup_printf (
        _ ("A player of your level makes one more %s in %s of games after %s, and in %s after %s."),
        tile, chance, played, better_chance, better);
  /* Translators: as in “… makes 1024 in 20% of games after Down, and in 60% after Left.” */
  return g_strdup_printf (
      _ ("A player of your level makes %s in %s of games after %s, and in %s after %s."), tile,
      chance, played, better_chance, better);
}

char *
tw_format_moment_chances (const TwMoment *moment)
{
  const TwReason *reason = &moment->reason;
  g_autofree char *level = word_level_chances (moment);
  g_autofree char *tile =
      tw_format_tile (&tw_2048_game, tw_grid_get_highest (&moment->stance.grid) + 1);
  g_autofree char *chance = format_chance (moment->perfection.chances[reason->played]);
  g_autofree char *better_chance = format_chance (moment->perfection.chances[reason->better]);
  g_autofree char *perfect = g_strdup_printf (
      _ ("With perfect play, the chance of %s is %s after %s, and %s after %s."), tile, chance,
      tw_format_direction (reason->played), better_chance, tw_format_direction (reason->better));

  return g_strchug (g_strjoin (
      " ", level, moment->perfection.state == TW_PERFECTION_KNOWN ? perfect : NULL, NULL));
}

char *
tw_format_moment (const TwMoment *moment)
{
  g_autofree char *reason = tw_format_reason (&moment->reason);
  g_autofree char *chances = tw_format_moment_chances (moment);

  return g_strconcat (reason, *chances != '\0' ? " " : "", chances, " ",
                      tw_format_rule (moment->reason.kind), NULL);
}

char *
tw_format_step (const TwHistory *line, TwCellSet *marked)
{
  const guint index = tw_history_get_cursor (line);
  const TwGrid *grid = &tw_history_get_position (line)->grid;
  const guint8 highest = tw_grid_get_highest (grid);
  g_autofree char *tile = NULL;
  const char *name;
  TwCellSet pair;
  TwDirection move;
  guint8 merged;
  guint8 lined_up;
  TwGrid after;

  *marked = 0;
  if (index == tw_history_get_length (line))
    {
      tile = tw_format_tile (&tw_2048_game, highest);
      return highest > tw_grid_get_highest (&tw_history_get_start (line)->grid)
                 ? g_strdup_printf (_ ("There is your %s."), tile)
                 : g_strdup_printf (ngettext ("That is one way it can go, and %u cell is free.",
                                              "That is one way it can go, and %u cells are free.",
                                              tw_grid_count_empty (grid)),
                                    tw_grid_count_empty (grid));
    }

  move = tw_history_get_move (line, index).direction;
  name = tw_format_direction (move);
  tw_shape_slide (grid, move, &after);
  merged = tw_shape_find_merge (grid, move, marked);
  lined_up = tw_shape_find_pair (&after, &pair);
  if (lined_up == tw_shape_find_pair (grid, &(TwCellSet){ 0 }))
    lined_up = 0;
  tile =
      tw_format_tile (&tw_2048_game, lined_up > merged + 1 || merged == 0 ? lined_up : merged + 1);
  if (merged != 0 && lined_up <= merged + 1)
    return g_strdup_printf (_ ("%s merges the marked tiles into %s."), name, tile);
  if (lined_up == 0)
    return g_strdup_printf (_ ("%s brings the tiles into place."), name);

  *marked = tw_shape_find_origins (grid, move, pair);
  return g_strdup_printf (_ ("%s lines up two tiles of %s."), name, tile);
}

/* Returns NULL where the end was simply played. */
static char *
format_ending (const TwLessons *lessons)
{
  const guint8 *notes = (const guint8 *) lessons->notes->data;
  guint end = lessons->notes->len;

  while (end > 0 && notes[end - 1] == TW_MOVE_FORCED)
    end--;
  if (!lessons->lost)
    return NULL;
  if (end > 0 && notes[end - 1] == TW_MOVE_UNLUCKY)
    return g_strdup_printf (_ ("The new tile after move %u was unlucky."), end);
  return end < lessons->notes->len
             ? g_strdup_printf (_ ("From move %u on you had no choice."), end + 1)
             : NULL;
}

static char *
format_turn (const TwLessons *lessons)
{
  const TwMoment *moment = &lessons->moments.items[lessons->turning_point];
  g_autofree char *aim = tw_format_tile (&tw_2048_game, lessons->aim);

  if (lessons->moments.count == 0)
    return g_strdup (lessons->lost ? _ ("No single move lost this game.")
                                   : _ ("No serious mistake stands in your way."));
  if (!lessons->lost)
    return g_strdup_printf (_ ("Move %u is worth another look."), moment->index + 1);

  for (const TwMoment *later = lessons->moments.items + lessons->moments.count - 1; later > moment;
       later--)
    if (later->better_chance >= moment->better_chance)
      return g_strdup_printf (_ ("You let %s slip at move %u, and again at move %u."), aim,
                              moment->index + 1, later->index + 1);

  return g_strdup_printf (_ ("Your chance of %s slipped away at move %u."), aim, moment->index + 1);
}

char *
tw_format_story (const TwLessons *lessons)
{
  g_autofree char *tile = tw_format_tile (&tw_2048_game, lessons->won);
  g_autofree char *turn = format_turn (lessons);
  g_autofree char *ending = format_ending (lessons);
  GString *story = g_string_new (NULL);

  if (lessons->won != 0)
    {
      g_string_printf (story, _ ("You won, with %s."), tile);
      g_string_append_c (story, ' ');
    }
  g_string_append (story, turn);
  if (ending != NULL)
    g_string_append_printf (story, " %s", ending);
  return g_string_free (story, FALSE);
}

char *
tw_format_move_note (const TwLessons *lessons, guint index, TwDirection played)
{
  const char *name = tw_format_direction (played);

  switch ((TwMoveNote) g_array_index (lessons->notes, guint8, index))
    {
    case TW_MOVE_FORCED:
      return g_strdup_printf (_ ("Move %u: %s was the only move"), index + 1, name);
    case TW_MOVE_UNLUCKY:
      return g_strdup_printf (_ ("Move %u: %s was the safest move, but the new tile was unlucky"),
                              index + 1, name);
    default:
      return tw_format_played_move (index, played);
    }
}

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
  if (situation->risk_soon[best] > 1 - TOLERANCE)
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
  g_autofree char *chance = format_chance (perfection->chances[appraisal->best]);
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
