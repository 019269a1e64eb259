#include "coach/lessons/tw-habit-text.h"

#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>
#include <math.h>

/* As differences of shares. */
#define LEAST_TREND 0.05
#define LEAST_GAIN 0.03
/* With fewer occasions in either half, a trend would be chance. */
#define LEAST_OCCASIONS 5

static const struct
{
  const char *title;
  const char *advice;
} texts[TW_N_HABITS] = {
  [TW_HABIT_CORNER] = { N_ ("Keep a Corner"),
                        N_ ("Choose one corner, and put the tile back whenever it slips out.") },
  [TW_HABIT_LINE_UP] = { N_ ("Line Up Your Largest Pair"),
                         N_ ("Before each move, find your largest two equal tiles.") },
  [TW_HABIT_ORDER] = { N_ ("Keep Your Edge in Order"),
                       N_ ("Let its tiles fall from the corner, each smaller than the last.") },
  [TW_HABIT_LAST_LOOK] = { N_ ("Look Before the Last Move"),
                           N_ ("With one cell left, check that a move remains after the new "
                               "tile.") },
  [TW_HABIT_FOURTH_KEY] = { N_ ("Dare the Fourth Key"), N_ ("When you are stuck, try the key that "
                                                            "leads away from your edge.") },
};

const char *
tw_format_habit_title (TwHabitKind kind)
{
  return _ (texts[kind].title);
}

static char *
format_share (double share)
{
  return tw_format_percent ((guint) lround (100 * share));
}

static char *
format_evidence (const TwHabit *habit)
{
  const TwTally tally = tw_habit_get_tally (habit);
  g_autofree char *share = format_share (tw_tally_get_share (tally));

  switch (habit->kind)
    {
    case TW_HABIT_CORNER:
      return g_strdup_printf (_ ("Your largest tile was out of the corner for %s of your moves."),
                              share);
    case TW_HABIT_LINE_UP:
      return g_strdup_printf (
          _ ("You passed up %s of your chances to line up or merge a big pair."), share);
    case TW_HABIT_ORDER:
      return g_strdup_printf (
          _ ("When the order on your edge was at stake, you chose the worse move %s of the time."),
          share);
    case TW_HABIT_LAST_LOOK:
      /* Translators: both numbers are at least 2. */
      return g_strdup_printf (
          _ ("In %u of your last %u games a safer last move was there, on one of your usual keys."),
          tally.n_missed, tally.n_occasions);
    default:
      return g_strdup_printf (
          _ ("In %u of %u positions where only the fourth key would do, you left it alone."),
          tally.n_missed, tally.n_occasions);
    }
}

static char *
format_trend (const TwHabit *habit)
{
  const double change = tw_tally_get_share (habit->later) - tw_tally_get_share (habit->earlier);
  g_autofree char *earlier = format_share (tw_tally_get_share (habit->earlier));
  g_autofree char *later = format_share (tw_tally_get_share (habit->later));

  if (MIN (habit->earlier.n_occasions, habit->later.n_occasions) < LEAST_OCCASIONS)
    return g_strdup (_ ("It is too soon to tell a trend."));
  if (fabs (change) < LEAST_TREND)
    return g_strdup (_ ("That has not changed lately."));
  return g_strdup_printf (change < 0 ? _ ("Lately it has fallen, from %s to %s.")
                                     : _ ("Lately it has risen, from %s to %s."),
                          earlier, later);
}

char *
tw_format_habit (const TwHabit *habit)
{
  g_autofree char *evidence = format_evidence (habit);
  g_autofree char *trend = format_trend (habit);
  g_autofree char *tile = tw_format_tile (&tw_2048_game, habit->tile);
  g_autofree char *chance = format_share (habit->chance);
  g_autofree char *better_chance = format_share (habit->better_chance);
  g_autofree char *gain =
      habit->better_chance >= habit->chance + LEAST_GAIN
          ? g_strdup_printf (
                _ ("A player like you would then make %s in about %s of games, instead of %s."),
                tile, better_chance, chance)
          : NULL;

  return g_strjoin (" ", evidence, trend, _ (texts[habit->kind].advice), gain, NULL);
}

char *
tw_format_habit_example (const TwHabit *habit)
{
  return g_strdup_printf (_ ("Here you played %s. The habit says %s."),
                          tw_format_direction (habit->played), tw_format_direction (habit->better));
}

char *
tw_format_no_habits (const TwHabits *habits)
{
  const guint n_missing = TW_LEAST_HABIT_GAMES - MIN (habits->n_games, TW_LEAST_HABIT_GAMES);

  if (n_missing == 0)
    return g_strdup (_ ("No habit is holding you back in your latest games."));
  return g_strdup_printf (
      ngettext ("There are too few games to tell your habits. Finish %u more game of 2048.",
                "There are too few games to tell your habits. Finish %u more games of 2048.",
                n_missing),
      n_missing);
}
