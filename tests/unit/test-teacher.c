/* Teach Me on a TwPlay, at each level of help. */

#include "coach/puzzle/tw-tutor-text.h"
#include "play/tw-practice.h"
#include "tw-test-session.h"

#define FIRST_ROW_DONE "1 2 3/5 0 7/8 6 4"
#define SHUFFLED "7 11 6 5/15 14 0 8/9 3 1 12/2 10 13 4"

static TwPlay *
make_play (TwFixture *fixture, const char *grid)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_puzzle_game, grid);

  return tw_practice_try (fixture->session->library,
                          tw_controller_get_play (fixture->session->controller), board);
}

static TwPlay *
teach (TwFixture *fixture, const char *grid, TwHelp help)
{
  TwPlay *play = make_play (fixture, grid);

  tw_settings_set_value (tw_play_get_settings (play), TW_VALUE_TUTOR_HELP, help);
  tw_play_set_teaching (play, TRUE);
  return play;
}

static void
assert_says (TwPlay *play, const char *expected)
{
  g_autofree char *text = tw_guidance_format (tw_play_get_guidance (play));

  g_assert_cmpstr (text, ==, expected);
}

static void
make_tutors_move (TwPlay *play)
{
  g_assert_true (tw_play_move (play, (TwMove){ tw_play_get_guidance (play)->goal.route[0], 1 }));
}

static void
make_shown_move (TwPlay *play)
{
  tw_play_ask_for_hint (play);
  g_assert_false (tw_play_is_thinking (play));
  g_assert_cmpint (tw_play_get_guidance (play)->help, ==, TW_HELP_ROUTE);
  make_tutors_move (play);
}

static void
test_solve_is_hinted (TwFixture *fixture, gconstpointer unused)
{
  TwPlay *play = tw_controller_get_play (fixture->session->controller);

  tw_play_set_teaching (play, TRUE);
  g_assert_null (tw_play_get_guidance (play));
  g_assert_cmpuint (tw_board_get_details (tw_play_get_board (play))->marks, ==, 0);

  g_assert_true (tw_session_request (fixture->session, "--game puzzle --size 3", NULL));
  tw_play_set_teaching (play, TRUE);
  while (tw_play_get_teaching (play))
    make_shown_move (play);
  g_assert_cmpint (tw_board_get_status (tw_play_get_board (play)), ==, TW_STATUS_SOLVED);
  g_assert_cmpuint (tw_session_get_result (fixture->session, 0)->marks, ==, TW_MARK_HINT);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
}

static void
test_one_coach_at_a_time (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) play = make_play (fixture, FIRST_ROW_DONE);
  g_autoptr (TwBoard) other = tw_test_board_new (&tw_puzzle_game, "1 2/0 3");

  tw_play_set_autoplaying (play, TRUE);
  tw_play_set_teaching (play, TRUE);
  g_assert_false (tw_play_get_autoplaying (play));
  tw_play_set_hints_on (play, TRUE);
  g_assert_false (tw_play_get_teaching (play));
  tw_play_set_teaching (play, TRUE);
  g_assert_false (tw_play_get_hints_on (play));
  tw_play_set_autoplaying (play, TRUE);
  g_assert_false (tw_play_get_teaching (play));
  tw_play_set_teaching (play, TRUE);
  tw_play_set_board (play, other);
  g_assert_false (tw_play_get_teaching (play));
}

static void
test_warning (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) play = teach (fixture, FIRST_ROW_DONE, TW_HELP_GOAL);
  TwBoard *board = tw_play_get_board (play);

  g_assert_false (tw_play_move (play, (TwMove){ TW_DIRECTION_DOWN, 1 }));
  assert_says (play, "That would break row 1, which is finished. Repeat the move if you mean it.");
  tw_assert_board (board, FIRST_ROW_DONE);

  /* A warning is for one position, and a push is caught by its far end. */
  g_assert_true (tw_play_move (play, (TwMove){ TW_DIRECTION_UP, 1 }));
  g_assert_false (tw_play_move (play, (TwMove){ TW_DIRECTION_DOWN, 2 }));
  g_assert_true (tw_play_move (play, (TwMove){ TW_DIRECTION_DOWN, 2 }));
  assert_says (play, "Now slide 2 into the gap.");

  tw_board_undo (board);
  assert_says (play, "Row 1 is finished. Park 4 where 7 belongs.");
}

/* Some people end a row by shifting its first tiles aside. */
static void
test_own_way_counts (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) play = teach (fixture, "1 2 4/0 5 3/7 8 6", TW_HELP_GOAL);
  const char *moves = "DLLURDRU";
  TwMove move;

  while (tw_move_read (&moves, &move))
    g_assert_true (tw_play_move (play, move));
  assert_says (play, "Row 1 is finished. Now slide 4 into the gap.");
}

static void
test_full_help_says_why (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) leaving = teach (fixture, "1 2 5/4 0 6/7 8 3", TW_HELP_ROUTE);
  g_autoptr (TwPlay) stuck = teach (fixture, "1 3 2/4 0 6/7 8 5", TW_HELP_ROUTE);

  assert_says (
      leaving,
      "2 is home, but has to leave: 3 could not get in beside it. Park 2 where 3 belongs.");
  assert_says (stuck, "2 and 3 are in each other’s places, and there is no room to swap them. "
                      "First take 3 away, to row 3.");
}

static void
test_hint_lasts_for_one_step (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) play = teach (fixture, SHUFFLED, TW_HELP_GOAL);

  assert_says (play, "Bring 1 home, to row 1, column 1.");
  tw_play_ask_for_hint (play);
  while (tw_board_get_grid (tw_play_get_board (play))->cells[0] != 1)
    {
      g_assert_cmpint (tw_play_get_guidance (play)->help, ==, TW_HELP_ROUTE);
      make_tutors_move (play);
    }
  assert_says (play, "Bring 2 home, to row 1, column 2.");

  tw_settings_set_value (tw_play_get_settings (play), TW_VALUE_TUTOR_HELP, TW_HELP_STUCK);
  tw_test_wait_until (!tw_guidance_is_shown (tw_play_get_guidance (play)));
}

static void
test_silent_while_the_player_gets_on (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) play = teach (fixture, SHUFFLED, TW_HELP_STUCK);

  assert_says (play, "Go ahead. The tutor speaks up if you get stuck.");
  while (tw_play_get_teaching (play))
    {
      g_assert_false (tw_guidance_is_shown (tw_play_get_guidance (play)));
      make_tutors_move (play);
    }
  g_assert_true (tw_board_has_ended (tw_play_get_board (play)));
}

static void
test_speaks_up_when_stuck (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) play = teach (fixture, SHUFFLED, TW_HELP_STUCK);
  guint n_moves = 0;

  for (; !tw_guidance_is_shown (tw_play_get_guidance (play)); n_moves++)
    {
      g_assert_cmpuint (n_moves, <, 100);
      tw_play_move (play, (TwMove){ n_moves % 2 == 0 ? TW_DIRECTION_DOWN : TW_DIRECTION_UP, 1 });
    }
  g_assert_cmpuint (n_moves, >, 20);

  while (tw_play_get_guidance (play)->goal.stage == 0)
    {
      g_assert_cmpint (tw_play_get_guidance (play)->help, ==, TW_HELP_ROUTE);
      make_tutors_move (play);
    }
  g_assert_false (tw_guidance_is_shown (tw_play_get_guidance (play)));
}

static void
test_silent_tutor_holds_nothing_back (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) play = teach (fixture, FIRST_ROW_DONE, TW_HELP_STUCK);

  g_assert_true (tw_play_move (play, (TwMove){ TW_DIRECTION_DOWN, 1 }));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_fixture_add_test ("/teacher/solve-is-hinted", test_solve_is_hinted);
  tw_fixture_add_test ("/teacher/one-coach-at-a-time", test_one_coach_at_a_time);
  tw_fixture_add_test ("/teacher/warning", test_warning);
  tw_fixture_add_test ("/teacher/own-way-counts", test_own_way_counts);
  tw_fixture_add_test ("/teacher/full-help-says-why", test_full_help_says_why);
  tw_fixture_add_test ("/teacher/hint-lasts-for-one-step", test_hint_lasts_for_one_step);
  tw_fixture_add_test ("/teacher/silent-while-the-player-gets-on",
                       test_silent_while_the_player_gets_on);
  tw_fixture_add_test ("/teacher/speaks-up-when-stuck", test_speaks_up_when_stuck);
  tw_fixture_add_test ("/teacher/silent-tutor-holds-nothing-back",
                       test_silent_tutor_holds_nothing_back);
  return g_test_run ();
}
