#include "play/tw-practice.h"

#include "library/tw-attempts.h"

TwPlay *
tw_practice_try (TwLibrary *library, TwPlay *main, TwBoard *board)
{
  TwPlay *play = tw_play_new_beside (main);

  tw_attempts_mark_standing_alike (tw_library_get_open_games (library), board);
  tw_play_set_board (play, board);
  return play;
}

static void
on_played (TwLibrary *library, TwPlay *play)
{
  tw_library_add (library, tw_play_get_board (play));
}

TwPlay *
tw_practice_begin (TwLibrary *library, TwPlay *main, TwBoard *source)
{
  g_autoptr (TwBoard) board = tw_board_new_for_practice (source);
  TwPlay *play = tw_practice_try (library, main, board);

  g_signal_connect_object (play, "played", G_CALLBACK (on_played), library, G_CONNECT_SWAPPED);
  return play;
}
