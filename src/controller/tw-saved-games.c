#include "controller/tw-saved-games.h"

#include "rules/tw-clock.h"
#include "rules/tw-error.h"
#include "rules/tw-format.h"

#include <glib/gi18n.h>

TwBoard *
tw_saved_games_find (TwController *controller, const char *id, GError **error)
{
  GError *fault = NULL;
  TwBoard *board = tw_open_games_open (tw_controller_get_open_games (controller), id, &fault);

  if (fault != NULL)
    g_propagate_error (error, fault);
  else if (board == NULL)
    tw_refuse (error, _ ("That game is no longer there"));
  return board;
}

/* The copy shares its original's place in the records, but must earn what it adds there. */
static void
show_copy (TwController *controller, TwBoard *checkpoint)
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
  if (details->imported && details->origin != TW_ORIGIN_OTHER_PROGRAM)
    details->origin = TW_ORIGIN_FILE;
  details->imported = FALSE;
  details->untouched = TRUE;
  details->marks |= TW_MARK_CHECKPOINT;
  copy = tw_save_to_board (save);
  tw_controller_show (controller, copy);
}

gboolean
tw_saved_games_resume (TwController *controller, const char *id, GError **error)
{
  TwBoard *board = tw_saved_games_find (controller, id, error);

  if (board == NULL)
    return FALSE;

  if (tw_board_get_details (board)->checkpoint)
    show_copy (controller, board);
  else
    tw_controller_show (controller, board);
  return TRUE;
}

void
tw_saved_games_add_checkpoint (TwController *controller, const char *name)
{
  g_autoptr (TwSave) save = tw_save_new_for_board (tw_controller_get_board (controller));
  g_autoptr (TwBoard) checkpoint = NULL;

  save->details.checkpoint = TRUE;
  save->details.sequence = 0;
  save->details.earnings = (TwEarnings){ 0 };
  save->details.untouched = FALSE;
  save->details.played = tw_clock_get_date ();
  checkpoint = tw_save_to_board (save);
  tw_board_set_name (checkpoint, name);
  tw_controller_add (controller, checkpoint);
}

char *
tw_saved_games_suggest_name (TwBoard *board)
{
  const guint moves = tw_board_get_position (board)->moves;

  /* Translators: the name offered for a checkpoint. */
  return g_strdup_printf (ngettext ("After %u move", "After %u moves", moves), moves);
}

void
tw_saved_games_delete (TwController *controller, const char *const *ids)
{
  TwOpenGames *open_games = tw_controller_get_open_games (controller);
  /* Of many, all have ended, and so are in the records already. */
  TwBoard *only =
      ids[0] != NULL && ids[1] == NULL ? tw_open_games_open (open_games, ids[0], NULL) : NULL;

  if (g_strv_contains (ids, tw_controller_get_game_id (controller)))
    tw_controller_new_game (controller);
  else if (only != NULL)
    tw_recorder_note_leaving (tw_controller_get_recorder (controller), only);
  tw_open_games_delete (open_games, ids);
}
