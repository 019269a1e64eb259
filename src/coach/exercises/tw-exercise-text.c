#include "tw-exercise-text.h"

#include "coach/players/tw-shape.h"
#include "coach/puzzle/tw-stage-text.h"
#include "coach/tw-advice-format.h"
#include "rules/tw-2048-rules.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

const char *
tw_format_theme (TwTheme theme)
{
  static const char *const titles[TW_N_RATED_THEMES] = {
    [TW_THEME_SURE_TILE] = N_ ("Make the Tile"), [TW_THEME_SURVIVE] = N_ ("Survive"),
    [TW_THEME_CORNER] = N_ ("Back to a Corner"), [TW_THEME_FREE_TILE] = N_ ("Free the Corner"),
    [TW_THEME_ROW] = N_ ("Finish the Row"),      [TW_THEME_BOARD] = N_ ("Finish the Board"),
  };

  return _ (titles[theme]);
}

static guint
get_number (guint8 tile)
{
  return (guint) tw_2048_game.cell_to_number (tile);
}

static char *
word_choice (const TwNode *node)
{
  const guint offered = tw_node_get_offered (node);

  if (offered == tw_shape_get_legal (&node->grid))
    return g_strdup (_ ("Find the best move."));

  return g_strdup_printf (_ ("Which is better, %s or %s?"),
                          tw_format_direction (g_bit_nth_lsf (offered, -1)),
                          tw_format_direction (g_bit_nth_msf (offered, -1)));
}

static char *
list_tiles (const TwGrid *grid, TwSpan span)
{
  const TwTileSet tiles = tw_span_list_tiles (span, grid);
  g_autoptr (GString) list = g_string_new (NULL);
  guint last = 0;

  for (guint tile = 1; tile < tw_grid_count_cells (grid); tile++)
    if (tw_tile_set_has (&tiles, tile))
      {
        if (last != 0)
          g_string_append_printf (list, "%s%u", list->len > 0 ? ", " : "", last);
        last = tile;
      }
  /* Translators: ends a list of tiles, as in “5, 9 and 13”. */
  return list->len > 0 ? g_strdup_printf (_ ("%s and %u"), list->str, last)
                       : g_strdup_printf ("%u", last);
}

static char *
word_stage (const TwExercise *exercise)
{
  const TwTask *task = &exercise->task;
  const TwScheme scheme = tw_scheme_for_grid (&exercise->start.grid, task->span.order);
  g_autofree char *tiles = list_tiles (&exercise->start.grid, task->span);
  const guint count = task->n_moves;

  if (task->span.end == tw_scheme_count_stages (&scheme))
    return count == 0 ? g_strdup (_ ("Solve the puzzle."))
                      : g_strdup_printf (ngettext ("Solve the puzzle in %u move.",
                                                   "Solve the puzzle in %u moves.", count),
                                         count);

  /* Translators: %s is a list of tiles, such as “3 and 4”. */
  return count == 0 ? g_strdup_printf (_ ("Bring %s home."), tiles)
                    : g_strdup_printf (ngettext ("Bring %s home in %u move.",
                                                 "Bring %s home in %u moves.", count),
                                       tiles, count);
}

char *
tw_format_task (const TwExercise *exercise)
{
  const TwTask *task = &exercise->task;
  const guint count = task->n_moves;

  switch (task->theme)
    {
    case TW_THEME_SURE_TILE:
      return g_strdup_printf (ngettext ("Make %u in %u move.", "Make %u in %u moves.", count),
                              get_number (task->tile), count);
    case TW_THEME_SURVIVE:
      return g_strdup_printf (ngettext ("Survive %u move.", "Survive %u moves.", count), count);
    case TW_THEME_CORNER:
      return g_strdup_printf (ngettext ("Get the %u into a corner in %u move.",
                                        "Get the %u into a corner in %u moves.", count),
                              get_number (task->tile), count);
    case TW_THEME_FREE_TILE:
      return g_strdup_printf (
          ngettext ("Merge the %u in the corner in %u move, without moving the %u.",
                    "Merge the %u in the corner in %u moves, without moving the %u.", count),
          get_number (task->tile), count, get_number (task->largest));
    case TW_THEME_ROW:
      return g_strdup_printf (
          ngettext ("Finish row %u in %u move.", "Finish row %u in %u moves.", count),
          (task->tile - 1U) / exercise->start.grid.width + 1, count);
    case TW_THEME_BOARD:
      return g_strdup_printf (
          ngettext ("Solve the puzzle in %u move.", "Solve the puzzle in %u moves.", count), count);
    case TW_THEME_BETTER_MOVE:
      return word_choice (tw_exercise_get_node (exercise, 0));
    default:
      return word_stage (exercise);
    }
}

char *
tw_format_estimate (const TwExercise *exercise)
{
  return g_strdup_printf (_ ("Its estimated rating is %u."), exercise->rating);
}

/* Two corners may hold the same number, so the task alone can leave a doubt. */
static char *
word_trapped_tile (const TwExercise *exercise)
{
  const div_t place = div (exercise->task.cell, exercise->start.grid.width);

  return g_strdup_printf (_ ("It is the one in row %d, column %d. Build an equal tile beside it. "
                             "Keep the largest tile’s line full, so that it cannot slide."),
                          place.quot + 1, place.rem + 1);
}

char *
tw_format_tip (const TwExercise *exercise)
{
  static const char *const tips[TW_N_THEMES] = {
    [TW_THEME_SURE_TILE] =
        N_ ("It can be done wherever the new tiles fall, and they will fall where they hurt most. "
            "Find the chain of merges, and begin at its small end."),
    [TW_THEME_SURVIVE] =
        N_ ("After the last of them you must still have a move. The new tiles will fall where they "
            "hurt most, so ask whether two equal tiles will still touch."),
    [TW_THEME_CORNER] =
        N_ ("Any corner will do, and any tile of that size. The new tiles will fall where they "
            "hurt most, so leave them no cell that blocks the way."),
    [TW_THEME_ROW] = N_ ("There is no move to spare. Follow the row’s tiles in your head before "
                         "you begin; the others may go anywhere."),
    [TW_THEME_BOARD] = N_ ("There is no move to spare. Most slides bring a tile nearer home, but a "
                           "tile may have to step aside first."),
    [TW_THEME_BETTER_MOVE] = N_ ("Play it on the board, with an arrow key or a swipe."),
    [TW_THEME_STAGE] = N_ ("Take as many moves as you need. If you are stuck, Show Me has the way, "
                           "but then this board does not count."),
  };
  g_autofree char *moves = exercise->line != NULL ? tw_format_moves (exercise->line->len) : NULL;

  if (exercise->task.theme == TW_THEME_FREE_TILE)
    return word_trapped_tile (exercise);
  return moves != NULL ? g_strdup_printf (_ ("Shortest known: %s."), moves)
                       : g_strdup (_ (tips[exercise->task.theme]));
}

char *
tw_format_exercise_move (const TwExercise *exercise, const TwGrid *grid, TwDirection move)
{
  if (!tw_theme_get_game (exercise->task.theme)->has_one_blank)
    return g_strdup (tw_format_direction (move));

  /* Translators: a move in the puzzle, as in “7 Left”. */
  return g_strdup_printf (C_ ("tile and direction", "%u %s"),
                          grid->cells[tw_advice_get_cell (grid, move)], tw_format_direction (move));
}

static gboolean
ends_game (const TwGrid *grid, TwDirection move)
{
  TwGrid after;
  int cell;

  if (!tw_shape_slide (grid, move, &after) || tw_grid_count_empty (&after) != 1)
    return FALSE;

  cell = tw_grid_find (&after, 0);
  for (after.cells[cell] = 1; after.cells[cell] <= 2; after.cells[cell]++)
    if (tw_shape_get_legal (&after) != 0)
      return FALSE;
  return TRUE;
}

static const char *
word_harm (const TwExercise *exercise, const TwBranch *branch)
{
  if (exercise->task.theme != TW_THEME_SURVIVE)
    return _ ("Then it can no longer be done for certain.");

  if (branch->n_lasting > 1)
    return _ ("Then the game can end soon, whatever you play.");

  return branch->n_lasting == 0 ? _ ("That ends the game.")
                                : _ ("Then each of your moves can be the last.");
}

char *
tw_format_refutation (const TwExercise *exercise, const TwNode *node, TwDirection move)
{
  const TwTask *task = &exercise->task;
  const TwBranch *branch = &node->branches[move];
  const div_t place = div (branch->reply.cell, node->grid.width);
  g_autofree char *name = tw_format_exercise_move (exercise, &node->grid, move);
  TwGrid after;

  if (branch->verdict == TW_VERDICT_NOT_OFFERED)
    return g_strdup_printf (_ ("%s is not one of the two."), name);
  if (task->theme == TW_THEME_BETTER_MOVE)
    return tw_feedback_format (&exercise->feedback[move]);
  if (tw_theme_get_game (task->theme) == &tw_2048_game && task->theme != TW_THEME_SURVIVE &&
      ends_game (&node->grid, move))
    /* Translators: here and below, the moves are the names of keys, such as “Down”. */
    return g_strdup_printf (_ ("After %s, any new tile ends the game."), name);
  if (branch->verdict == TW_VERDICT_REFUTED)
    /* Translators: the last is a whole sentence, such as “That ends the game.” */
    return g_strdup_printf (_ ("After %s, a %u can fall in row %d, column %d. %s"), name,
                            get_number (branch->reply.value), place.quot + 1, place.rem + 1,
                            word_harm (exercise, branch));

  if (task->theme == TW_THEME_FREE_TILE && tw_shape_slide (&node->grid, move, &after) &&
      after.cells[task->anchor] < task->largest)
    return g_strdup_printf (_ ("%s moves the %u."), name, get_number (task->largest));
  if (task->theme == TW_THEME_FREE_TILE && after.cells[task->cell] == 0)
    return g_strdup_printf (_ ("%s slides the %u away without merging it."), name,
                            get_number (task->tile));
  if (node->n_left == 1)
    return g_strdup_printf (_ ("%s does not do it, and only one move is left."), name);

  /* Lucky tiles might still do it. */
  if (node->n_left > 2 && tw_theme_get_game (task->theme) == &tw_2048_game)
    return g_strdup_printf (_ ("After %s, it can no longer be done for certain."), name);

  return g_strdup_printf (ngettext ("After %s, %u move is not enough.",
                                    "After %s, %u moves are not enough.", node->n_left - 1),
                          name, node->n_left - 1);
}
