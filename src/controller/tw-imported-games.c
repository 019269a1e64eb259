#include "controller/tw-imported-games.h"

static gboolean
may_be_import_of (const TwSummary *summary, gpointer board)
{
  return summary->imported && !summary->checkpoint &&
         g_strcmp0 (summary->name, tw_board_get_details (board)->name) == 0 &&
         tw_grid_equal (&summary->position.grid, tw_board_get_grid (board));
}

static gboolean
is_same_game (TwBoard *a, TwBoard *b)
{
  return tw_history_equal (tw_board_get_history (a), tw_board_get_history (b)) &&
         tw_details_have_same_picture (tw_board_get_details (a), tw_board_get_details (b));
}

TwBoard *
tw_imported_games_adopt (TwOpenGames *open_games, TwSave *save)
{
  TwBoard *board;
  g_autoptr (GPtrArray) earlier = NULL;

  if (save->details.origin == TW_ORIGIN_DEALT)
    save->details.origin = TW_ORIGIN_FILE;
  save->details.sequence = 0;
  save->details.imported = TRUE;
  save->details.untouched = FALSE;
  save->details.checkpoint = FALSE;
  board = tw_save_to_board (save);

  /* Imported games are never pruned, so identical copies would pile up. */
  earlier = tw_open_games_search (open_games, may_be_import_of, board);
  for (guint i = 0; i < earlier->len; i++)
    if (is_same_game (g_ptr_array_index (earlier, i), board))
      g_set_object (&board, g_ptr_array_index (earlier, i));
  return board;
}
