#include "coach/puzzle/tw-tutor-text.h"

#include "rules/tw-format.h"

#include <glib/gi18n.h>

static char *
word_tile (guint tile, guint width)
{
  if (tile == 1)
    return g_strdup (_ ("Bring 1 to the top left corner."));
  if (tile % width == 1)
    return g_strdup_printf (_ ("Bring %u home, below %u."), tile, tile - width);
  return g_strdup_printf (_ ("Bring %u home, to the right of %u."), tile, tile - 1);
}

static char *
word_row_end (TwGoalStep step, guint first, guint second, guint row)
{
  if (step == TW_GOAL_FREE)
    return g_strdup_printf (_ ("%u is stuck beside %u. Take it two rows down, then begin again."),
                            second, first);
  if (step == TW_GOAL_JOIN)
    return g_strdup_printf (_ ("Leave %u where it is, and bring %u below it."), first, second);
  if (row == 1)
    return g_strdup_printf (_ ("Bring %u to the top right corner, then %u below it."), first,
                            second);
  return g_strdup_printf (_ ("Bring %u to the right end of row %u, then %u below it."), first, row,
                          second);
}

static char *
word_column (TwGoalStep step, guint first, guint second)
{
  if (step == TW_GOAL_FREE)
    return g_strdup_printf (
        _ ("%u is stuck below %u. Take it two columns to the right, then begin again."), second,
        first);
  if (step == TW_GOAL_JOIN)
    return g_strdup_printf (_ ("Leave %u where it is, and bring %u to its right."), first, second);
  return g_strdup_printf (_ ("Bring %u to where %u belongs, then %u to its right."), first, second,
                          second);
}

char *
tw_format_goal (const TwGoal *goal)
{
  const TwTutorStage stage = tw_tutor_get_stage (goal->size, goal->stage);
  const guint first = stage.tiles[0];
  const guint second = stage.tiles[1];

  if (goal->tile == 0)
    return g_strdup (_ ("Every tile is home."));
  if (stage.kind == TW_TUTOR_TILE)
    return word_tile (first, goal->size.width);
  if (stage.kind == TW_TUTOR_CORNER)
    return g_strdup_printf (_ ("Move %u, %u and %u round in a circle until they are home."), first,
                            second, (guint) stage.tiles[2]);
  if (goal->step == TW_GOAL_HOME)
    return g_strdup_printf (_ ("Bring the gap round, and slide %u and %u home together."),
                            MIN (first, second), MAX (first, second));
  if (stage.kind == TW_TUTOR_ROW_END)
    return word_row_end (goal->step, first, second, second / goal->size.width);
  return word_column (goal->step, first, second);
}

char *
tw_format_leg_title (TwSize size, const TwLeg *leg)
{
  const TwTutorStage stage = tw_tutor_get_stage (size, leg->stage);
  const guint home = stage.tiles[0] - 1U;

  switch (stage.kind)
    {
    case TW_TUTOR_TILE:
      return g_strdup_printf (_ ("Start of row %u"), home / size.width + 1);
    case TW_TUTOR_ROW_END:
      return g_strdup_printf (_ ("End of row %u"), home / size.width + 1);
    case TW_TUTOR_COLUMN:
      return g_strdup_printf (_ ("Last two rows, column %u"), home % size.width + 1);
    default:
      return g_strdup (_ ("The last corner"));
    }
}

char *
tw_format_leg (const TwLeg *leg)
{
  g_autofree char *moves = tw_format_moves (leg->moves);
  g_autofree char *time = leg->time > 0 ? tw_format_duration (leg->time, TRUE) : NULL;
  g_autofree char *own = g_strjoin (" · ", moves, time, NULL);
  g_autofree char *tutor = tw_format_moves (leg->tutor_moves);

  /* Translators: the first is as in “41 moves · 0:23.50”, the second as in “17 moves”. */
  return g_strdup_printf (
      leg->is_finished ? _ ("You: %s\nTutor: %s") : _ ("You, so far: %s\nTutor: %s"), own, tutor);
}

static char *
word_costliest (const TwStageReview *review)
{
  const TwLeg *leg = tw_stage_review_find_costliest (review);
  g_autofree char *title = NULL;

  if (leg == NULL)
    return g_strdup (_ ("No stage took you more moves than the tutor."));

  title = tw_format_leg_title (review->size, leg);
  return g_strdup_printf (
      /* Translators: %s is as in “End of row 1”. */
      ngettext ("Your biggest detour was “%s”: %u move to the tutor’s %u.",
                "Your biggest detour was “%s”: %u moves to the tutor’s %u.", leg->moves),
      title, leg->moves, leg->tutor_moves);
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

  title = tw_format_leg_title (review->size, leg);
  /* Translators: %s is as in “End of row 1”. */
  return g_strdup_printf (_ ("“%s” took the longest."), title);
}

char *
tw_format_stage_review (const TwStageReview *review)
{
  g_autofree char *costliest = word_costliest (review);
  g_autofree char *slowest = word_slowest (review);

  return g_strjoin (" ", costliest, slowest, NULL);
}
