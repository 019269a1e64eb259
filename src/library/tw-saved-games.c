#include "library/tw-saved-games.h"

#include "formats/tw-import.h"
#include "rules/tw-clock.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"
#include "rules/tw-puzzle-rules.h"

#include <glib/gi18n.h>

TwBoard *
tw_saved_games_find (TwLibrary *library, const char *id, GError **error)
{
  GError *fault = NULL;
  TwBoard *board = tw_open_games_open (tw_library_get_open_games (library), id, &fault);

  if (fault != NULL)
    g_propagate_error (error, fault);
  else if (board == NULL)
    tw_refuse (error, _ ("That game is no longer there"));
  return board;
}

/* The copy shares its original's place in the records, but must earn what it adds there. */
static void
show_copy (TwLibrary *library, TwBoard *checkpoint)
{
  g_autoptr (TwSave) save = tw_save_new_for_board (checkpoint);
  TwDetails *details = &save->details;
  g_autoptr (TwBoard) copy = NULL;

  g_free (details->source);
  details->source = g_steal_pointer (&details->name);
  details->earnings = (TwEarnings){ 0 };
  details->sequence = 0;
  details->checkpoint = FALSE;
  /* Its first moves are still someone else's. */
  if (tw_details_came_with_moves (details) && !tw_origin_is_replay (details->origin))
    details->origin = TW_ORIGIN_FILE;
  details->imported = FALSE;
  details->untouched = TRUE;
  details->marks |= TW_MARK_CHECKPOINT;
  copy = tw_save_to_board (save);
  tw_library_show (library, copy);
}

gboolean
tw_saved_games_resume (TwLibrary *library, const char *id, GError **error)
{
  TwBoard *board = tw_saved_games_find (library, id, error);

  if (board == NULL)
    return FALSE;

  if (tw_board_get_details (board)->checkpoint)
    show_copy (library, board);
  else
    tw_library_show (library, board);
  return TRUE;
}

void
tw_saved_games_add_checkpoint (TwLibrary *library, const char *name)
{
  g_autoptr (TwSave) save = tw_save_new_for_board (tw_library_get_board (library));
  g_autoptr (TwBoard) checkpoint = NULL;

  save->details.checkpoint = TRUE;
  save->details.sequence = 0;
  save->details.earnings = (TwEarnings){ 0 };
  save->details.untouched = FALSE;
  save->details.played = tw_clock_get_date ();
  checkpoint = tw_save_to_board (save);
  tw_board_set_name (checkpoint, name);
  tw_library_add (library, checkpoint);
}

char *
tw_saved_games_suggest_name (TwBoard *board)
{
  const guint moves = tw_board_get_position (board)->moves;

  /* Translators: the name offered for a checkpoint. */
  return g_strdup_printf (ngettext ("After %u move", "After %u moves", moves), moves);
}

/* Of all that a player would tell two games apart by. */
static char *
compute_fingerprint (TwBoard *board)
{
  const TwDetails *details = tw_board_get_details (board);
  const TwSave essence = { (TwHistory *) tw_board_get_history (board),
                           { .name = details->name, .picture = details->picture } };
  g_autofree char *text = tw_save_to_text (&essence);

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);
}

/* Returns a saved game, borrowed. */
static TwBoard *
adopt (TwOpenGames *open_games, TwSave *save)
{
  g_autoptr (TwBoard) board = NULL;
  g_autofree char *fingerprint = NULL;

  if (save->details.origin == TW_ORIGIN_DEALT)
    save->details.origin = TW_ORIGIN_FILE;
  save->details.sequence = 0;
  save->details.imported = TRUE;
  save->details.claimed = FALSE;
  save->details.untouched = FALSE;
  save->details.checkpoint = FALSE;
  board = tw_save_to_board (save);
  fingerprint = compute_fingerprint (board);

  /* Copies are named after the file's content, which finds them without a search. */
  for (guint number = 1;; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s-%u", fingerprint, number);
      TwBoard *earlier = tw_open_games_open (open_games, id, NULL);
      g_autofree char *found = earlier != NULL ? compute_fingerprint (earlier) : NULL;

      if (g_strcmp0 (found, fingerprint) == 0)
        return earlier;
      if (tw_open_games_is_id_free (open_games, id))
        {
          tw_open_games_add (open_games, board, id);
          return board;
        }
    }
}

void
tw_saved_games_import (TwLibrary *library, TwSave *save)
{
  TwBoard *board = adopt (tw_library_get_open_games (library), save);

  tw_library_add (library, board);
  tw_library_show (library, board);
}

gboolean
tw_saved_games_open_file (TwLibrary *library, const char *path, GError **error)
{
  g_autoptr (TwSave) save = tw_import_file (path, error);

  if (save != NULL)
    tw_saved_games_import (library, save);
  return save != NULL;
}

gboolean
tw_saved_games_paste (TwLibrary *library, const char *text, GError **error)
{
  const TwGame *on_screen = tw_board_get_game (tw_library_get_board (library));
  const TwSize size =
      tw_settings_get_options (tw_library_get_settings (library), &tw_puzzle_game).size;
  g_autoptr (TwSave) save = NULL;
  TwGrid grid;
  const TwGame *game = tw_import_read_pasted (text, on_screen, size, &grid, &save, error);

  if (game != NULL && save == NULL)
    grid.arrangement = tw_game_get_arrangement (
        game, tw_settings_get_options (tw_library_get_settings (library), game).variant);
  if (game == NULL || (save == NULL && !tw_game_check_start (game, &grid, error)))
    return FALSE;

  if (save != NULL)
    tw_saved_games_import (library, save);
  else
    tw_library_start_from_grid (library, game, &grid, tw_library_make_seed ());
  return TRUE;
}
