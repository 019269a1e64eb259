#include "ui/board/tw-speech.h"

#include "coach/tw-advice-format.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

static char *
speak_tile (const TwGame *game, guint8 value)
{
  if (value == 0)
    return g_strdup (_ ("empty"));
  return g_strdup_printf ("%" G_GUINT64_FORMAT, game->cell_to_number (value));
}

char *
tw_speak_cell (const TwGame *game, TwSize size, guint cell, guint8 value)
{
  g_autofree char *tile = speak_tile (game, value);

  return g_strdup_printf (_ ("Row %u, column %u: %s"), cell / size.width + 1, cell % size.width + 1,
                          tile);
}

char *
tw_speak_move (TwBoard *board, const TwSteps *steps)
{
  const TwHistory *history = tw_board_get_history (board);
  const TwGame *game = tw_board_get_game (board);
  const TwMove move = tw_history_get_move (history, tw_history_get_cursor (history) - 1);
  g_autofree char *progress =
      tw_format_progress (game, tw_board_get_position (board), tw_board_get_elapsed (board));
  GString *text = g_string_new (tw_format_direction (move.direction));

  for (guint i = 0; i < steps->count; i++)
    {
      const TwStep *step = &steps->items[i];
      g_autofree char *tile = speak_tile (game, step->value);
      g_autofree char *place = NULL;

      /* Where tiles come and go, those are the news; elsewhere the slides are. */
      if (step->kind == TW_STEP_SLIDE && game->replenish != NULL)
        continue;

      place = tw_speak_cell (game, tw_board_get_options (board)->size, step->to, step->value);
      g_string_append (text, ". ");
      if (step->kind == TW_STEP_MERGE)
        g_string_append_printf (text, _ ("Merged %s"), tile);
      else if (step->kind == TW_STEP_APPEAR)
        g_string_append_printf (text, _ ("New tile. %s"), place);
      else
        g_string_append (text, place);
    }
  g_string_append_printf (text, ". %s", progress);
  return g_string_free (text, FALSE);
}

static char *
speak_place (TwBoard *board, guint8 value)
{
  const TwGrid *grid = tw_board_get_grid (board);

  return tw_speak_cell (tw_board_get_game (board), tw_grid_get_size (grid),
                        (guint) tw_grid_find (grid, value), value);
}

char *
tw_speak_guidance (TwBoard *board, const TwGuidance *guidance)
{
  const TwGrid *grid = tw_board_get_grid (board);
  g_autofree char *tile = speak_place (board, guidance->goal.tile);
  g_autofree char *gap = speak_place (board, 0);
  g_autofree char *news =
      guidance->move >= 0 && guidance->remark != TW_REMARK_WARNING
          ? g_strdup_printf (_ ("Next move: tile %d, %s"),
                             grid->cells[tw_advice_get_cell (grid, guidance->move)],
                             tw_format_direction (guidance->move))
          : tw_guidance_format (guidance);

  return guidance->is_done ? g_steal_pointer (&news) : g_strjoin ("\n", news, tile, gap, NULL);
}
