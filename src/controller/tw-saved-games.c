#include "controller/tw-saved-games.h"

#include "rules/tw-error.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

TwBoard *
tw_saved_games_find (TwController *controller, const char *id, GError **error)
{
  GError *fault = NULL;
  TwBoard *board = tw_open_games_open (tw_controller_get_open_games (controller), id, &fault);

  tw_controller_tell_notices (controller);
  if (fault != NULL)
    g_propagate_error (error, fault);
  else if (board == NULL)
    tw_refuse (error, _ ("That game is no longer there"));
  return board;
}

void
tw_saved_games_branch (TwController *controller, TwBoard *board, TwMarks marks)
{
  g_autoptr (TwSave) save = tw_save_new_for_board (board);
  g_autoptr (TwBoard) copy = NULL;

  /* It shares the original's record, but must earn what it adds to it. */
  save->details.result = (TwResult){ 0 };
  g_strlcpy (save->details.result.id, tw_board_get_details (board)->result.id, TW_ID_SIZE);
  g_clear_pointer (&save->details.name, g_free);
  save->details.checkpoint = FALSE;
  save->details.imported = FALSE;
  save->details.untouched = TRUE;
  save->details.marks |= marks;
  copy = tw_save_to_board (save);
  tw_controller_show (controller, copy);
}

static void
show_or_branch (TwController *controller, TwBoard *board)
{
  if (tw_board_get_details (board)->checkpoint)
    tw_saved_games_branch (controller, board, TW_MARK_UNDO);
  else
    tw_controller_show (controller, board);
}

gboolean
tw_saved_games_resume (TwController *controller, const char *id, GError **error)
{
  TwBoard *board = tw_saved_games_find (controller, id, error);

  if (board != NULL)
    show_or_branch (controller, board);
  return board != NULL;
}

void
tw_saved_games_add_checkpoint (TwController *controller, const char *name)
{
  g_autoptr (TwSave) save = tw_save_new_for_board (tw_controller_get_board (controller));
  g_autoptr (TwBoard) checkpoint = NULL;

  save->details.checkpoint = TRUE;
  save->details.untouched = FALSE;
  save->details.played = g_get_real_time () / G_TIME_SPAN_MILLISECOND;
  checkpoint = tw_save_to_board (save);
  tw_board_set_name (checkpoint, name);
  tw_open_games_add (tw_controller_get_open_games (controller), checkpoint);
}

char *
tw_saved_games_suggest_name (TwBoard *board)
{
  g_autofree char *size = tw_format_size (tw_board_get_options (board)->size);
  g_autofree char *moves = tw_format_moves (tw_board_get_position (board)->moves);

  /* Translators: the name offered for a checkpoint, as in “2048 4×4 at 312 moves”. */
  return g_strdup_printf (_ ("%s %s at %s"), _ (tw_board_get_game (board)->title), size, moves);
}

TwBoard *
tw_saved_games_delete (TwController *controller, const char *id, GError **error)
{
  TwBoard *board = tw_saved_games_find (controller, id, error);
  TwOpenGames *open_games = tw_controller_get_open_games (controller);
  g_autoptr (TwSave) save = NULL;

  if (board == NULL)
    return NULL;

  if (board == tw_controller_get_board (controller))
    g_free (tw_controller_new_game (controller));
  save = tw_save_new_for_board (board);
  if (tw_open_games_get_id (open_games, board) != NULL)
    tw_open_games_remove (open_games, board);
  return tw_save_to_board (save);
}
