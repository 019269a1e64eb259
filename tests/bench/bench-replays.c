#include "library/tw-saved-games.h"
#include "tw-test-replays.h"
#include "tw-test-session.h"

/* How long it takes until a pasted game is on the board. */

static void
measure (const char *form, char *(*write) (const TwHistory *game), TwSize size, guint n_moves)
{
  g_autoptr (TwSession) session = tw_session_launch ("");
  g_autoptr (TwHistory) game = tw_test_make_game (&tw_2048_game, size, 10, 1, n_moves);
  g_autofree char *text = write (game);
  g_autoptr (GError) error = NULL;
  const gint64 start = g_get_monotonic_time ();

  tw_saved_games_paste (session->library, text, &error);
  g_print ("%s, %u moves: %.0f ms\n", form, tw_history_get_length (game),
           (double) (g_get_monotonic_time () - start) / 1000);
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  /* Random play lasts long enough on no smaller board. */
  const TwSize size = { 8, 8 };

  tw_test_init (&argc, &argv);
  tw_test_start_afresh ();
  measure ("2048verse", tw_test_write_verse, size, 60000);
  measure ("2048verse", tw_test_write_verse, size, 600000);
  measure ("log", tw_test_write_log, size, 60000);
  return 0;
}
