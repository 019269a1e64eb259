/* How long a player waits for the coach, by the wall clock, and what it adds to memory. */

#include "tw-test-session.h"

#define N_HINTS 200
#define N_MOVES 2000

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static double
time_hint (TwPlay *play)
{
  const gint64 start = g_get_monotonic_time ();

  tw_play_ask_for_hint (play);
  tw_test_wait_until (tw_play_get_hint (play) != NULL);
  return milliseconds_since (start);
}

static void
measure_2048 (guint side)
{
  g_autofree char *arguments = g_strdup_printf ("--size %u --seed 1", side);
  g_autoptr (TwSession) session = tw_session_launch (arguments);
  TwPlay *play = tw_controller_get_play (session->controller);
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  TwBoard *board = tw_session_get_board (session);
  const TwKind kind = tw_board_get_kind (board);
  const double first = time_hint (play);
  double slowest = 0;

  for (guint made = 0; made < N_MOVES && tw_board_get_status (board) != TW_STATUS_OVER; made++)
    {
      TwPosition position = *tw_board_get_position (board);

      if (made % (N_MOVES / N_HINTS) == 0)
        {
          const double time = time_hint (play);

          slowest = MAX (slowest, time);
        }
      tw_coach_play (tw_play_get_coach (play), &kind, &position, (TwEffort){ .depth = 3 }, NULL,
                     moves);
      tw_board_play_for_coach (board, &moves->data[made], 1);
    }

  g_print ("2048 %ux%u: first hint %.0f ms, slowest later one %.0f ms\n", side, side, first,
           slowest);
}

static void
measure_puzzle (guint side)
{
  g_autofree char *arguments = g_strdup_printf ("--game puzzle --size %u --seed 1", side);
  g_autoptr (TwSession) session = tw_session_launch (arguments);
  TwPlay *play = tw_controller_get_play (session->controller);

  g_print ("puzzle %ux%u: first hint, with no tables, %.0f ms\n", side, side, time_hint (play));
}

int
main (int argc, char **argv)
{
  double before;

  tw_test_init (&argc, &argv);
  tw_test_start_afresh ();
  tw_session_quit (tw_session_launch (""));
  before = tw_test_get_peak_memory ();

  for (guint side = 3; side <= 8; side++)
    measure_2048 (side);
  g_print ("2048: peak memory grew by %.0f MiB\n", tw_test_get_peak_memory () - before);

  for (guint side = 3; side <= 10; side++)
    measure_puzzle (side);
  return 0;
}
