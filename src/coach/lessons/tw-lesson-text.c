#include "coach/lessons/tw-lesson-text.h"

#include "coach/lessons/tw-reason-text.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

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
  g_autofree char *chance = tw_format_chance (moment->chance);
  g_autofree char *better_chance = tw_format_chance (moment->better_chance);
  g_autofree char *tile = tw_format_tile (&tw_2048_game, moment->stance.aim);

  if (moment->reason.kind == TW_REASON_SURE_TILE && moment->reason.chance > 1 - TW_CHANCE_TOLERANCE)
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
  g_autofree char *chance = tw_format_chance (moment->perfection.chances[reason->played]);
  g_autofree char *better_chance = tw_format_chance (moment->perfection.chances[reason->better]);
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
