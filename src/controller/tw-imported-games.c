#include "controller/tw-imported-games.h"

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

TwBoard *
tw_imported_games_adopt (TwOpenGames *open_games, TwSave *save)
{
  g_autoptr (TwBoard) board = NULL;
  g_autofree char *fingerprint = NULL;

  if (save->details.origin == TW_ORIGIN_DEALT)
    save->details.origin = TW_ORIGIN_FILE;
  save->details.sequence = 0;
  save->details.imported = TRUE;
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
