#include "coach/lessons/tw-lesson-text.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOLERANCE 1e-6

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
format_forcing (const TwReason *reason, const char *played, const char *tile)
{
  g_autofree char *odds = format_odds (reason->chance);

  return g_strdup_printf (_ ("After %s, the chance is %s that every move left, such as %s, pulls "
                             "your %s out of its corner."),
                          played, odds, tw_format_direction (reason->direction), tile);
}

char *
tw_format_reason (const TwReason *reason)
{
  const char *played = tw_format_direction (reason->played);
  const char *better = tw_format_direction (reason->better);
  g_autofree char *tile = tw_format_tile (&tw_2048_game, reason->tile);
  g_autofree char *other = tw_format_tile (&tw_2048_game, reason->other);

  switch (reason->kind)
    {
    case TW_REASON_RISK:
      return format_risk (reason, played);
    case TW_REASON_CORNER:
      return g_strdup_printf (_ ("%s pulls your %s out of its corner."), played, tile);
    case TW_REASON_FORCED:
      return format_forcing (reason, played, tile);
    case TW_REASON_RESCUE:
      return g_strdup_printf (_ ("%s puts your %s into the corner, and %s leaves it outside."),
                              better, tile, played);
    case TW_REASON_LOOSE:
      return g_strdup_printf (
          reason->in_row
              ? _ ("After %s, the row of your %s can slide. After %s it is full and stays put.")
              : _ ("After %s, the column of your %s can slide. After %s it is full and stays put."),
          played, tile, better);
    case TW_REASON_BURIED:
      return g_strdup_printf (
          _ ("%s buries the marked %s among much larger tiles, where it cannot merge."), played,
          tile);
    case TW_REASON_CHAIN:
      if (reason->tile == reason->other)
        return g_strdup_printf (
            _ ("After %s, your two tiles of %s lie apart. After %s they lie side by side."), played,
            tile, better);
      return g_strdup_printf (
          _ ("After %s, your %s and your %s lie apart. After %s they lie side by side."), played,
          tile, other, better);
    case TW_REASON_MERGE:
      return g_strdup_printf (_ ("%s merges two tiles of %s, and %s does not."), better, tile,
                              played);
    case TW_REASON_SETUP:
      return g_strdup_printf (
          _ ("After %s, two tiles of %s are lined up to merge. After %s they are not."), better,
          tile, played);
    case TW_REASON_DRIFT:
      return g_strdup_printf (_ ("%s leaves your %s further from the corner than %s does."), played,
                              tile, better);
    case TW_REASON_ROOM:
      return g_strdup_printf (ngettext ("%s leaves %u cell free, and %s only %u.",
                                        "%s leaves %u cells free, and %s only %u.",
                                        reason->better_n_empty),
                              better, reason->better_n_empty, played, reason->n_empty);
    default:
      return g_strdup_printf (_ ("%s works out better than %s over the moves that follow."), better,
                              played);
    }
}

const char *
tw_format_reason_kind (TwReasonKind kind)
{
  static const char *const names[TW_N_REASONS] = {
    [TW_REASON_NONE] = N_ ("A better move"),
    [TW_REASON_RISK] = N_ ("Risking the game"),
    [TW_REASON_CORNER] = N_ ("Giving up the corner"),
    [TW_REASON_FORCED] = N_ ("Allowing a forced move"),
    [TW_REASON_RESCUE] = N_ ("Not regaining the corner"),
    [TW_REASON_LOOSE] = N_ ("Leaving the edge loose"),
    [TW_REASON_BURIED] = N_ ("Burying a small tile"),
    [TW_REASON_CHAIN] = N_ ("Breaking the chain"),
    [TW_REASON_MERGE] = N_ ("Missing a merge"),
    [TW_REASON_SETUP] = N_ ("Not lining up a merge"),
    [TW_REASON_DRIFT] = N_ ("Letting a big tile drift"),
    [TW_REASON_ROOM] = N_ ("Running out of room"),
  };

  return _ (names[kind]);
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

char *
tw_format_moment_chances (const TwLessons *lessons, const TwMoment *moment)
{
  const char *better = tw_format_direction (moment->reason.better);
  const char *played = tw_format_direction (moment->reason.played);
  const guint n_moves = moment->aim.n_moves;
  g_autofree char *chance = format_chance (moment->chance);
  g_autofree char *better_chance = format_chance (moment->better_chance);
  g_autofree char *tile = tw_format_tile (&tw_2048_game, moment->aim.tile);

  if (moment->aim.tile != 0)
    /* Translators: as in “… makes 1024 in 20% of games after Down, and in 60% after Left.” */
    return g_strdup_printf (
        _ ("A steady corner player makes %s in %s of games after %s, and in %s after %s."), tile,
        chance, played, better_chance, better);
  if (lessons->is_exact)
    return g_strdup_printf (
        ngettext (
            "With best play, the chance of lasting %u more move is %s after %s, and %s after %s.",
            "With best play, the chance of lasting %u more moves is %s after %s, and %s after %s.",
            n_moves),
        n_moves, chance, played, better_chance, better);
  return g_strdup_printf (
      ngettext (
          "A steady corner player lasts %u more move in %s of games after %s, and in %s after %s.",
          "A steady corner player lasts %u more moves in %s of games after %s, and in %s after %s.",
          n_moves),
      n_moves, chance, played, better_chance, better);
}

char *
tw_format_moment (const TwLessons *lessons, const TwMoment *moment)
{
  g_autofree char *reason = tw_format_reason (&moment->reason);
  g_autofree char *chances = tw_format_moment_chances (lessons, moment);

  return g_strjoin (" ", reason, chances, NULL);
}

/* Returns NULL where the end was simply played. */
static char *
format_ending (const TwLessons *lessons)
{
  const TwMoments *moments = &lessons->moments;
  const guint8 *notes = (const guint8 *) lessons->notes->data;
  guint end = lessons->notes->len;

  while (end > 0 && notes[end - 1] == TW_MOVE_FORCED)
    end--;
  if (!lessons->lost)
    return NULL;
  if (moments->last_is_fatal && moments->count > 1)
    return g_strdup_printf (_ ("Move %u lost it."), moments->items[moments->count - 1].index + 1);
  if (end > 0 && notes[end - 1] == TW_MOVE_UNLUCKY)
    return g_strdup_printf (_ ("The new tile after move %u was unlucky."), end);
  return end < lessons->notes->len
             ? g_strdup_printf (_ ("From move %u on you had no choice."), end + 1)
             : NULL;
}

char *
tw_format_story (const TwLessons *lessons)
{
  const TwMoments *moments = &lessons->moments;
  g_autofree char *ending = format_ending (lessons);
  g_autofree char *turn = NULL;

  if (moments->count > 0)
    turn = g_strdup_printf (_ ("The game turned at move %u."),
                            moments->items[moments->turning_point].index + 1);
  else if (lessons->is_exact)
    turn = g_strdup (
        _ ("No move put the game at serious risk. On this board, that is all the coach can tell."));
  else
    turn = g_strdup (_ ("This game had no serious mistake."));
  if (ending == NULL && !lessons->is_rated)
    ending = g_strdup (_ ("Too little was at stake so far to rate your accuracy."));
  return g_strjoin (" ", turn, ending, NULL);
}

char *
tw_format_habit (const TwLessons *lessons)
{
  g_autofree char *share = tw_format_percent (lessons->corner_share);

  if (!tw_lessons_lack_corner (lessons))
    return NULL;
  /* Translators: %s is as in “35%”. */
  return g_strdup_printf (_ ("Your largest tile was in a corner only %s of the time. Keeping it "
                             "there will help you most."),
                          share);
}

char *
tw_format_outlook (const TwLessons *lessons)
{
  const guint n_moves = lessons->survival.n_moves;

  if (lessons->is_exact)
    return g_strdup_printf (ngettext ("Chance of lasting %u more move with best play",
                                      "Chance of lasting %u more moves with best play", n_moves),
                            n_moves);
  return g_strdup_printf (ngettext ("A steady player’s chance of lasting %u more move",
                                    "A steady player’s chance of lasting %u more moves", n_moves),
                          n_moves);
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

/* Of the worst moves that have a reason, the one whose reason comes first; or NULL. */
static const TwReason *
find_main_reason (const TwAppraisal *appraisal)
{
  const TwReason *found = NULL;

  for (const TwReason *reason = appraisal->reasons; reason < appraisal->reasons + TW_N_DIRECTIONS;
       reason++)
    {
      const int margin = found != NULL ? (int) appraisal->ratings[reason->played] -
                                             (int) appraisal->ratings[found->played]
                                       : 1;

      if (reason->kind != TW_REASON_NONE &&
          (margin > 0 || (margin == 0 && reason->kind < found->kind)))
        found = reason;
    }
  return found;
}

char *
tw_format_appraisal_reason (const TwAppraisal *appraisal)
{
  const char *best = tw_format_direction (appraisal->best);
  const TwReason *reason = find_main_reason (appraisal);
  guint n_legal = 0;

  for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
    n_legal += appraisal->ratings[direction] != TW_RATING_ILLEGAL;

  if (n_legal == 1)
    return g_strdup_printf (_ ("%s is the only move."), best);
  if (appraisal->best_risk > 1 - TOLERANCE)
    return g_strdup (_ ("No move can save this game any more."));
  if (appraisal->hardly_differ)
    return g_strdup (_ ("The moves hardly differ here."));
  if (reason != NULL)
    return tw_format_reason (reason);
  return g_strdup_printf (_ ("%s works out best over the moves that follow."), best);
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
