#include "controller/tw-importing.h"

#include "rules/tw-notation.h"
#include "store/tw-import.h"
#include "store/tw-text.h"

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
tw_importing_paste (TwController *controller, const char *text, GError **error)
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
tw_importing_take_gnome_2048 (TwController *controller, const char *folder)
{
  g_autofree char *game_path = tw_import_get_game_path (folder);
  GError *error = NULL;
  gboolean imported = tw_controller_open_file (controller, game_path, &error);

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
