#include "controller/tw-saved-games.h"

#include "rules/tw-error.h"
#include "rules/tw-format.h"
#include "rules/tw-notation.h"
#include "store/tw-import.h"
#include "store/tw-text.h"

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

static TwBoard *
import_board (const char *path, GError **error)
{
  g_autoptr (TwSave) save = tw_import_file (path, error);

  if (save == NULL)
    return NULL;

  /* The file can be opened again and again, which is as good as undo. */
  if (save->details.origin == TW_ORIGIN_DEALT)
    save->details.marks |= TW_MARK_UNDO;
  save->details.imported = TRUE;
  save->details.untouched = FALSE;
  save->details.checkpoint = FALSE;
  return tw_save_to_board (save);
}

gboolean
tw_saved_games_open_file (TwController *controller, const char *path, GError **error)
{
  g_autoptr (TwBoard) board = import_board (path, error);
  TwBoard *earlier;

  if (board == NULL)
    return FALSE;

  /* Imported games are never pruned, so identical copies would pile up. */
  earlier = tw_open_games_find_import (tw_controller_get_open_games (controller), board);
  tw_controller_show (controller, earlier != NULL ? earlier : board);
  return TRUE;
}

/* A board that no game accepts goes to the one that can best say why. */
static const TwGame *
choose_game_for (const char *text, const TwGame *on_screen)
{
  TwGrid grid;

  for (guint i = 0; i < TW_N_GAMES; i++)
    {
      const TwGame *game = tw_game_get ((on_screen->id + i) % TW_N_GAMES);

      if (tw_grid_parse_cells (game, text, &grid, NULL) &&
          (game->validate (&grid, NULL) || (game->recognise != NULL && game->recognise (&grid))))
        return game;
    }
  return on_screen;
}

gboolean
tw_saved_games_paste (TwController *controller, const char *text, GError **error)
{
  const TwGame *game =
      choose_game_for (text, tw_board_get_game (tw_controller_get_board (controller)));
  TwGrid grid;

  if (!tw_grid_parse_start (game, text, &grid, error))
    return FALSE;

  tw_controller_start_from_grid (controller, game, &grid, tw_controller_make_seed ());
  return TRUE;
}

static gboolean
import_scores (TwController *controller, const char *path, guint8 side, GError **error)
{
  const TwKind kind = tw_import_get_scores_kind (side);
  g_autofree char *text = tw_text_read (path, error);
  g_autoptr (GArray) results = text != NULL ? tw_import_parse_scores (text, error) : NULL;

  if (results == NULL)
    tw_prefix_error_with_file (error, path);
  if (results == NULL || results->len == 0)
    return FALSE;

  tw_recorder_add_results (tw_controller_get_recorder (controller), &kind,
                           (const TwResult *) (gpointer) results->data, results->len);
  return TRUE;
}

static void
note_unless_missing (TwController *controller, GError **error)
{
  if (*error != NULL && !g_error_matches (*error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    tw_folder_add_notice (tw_controller_get_folder (controller), "%s", (*error)->message);
  g_clear_error (error);
}

gboolean
tw_saved_games_import_gnome (TwController *controller, const char *folder)
{
  g_autofree char *game_path = tw_import_get_game_path (folder);
  GError *error = NULL;
  gboolean imported = tw_saved_games_open_file (controller, game_path, &error);

  note_unless_missing (controller, &error);
  for (guint8 side = TW_IMPORT_MIN_SIDE; side <= TW_IMPORT_MAX_SIDE; side++)
    {
      g_autofree char *path = tw_import_get_scores_path (folder, side);

      imported |= import_scores (controller, path, side, &error);
      note_unless_missing (controller, &error);
    }
  tw_controller_tell_notices (controller);
  return imported;
}
