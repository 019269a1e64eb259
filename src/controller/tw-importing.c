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

static void
tell_unless_missing (TwController *controller, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    tw_controller_tell (controller, error->message);
}

static gboolean
import_scores (TwController *controller, const char *folder, guint8 side)
{
  const TwKind kind = tw_import_get_scores_kind (side);
  g_autofree char *path = tw_import_get_scores_path (folder, side);
  g_autoptr (GError) error = NULL;
  /* Each line ends in a player's name, in whatever encoding their system had. */
  g_autofree char *text = tw_text_read (path, TW_TEXT_LOSSY, &error);
  g_autoptr (GArray) results = text != NULL ? tw_import_parse_scores (text, &error, &error) : NULL;

  tw_prefix_error_with_file (&error, path);
  tell_unless_missing (controller, error);
  if (results == NULL || results->len == 0)
    return FALSE;

  tw_recorder_import (tw_controller_get_recorder (controller), &kind, results);
  return TRUE;
}

gboolean
tw_importing_take_gnome_2048 (TwController *controller, const char *folder)
{
  g_autofree char *game_path = tw_import_get_game_path (folder);
  g_autoptr (GError) error = NULL;
  gboolean imported = tw_controller_open_file (controller, game_path, &error);

  tell_unless_missing (controller, error);
  for (guint8 side = TW_IMPORT_MIN_SIDE; side <= TW_IMPORT_MAX_SIDE; side++)
    imported |= import_scores (controller, folder, side);
  return imported;
}
