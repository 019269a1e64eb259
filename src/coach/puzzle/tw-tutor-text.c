#include "tw-tutor-text.h"

#include "coach/puzzle/tw-puzzle-geometry.h"

#include <glib/gi18n.h>

/* Where @cell is, as seen from its neighbour @other. */
static char *
word_side (const TwGrid *grid, int cell, int other)
{
  const guint tile = grid->cells[other];

  if (ABS (cell - other) == 1)
    /* Translators: of a tile, as in “Bring 13 to the left of 9”. */
    return cell < other ? g_strdup_printf (_ ("to the left of %u"), tile)
                        : g_strdup_printf (_ ("to the right of %u"), tile);

  /* Translators: of a tile, as in “Bring 4 above 3”. */
  return cell < other ? g_strdup_printf (_ ("above %u"), tile)
                      : g_strdup_printf (_ ("below %u"), tile);
}

static char *
word_tile (const TwGoal *goal)
{
  const div_t place = div (goal->target, goal->grid.width);

  return g_strdup_printf (_ ("Bring %u home, to row %d, column %d."), goal->tile, place.quot + 1,
                          place.rem + 1);
}

static char *
word_slide (guint tile)
{
  return g_strdup_printf (_ ("Now slide %u into the gap."), tile);
}

static char *
word_circle (const TwGoal *goal, const TwStage *stage)
{
  if (goal->n_moves == 1)
    return word_slide (tw_grid_get_goal (&goal->grid).cells[tw_grid_find (&goal->grid, TW_BLANK)]);

  return g_strdup_printf (_ ("Move %u, %u and %u around in a circle until they are home."),
                          stage->tiles[0], stage->tiles[1], stage->tiles[2]);
}

char *
tw_format_goal (const TwGoal *goal)
{
  const TwStage stage = tw_scheme_get_stage (&goal->scheme, goal->stage);
  const div_t place = div (goal->target, goal->grid.width);
  g_autofree char *side = NULL;

  if (goal->tile == 0)
    return g_strdup (_ ("Every tile is home."));

  switch (goal->step)
    {
    case TW_GOAL_FREE:
      return stage.line.is_row ? g_strdup_printf (_ ("First take %u away, to row %d."), goal->tile,
                                                  place.quot + 1)
                               : g_strdup_printf (_ ("First take %u away, to column %d."),
                                                  goal->tile, place.rem + 1);
    case TW_GOAL_PARK:
      return g_strdup_printf (_ ("Park %u where %u belongs."), goal->tile, goal->partner);
    case TW_GOAL_JOIN:
      side = word_side (&goal->grid, goal->target, stage.cells[1]);
      /* Translators: as in “Bring 4 below 3, and leave 3 parked.” */
      return g_strdup_printf (_ ("Bring %u %s, and leave %u parked."), goal->tile, side,
                              goal->partner);
    case TW_GOAL_LEAD:
      return g_strdup_printf (
          _ ("Leave %u where it is, bring the gap to where %u belongs, and slide that in."),
          goal->partner, goal->tile);
    case TW_GOAL_FOLLOW:
      return word_slide (goal->tile);
    case TW_GOAL_CIRCLE:
      return word_circle (goal, &stage);
    default:
      return word_tile (goal);
    }
}

static char *
word_twist (const TwGoal *goal)
{
  switch (tw_goal_get_twist (goal))
    {
    case TW_TWIST_LEAVES_HOME:
      return g_strdup_printf (_ ("%u is home, but has to leave: %u could not get in beside it."),
                              goal->tile, goal->partner);
    case TW_TWIST_STUCK:
      return g_strdup_printf (
          _ ("%u and %u are in each other’s places, and there is no room to swap them."),
          goal->partner, goal->tile);
    case TW_TWIST_MIRRORED:
      return g_strdup_printf (
          _ ("By luck, %u is parked where %u belongs. The trick works this way around too."),
          goal->tile, goal->partner);
    default:
      return NULL;
    }
}

static char *
word_purpose (const TwGoal *goal)
{
  switch (goal->step)
    {
    case TW_GOAL_HOME:
      return g_strdup_printf (_ ("Lead the gap around %u to the side where it should go, slide it "
                                 "in, and do that again."),
                              goal->tile);
    case TW_GOAL_FREE:
      return g_strdup_printf (
          _ ("That makes room: %u is parked next, and %u would be shut in beside it."),
          goal->partner, goal->tile);
    case TW_GOAL_PARK:
      return g_strdup_printf (
          _ ("The last two of a line go in together, so %u waits there for %u."), goal->tile,
          goal->partner);
    case TW_GOAL_JOIN:
      return g_strdup (_ ("Then one slides home, and the other follows it."));
    case TW_GOAL_LEAD:
      return g_strdup (_ ("The other can then follow it home."));
    case TW_GOAL_CIRCLE:
      return goal->n_moves > 1
                 ? g_strdup (
                       _ ("They are already in the right order, so turning them is all it takes."))
                 : NULL;
    default:
      return NULL;
    }
}

char *
tw_explain_goal (const TwGoal *goal)
{
  g_autofree char *instruction = tw_format_goal (goal);
  g_autofree char *twist = goal->tile != 0 ? word_twist (goal) : NULL;
  g_autofree char *purpose = goal->tile != 0 ? word_purpose (goal) : NULL;

  return twist != NULL ? g_strjoin (" ", twist, instruction, NULL)
                       : g_strjoin (" ", instruction, purpose, NULL);
}
