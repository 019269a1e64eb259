#include "ui/board/tw-speech.h"

#include "coach/tw-advice-format.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

static char *
speak_tile (const TwGame *game, guint8 value)
{
  if (value == 0)
    return g_strdup (_ ("empty"));
  return tw_format_tile (game, value);
}

/* Takes @line. */
static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", line);
  g_free (line);
}

static char *
speak_place (const TwGrid *grid, guint cell)
{
  /* Translators: a place on the board, as in “Gap at row 2, column 3”. */
  return g_strdup_printf (_ ("row %u, column %u"), cell / grid->width + 1, cell % grid->width + 1);
}

/* Returns NULL if no cell holds @value. */
static char *
speak_places (const TwGrid *grid, guint8 value)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < tw_grid_count_cells (grid); cell++)
    if (grid->cells[cell] == value)
      {
        g_autofree char *place = speak_place (grid, cell);

        g_string_append_printf (text, text->len > 0 ? "; %s" : "%s", place);
      }
  return g_string_free (text, text->len == 0);
}

static char *
speak_line (const TwGame *game, const guint8 *first, guint count, gsize stride)
{
  GString *text = g_string_new (NULL);
  gboolean is_empty = TRUE;

  for (guint i = 0; i < count; i++)
    is_empty &= first[i * stride] == 0;
  for (guint i = 0; i < (is_empty ? 1 : count); i++)
    {
      g_autofree char *tile = speak_tile (game, first[i * stride]);

      g_string_append_printf (text, i > 0 ? ", %s" : "%s", tile);
    }
  return g_string_free (text, FALSE);
}

char *
tw_speak_cell (const TwGame *game, TwSize size, guint cell, guint8 value)
{
  g_autofree char *tile = speak_tile (game, value);

  return g_strdup_printf (_ ("Row %u, column %u: %s"), cell / size.width + 1, cell % size.width + 1,
                          tile);
}

char *
tw_speak_row (const TwGame *game, const TwGrid *grid, guint row)
{
  g_autofree char *tiles = NULL;

  if (row >= grid->height)
    return g_strdup_printf (_ ("There is no row %u"), row + 1);

  tiles = speak_line (game, &grid->cells[(gsize) row * grid->width], grid->width, 1);
  return g_strdup_printf (_ ("Row %u: %s"), row + 1, tiles);
}

char *
tw_speak_column (const TwGame *game, const TwGrid *grid, guint column)
{
  g_autofree char *tiles = NULL;

  if (column >= grid->width)
    return g_strdup_printf (_ ("There is no column %u"), column + 1);

  tiles = speak_line (game, &grid->cells[column], grid->height, grid->width);
  return g_strdup_printf (_ ("Column %u: %s"), column + 1, tiles);
}

char *
tw_speak_grid (const TwGame *game, const TwGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < grid->height; row++)
    add_line (text, tw_speak_row (game, grid, row));
  return g_string_free (text, FALSE);
}

char *
tw_speak_number (const TwGame *game, const TwGrid *grid, guint64 number)
{
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, number);
  g_autofree char *places = NULL;
  guint8 value;

  if (number == 0)
    return tw_speak_gaps (game, grid);
  if (game->number_to_cell (number, &value, NULL))
    places = speak_places (grid, value);
  if (places == NULL)
    return g_strdup_printf (_ ("There is no tile %s"), tile);
  /* Translators: as in “16 at row 2, column 3”. */
  return g_strdup_printf (_ ("%s at %s"), tile, places);
}

char *
tw_speak_highest (const TwGame *game, const TwGrid *grid)
{
  const guint8 highest = tw_grid_get_highest (grid);
  g_autofree char *tile = NULL;

  if (highest == 0)
    return g_strdup (_ ("The board is empty"));

  tile = tw_speak_number (game, grid, game->cell_to_number (highest));
  /* Translators: as in “Highest tile: 16 at row 2, column 3”. */
  return g_strdup_printf (_ ("Highest tile: %s"), tile);
}

char *
tw_speak_gaps (const TwGame *game, const TwGrid *grid)
{
  g_autofree char *places = speak_places (grid, 0);
  const guint count = tw_grid_count_empty (grid);

  if (count == 0)
    return g_strdup (_ ("The board is full"));
  if (count == 1 && game->has_one_blank)
    /* Translators: as in “Gap at row 2, column 3”. */
    return g_strdup_printf (_ ("Gap at %s"), places);
  return g_strdup_printf (ngettext ("%u empty cell: %s", "%u empty cells: %s", count), count,
                          places);
}

char *
tw_speak_progress (TwBoard *board)
{
  const TwGame *game = tw_board_get_game (board);
  const TwPosition *position = tw_board_get_position (board);
  g_autofree char *moves = tw_format_moves (position->moves);
  /* As the clock shows it. Thousandths are for a result, and take long to say. */
  g_autofree char *time = tw_format_duration (tw_board_get_elapsed (board), FALSE);

  return game->is_timed && !tw_board_has_ended (board)
             ? g_strjoin (" · ", moves, time, NULL)
             : tw_format_progress (game, position, tw_board_get_elapsed (board));
}

char *
tw_speak_board (TwBoard *board)
{
  const TwGame *game = tw_board_get_game (board);
  const TwGrid *grid = tw_board_get_grid (board);
  GString *text = g_string_new (NULL);

  /* Translators: a game and its size, to be spoken, as in “2048, 4 by 4”. */
  add_line (text, g_strdup_printf (_ ("%s, %d by %d"), _ (game->title), grid->width, grid->height));
  if (tw_board_get_position (board)->moves > 0)
    add_line (text, tw_speak_progress (board));
  if (!tw_board_is_paused (board))
    add_line (text, tw_speak_grid (game, grid));
  return g_string_free (text, FALSE);
}

static char *
speak_step (TwBoard *board, const TwStep *step)
{
  g_autofree char *tile = speak_tile (tw_board_get_game (board), step->value);
  g_autofree char *place = speak_place (tw_board_get_grid (board), step->to);

  switch (step->kind)
    {
    case TW_STEP_MERGE:
      /* Translators: as in “Merged 16 at row 2, column 3”. */
      return g_strdup_printf (_ ("Merged %s at %s"), tile, place);
    case TW_STEP_APPEAR:
      /* Translators: a new tile, as in “New 2 at row 2, column 3”. */
      return g_strdup_printf (_ ("New %s at %s"), tile, place);
    default:
      /* Translators: a tile has slid, as in “7 to row 2, column 3”. */
      return g_strdup_printf (_ ("%s to %s"), tile, place);
    }
}

char *
tw_speak_move (TwBoard *board, const TwSteps *steps)
{
  const TwHistory *history = tw_board_get_history (board);
  const TwMove move = tw_history_get_move (history, tw_history_get_cursor (history) - 1);
  GString *text = g_string_new (tw_format_direction (move.direction));

  /* Where tiles come and go, those are the news; elsewhere the slides are. */
  for (guint i = 0; i < steps->count; i++)
    if (steps->items[i].kind != TW_STEP_SLIDE || tw_board_get_game (board)->replenish == NULL)
      add_line (text, speak_step (board, &steps->items[i]));
  /* The outcome has the figures of a game that has ended. */
  if (tw_board_get_status (board) == TW_STATUS_PLAYING)
    add_line (text, tw_speak_progress (board));
  return g_string_free (text, FALSE);
}

char *
tw_speak_guidance (TwBoard *board, const TwGuidance *guidance, gboolean is_new)
{
  const TwGame *game = tw_board_get_game (board);
  const TwGrid *grid = &guidance->goal.grid;
  const TwDirection move = guidance->goal.route[0];
  GString *text = g_string_new (NULL);

  if (is_new)
    add_line (text, tw_guidance_format (guidance));
  if (guidance->help == TW_HELP_ROUTE && guidance->remark != TW_REMARK_WARNING)
    add_line (text, g_strdup_printf (_ ("Next move: tile %d, %s"),
                                     grid->cells[tw_advice_get_cell (grid, move)],
                                     tw_format_direction (move)));
  add_line (text, tw_speak_number (game, grid, guidance->goal.tile));
  add_line (text, tw_speak_gaps (game, grid));

  return g_string_free (text, FALSE);
}
