#include "tw-stage-text.h"

#include "rules/tw-format.h"
#include "rules/tw-notation.h"

#include <glib/gi18n.h>

char *
tw_format_span (const TwGrid *grid, TwSpan span)
{
  const TwScheme scheme = tw_scheme_for_grid (grid, span.order);
  const TwStage first = tw_scheme_get_stage (&scheme, span.first);

  if (span.end < tw_scheme_count_stages (&scheme))
    return first.line.is_row ? g_strdup_printf (_ ("Row %u"), first.line.number)
                             : g_strdup_printf (_ ("Column %u"), first.line.number);
  if (span.first == 0)
    return g_strdup (_ ("The whole puzzle"));

  return g_strdup (first.kind == TW_STAGE_CORNER ? _ ("The last corner") : _ ("All the rest"));
}

char *
tw_format_split (const TwSplit *split)
{
  g_autofree char *moves = tw_format_moves (split->moves);
  g_autofree char *time = split->time > 0 ? tw_format_duration (split->time, TRUE) : NULL;
  g_autofree char *speed = tw_format_speed (split->moves, MAX (split->time, 1));

  return g_strjoin (" · ", moves, time, speed, NULL);
}

char *
tw_format_flaw (const TwFlaw *flaw)
{
  g_autofree char *time = tw_format_duration (flaw->size, TRUE);

  if (flaw->kind == TW_FLAW_PAUSE)
    /* Translators: as in “A pause of 4.250 before move 31.” */
    return g_strdup_printf (_ ("A pause of %s before move %u."), time, flaw->start + 1);

  return g_strdup_printf (
      ngettext ("From move %2$u, a loop of %1$u move comes back to the same board.",
                "From move %2$u, a loop of %1$u moves comes back to the same board.",
                (guint) flaw->size),
      (guint) flaw->size, flaw->start + 1);
}

static void
append_worst_flaw (GString *text, const TwStageReview *review, guint leg, TwFlawKind kind)
{
  const TwFlaw *worst = NULL;
  g_autofree char *sentence = NULL;

  for (guint i = 0; i < review->flaws->len; i++)
    {
      const TwFlaw *flaw = &g_array_index (review->flaws, TwFlaw, i);

      if (flaw->leg == leg && flaw->kind == kind && (worst == NULL || flaw->size > worst->size))
        worst = flaw;
    }

  sentence = worst != NULL ? tw_format_flaw (worst) : NULL;
  if (sentence != NULL)
    g_string_append_printf (text, " %s", sentence);
}

char *
tw_format_leg (const TwStageReview *review, guint index)
{
  const TwLeg *leg = &g_array_index (review->legs, TwLeg, index);
  g_autofree char *moves = leg->shortest != NULL ? tw_format_moves (leg->shortest->len) : NULL;
  GString *text = g_string_new (NULL);

  if (leg->shortest == NULL)
    g_string_append (text, _ ("Not finished."));
  else if (tw_leg_count_extra_moves (leg) == 0)
    g_string_append (text, leg->is_proven ? _ ("Yours is a shortest way.")
                                          : _ ("No shorter way is known."));
  else if (leg->is_proven)
    g_string_printf (text, _ ("Shortest: %s."), moves);
  else
    g_string_printf (text, _ ("Shortest known: %s."), moves);

  append_worst_flaw (text, review, index, TW_FLAW_LOOP);
  append_worst_flaw (text, review, index, TW_FLAW_PAUSE);
  return g_string_free (text, FALSE);
}

char *
tw_format_line (const GByteArray *line)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < line->len;)
    {
      TwMove run = { line->data[i], 0 };

      for (; i < line->len && line->data[i] == run.direction; i++)
        run.count++;
      tw_move_append (text, run);
    }

  return g_string_free (text, FALSE);
}

static char *
word_costliest (const TwStageReview *review)
{
  const TwLeg *leg = tw_stage_review_find_costliest (review);
  g_autofree char *title = NULL;

  if (leg == NULL)
    return g_strdup (_ ("No stage has a shorter way."));

  title = tw_format_span (&leg->split.grid, leg->split.span);
  /* Translators: %s is as in “Row 1”. */
  return g_strdup_printf (ngettext ("Your biggest detour was “%s”: %u move, where %u would do.",
                                    "Your biggest detour was “%s”: %u moves, where %u would do.",
                                    leg->split.moves),
                          title, leg->split.moves, leg->shortest->len);
}

static char *
word_slowest (const TwStageReview *review)
{
  const TwLeg *leg = tw_stage_review_find_slowest (review);
  g_autofree char *title = NULL;

  if (leg == NULL)
    return NULL;
  if (leg == tw_stage_review_find_costliest (review))
    /* Translators: of a stage of the puzzle, which has just been named. */
    return g_strdup (_ ("It also took the longest."));

  title = tw_format_span (&leg->split.grid, leg->split.span);
  /* Translators: %s is as in “Row 1”. */
  return g_strdup_printf (_ ("“%s” took the longest."), title);
}

char *
tw_format_stage_review (const TwStageReview *review)
{
  static const char *const orders[TW_N_SOLVE_ORDERS] = {
    [TW_SOLVE_BY_FRINGE] = N_ ("You solved by fringe."),
    [TW_SOLVE_BY_ROWS] = N_ ("You solved by rows."),
    [TW_SOLVE_BY_COLUMNS] = N_ ("You solved by columns."),
  };
  g_autofree char *costliest = word_costliest (review);
  g_autofree char *slowest = word_slowest (review);

  if (review->legs->len > 1)
    return g_strjoin (" ", _ (orders[g_array_index (review->legs, TwLeg, 0).split.span.order]),
                      costliest, slowest, NULL);

  return g_array_index (review->legs, TwLeg, 0).split.is_finished
             ? g_steal_pointer (&costliest)
             : g_strdup (_ ("No line is finished yet."));
}
