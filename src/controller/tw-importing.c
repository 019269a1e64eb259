#include "controller/tw-importing.h"

#include "model/tw-solve-text.h"
#include "rules/tw-board-reader.h"
#include "rules/tw-puzzle-rules.h"
#include "store/tw-import.h"
#include "store/tw-text.h"

#include <string.h>

/* A browser's console shows the web game's state between quotation marks. */
static char *
unquote (const char *text)
{
  char *copy = g_strstrip (g_strdup (text + strspn (text, TW_BYTE_ORDER_MARK " \t\r\n'")));

  if (g_str_has_suffix (copy, "'"))
    copy[strlen (copy) - 1] = '\0';
  return copy;
}

static const TwGame *
read_board_or_game (const char *text, const TwGame *likely, TwGrid *grid, TwSave **save,
                    GError **error)
{
  g_autoptr (GError) board_fault = NULL;
  g_autoptr (GError) game_fault = NULL;
  const TwGame *game = tw_grid_read_any (likely, text, grid, &board_fault);
  g_autofree char *unquoted = NULL;

  if (game != NULL)
    return game;
  if (strlen (text) > TW_MAX_FILE_SIZE)
    {
      g_propagate_error (error, g_steal_pointer (&board_fault));
      return NULL;
    }

  unquoted = unquote (text);
  *save = tw_import_parse (unquoted, &game_fault);
  if (*save == NULL)
    {
      const gboolean is_json = *unquoted == '{' && strchr (unquoted, ':') != NULL;

      g_propagate_error (error, g_error_copy (is_json ? game_fault : board_fault));
      return NULL;
    }

  *grid = tw_history_get_position ((*save)->history)->grid;
  return tw_history_get_game ((*save)->history);
}

const TwGame *
tw_importing_read (const char *text, const TwGame *likely, TwSize puzzle_size, TwGrid *grid,
                   TwSave **save, GError **error)
{
  g_autoptr (GError) solve_fault = NULL;
  const TwGame *game;

  if (g_str_has_prefix (text, TW_BYTE_ORDER_MARK))
    text += strlen (TW_BYTE_ORDER_MARK);

  *save = NULL;
  if (tw_solve_text_recognise (text) && tw_solve_text_read (text, puzzle_size, grid, &solve_fault))
    return &tw_puzzle_game;

  /* A board may have a last line that only looks like moves. */
  game = read_board_or_game (text, likely, grid, save, solve_fault == NULL ? error : NULL);
  if (game == NULL && solve_fault != NULL)
    g_propagate_error (error, g_steal_pointer (&solve_fault));
  return game;
}

gboolean
tw_importing_paste (TwController *controller, const char *text, GError **error)
{
  const TwGame *on_screen = tw_board_get_game (tw_controller_get_board (controller));
  const TwSize size =
      tw_settings_get_options (tw_controller_get_settings (controller), &tw_puzzle_game).size;
  g_autoptr (TwSave) save = NULL;
  TwGrid grid;
  const TwGame *game = tw_importing_read (text, on_screen, size, &grid, &save, error);

  if (game == NULL || (save == NULL && !tw_game_check_start (game, &grid, error)))
    return FALSE;

  if (save != NULL)
    tw_controller_show_import (controller, save);
  else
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
  g_autoptr (GBytes) bytes = tw_file_read (path, TW_MAX_FILE_SIZE, &error);
  /* Each line ends in a player's name, in whatever encoding their system had. */
  g_autofree char *text =
      bytes != NULL && g_bytes_get_size (bytes) > 0
          ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes))
          : NULL;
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
