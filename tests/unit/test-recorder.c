/* What counts in the records, as a player meets it. */

#include "tw-test-session.h"

#define STATE "tilewise/state.json"
#define SMALL_PUZZLE "--game puzzle --size 3"

static void
request (TwSession *session, const char *arguments)
{
  g_assert_true (tw_session_request (session, arguments, NULL));
}

static void
resume (TwSession *session, const char *id)
{
  g_assert_true (tw_saved_games_resume (session->library, id, NULL));
}

static void
assert_only_result (TwSession *session, TwResult expected)
{
  const TwResult *result = tw_session_get_result (session, 0);

  g_assert_cmpuint (tw_session_count_results (session), ==, 1);
  g_assert_cmpuint (result->score, ==, expected.score);
  g_assert_cmpuint (result->moves, ==, expected.moves);
  g_assert_cmpint (result->date, ==, expected.date);
  g_assert_cmpint (result->marks, ==, TW_MARK_NONE);
}

static TwResult
finish (TwSession *session)
{
  tw_session_play (session, G_MAXUINT);
  return tw_board_get_result (tw_session_get_board (session));
}

static TwStanding
get_standing (TwSession *session)
{
  tw_session_get_records (session);
  return tw_recorder_get_standing (tw_controller_get_recorder (session->controller),
                                   tw_session_get_board (session));
}

static void
test_best (TwFixture *fixture, gconstpointer unused)
{
  const guint64 score = tw_session_play (fixture->session, 30).score;

  g_assert_cmpuint (score, >, 0);
  while (tw_board_undo (tw_session_get_board (fixture->session)))
    g_assert_cmpuint (tw_session_get_best (fixture->session), ==, score);

  g_settings_set_int (fixture->outside, "target-value", 64);
  g_settings_set_int (fixture->outside, "four-chance", 50);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, score);
  tw_session_new_game (fixture->session);
  g_assert_cmpuint (tw_session_get_records (fixture->session)->kind.options.variant, ==, 50);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
}

static void
test_undo_after_the_end (TwFixture *fixture, gconstpointer unused)
{
  const TwResult earned = finish (fixture->session);

  g_assert_cmpint (get_standing (fixture->session), ==, TW_STANDING_BEST);
  tw_test_shift_clock (3);
  tw_board_undo (tw_session_get_board (fixture->session));
  tw_session_relaunch (&fixture->session, "");
  assert_only_result (fixture->session, earned);

  tw_board_redo (tw_session_get_board (fixture->session));
  tw_session_new_game (fixture->session);
  assert_only_result (fixture->session, earned);
}

static void
test_going_further_with_undo (TwFixture *fixture, gconstpointer unused)
{
  const guint64 unaided = tw_session_play (fixture->session, 20).score;
  guint64 aided;

  tw_board_undo (tw_session_get_board (fixture->session));
  aided = finish (fixture->session).score;
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 2);
  g_assert_cmpuint (tw_session_get_result (fixture->session, 0)->score, ==, unaided);
  g_assert_cmpint (tw_session_get_result (fixture->session, 0)->marks, ==, TW_MARK_NONE);
  g_assert_cmpuint (tw_session_get_result (fixture->session, 1)->score, ==, aided);
  g_assert_cmpint (tw_session_get_result (fixture->session, 1)->marks, ==, TW_MARK_UNDO);
}

static void
test_kept_practice (TwFixture *fixture, gconstpointer unused)
{
  TwBoard *board = tw_session_get_board (fixture->session);
  g_autoptr (TwBoard) practice = NULL;
  TwResult earned;

  tw_session_play (fixture->session, 20);
  earned = tw_board_get_result (board);
  practice = tw_board_new_for_practice (board);
  tw_library_show (fixture->session->library, practice);
  g_assert_cmpuint (finish (fixture->session).score, >, earned.score);
  assert_only_result (fixture->session, earned);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, earned.score);
}

static void
test_games_that_never_count (TwFixture *fixture, gconstpointer unused)
{
  static const char *const requests[] = {
    "--seed 1", "--board '2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0'", "saved", "theirs.json", "old.json",
  };
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 5);
  g_autofree char *sample = tw_test_get_sample ("version-1/games/classic.json");
  g_autofree char *old = tw_test_read (sample);
  g_autoptr (TwSave) save = NULL;
  g_autofree char *theirs = NULL;

  tw_test_play_on (board, G_MAXUINT);
  save = tw_save_new_for_board (board);
  save->details.earnings.unaided = tw_board_get_result (board);
  theirs = tw_save_to_text (save);
  tw_test_write ("theirs.json", theirs);
  tw_test_write ("old.json", old);
  tw_test_write ("saved", "4 4\n2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n500\n");
  for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_autofree char *checkpoint = NULL;

      request (fixture->session, requests[i]);
      checkpoint = tw_session_add_checkpoint (fixture->session, "Copy");
      finish (fixture->session);
      g_assert_cmpint (get_standing (fixture->session), ==, TW_STANDING_NONE);
      resume (fixture->session, checkpoint);
      finish (fixture->session);
      tw_session_new_game (fixture->session);
      g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
      g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 0);
    }
}

static void
test_autoplay_freezes_the_result (TwFixture *fixture, gconstpointer unused)
{
  TwBoard *board = tw_session_get_board (fixture->session);
  TwResult earned;

  tw_session_play (fixture->session, 20);
  earned = tw_board_get_result (board);
  for (guint8 direction = 0; !tw_board_play_for_coach (board, &direction, 1); direction++)
    continue;

  /* The player takes over again, and still adds nothing. */
  g_assert_cmpuint (finish (fixture->session).score, >, earned.score);
  assert_only_result (fixture->session, earned);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, earned.score);
}

static void
test_game_enters_when_it_is_won_ends_or_is_left (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *id = tw_session_dup_id (fixture->session);
  TwPosition left;

  g_settings_set_int (fixture->outside, "target-value", 32);
  tw_session_play (fixture->session, 3);
  tw_library_show_next_game (fixture->session->library);
  tw_session_relaunch (&fixture->session, "--game 2048");
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 0);

  while (tw_board_get_status (tw_session_get_board (fixture->session)) != TW_STATUS_WON)
    tw_session_play (fixture->session, 1);
  g_assert_true (tw_session_get_result (fixture->session, 0)->won);
  g_assert_cmpuint (tw_session_get_result (fixture->session, 0)->target, ==, 5);

  left = tw_session_play (fixture->session, 5);
  tw_session_new_game (fixture->session);
  tw_session_new_game (fixture->session);
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 1);
  g_assert_cmpuint (tw_session_get_result (fixture->session, 0)->moves, ==, left.moves);

  resume (fixture->session, id);
  assert_only_result (fixture->session, finish (fixture->session));
}

static void
test_paused_solve_is_marked (TwFixture *fixture, gconstpointer unused)
{
  request (fixture->session, SMALL_PUZZLE);
  tw_session_play (fixture->session, 2);
  tw_board_pause (tw_session_get_board (fixture->session));
  tw_session_solve (fixture->session);
  tw_session_relaunch (&fixture->session, "");

  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 1);
  g_assert_cmpint (tw_session_get_result (fixture->session, 0)->marks, ==, TW_MARK_PAUSE);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
}

static void
test_deleted_game_has_been_played (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *id = tw_session_dup_id (fixture->session);

  tw_session_play (fixture->session, 20);
  tw_library_show_next_game (fixture->session->library);
  tw_session_delete (fixture->session, id);
  tw_library_show_next_game (fixture->session->library);
  g_assert_cmpuint (tw_session_get_result (fixture->session, 0)->moves, ==, 20);
}

static void
test_clearing (TwFixture *fixture, gconstpointer unused)
{
  finish (fixture->session);
  tw_session_clear_records (fixture->session);
  tw_session_relaunch (&fixture->session, "");
  tw_session_new_game (fixture->session);
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 0);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
}

static void
test_cleared_best_stays_away (TwFixture *fixture, gconstpointer unused)
{
  const guint64 peak = tw_session_play (fixture->session, 50).score;
  guint64 score;

  for (guint i = 0; i < 30; i++)
    tw_board_undo (tw_session_get_board (fixture->session));
  tw_session_clear_records (fixture->session);
  score = tw_session_play (fixture->session, 1).score;
  g_assert_cmpuint (score, <, peak);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, score);
}

static void
test_clearing_with_the_clock_ahead (TwFixture *fixture, gconstpointer unused)
{
  tw_test_shift_clock (400);
  finish (fixture->session);
  tw_session_clear_records (fixture->session);
  tw_test_shift_clock (0);
  tw_session_relaunch (&fixture->session, "");
  tw_session_new_game (fixture->session);
  assert_only_result (fixture->session, finish (fixture->session));
}

static void
relaunch_with_state (TwSession **session, const char *state)
{
  tw_session_quit (*session);
  tw_test_write (STATE, state);
  *session = tw_session_launch ("");
}

static void
test_older_state (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *at_first = NULL;
  g_autofree char *before_clearing = NULL;
  guint64 score;

  g_assert_true (tw_library_flush (fixture->session->library));
  at_first = tw_test_read (STATE);
  tw_session_new_game (fixture->session);
  score = finish (fixture->session).score;
  relaunch_with_state (&fixture->session, at_first);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, score);

  g_assert_true (tw_library_flush (fixture->session->library));
  before_clearing = tw_test_read (STATE);
  tw_session_clear_records (fixture->session);
  relaunch_with_state (&fixture->session, before_clearing);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
}

static void
test_retry_takes_no_best (TwFixture *fixture, gconstpointer unused)
{
  TwBoard *board;
  guint64 best;

  request (fixture->session, SMALL_PUZZLE);
  board = tw_session_get_board (fixture->session);
  tw_session_play (fixture->session, 40);
  while (tw_board_get_elapsed (board) < 200)
    g_usleep (G_TIME_SPAN_MILLISECOND);
  tw_session_solve (fixture->session);
  best = (guint64) tw_board_get_elapsed (board);
  g_assert_cmpint (get_standing (fixture->session), ==,
                   TW_STANDING_BEST | TW_STANDING_FEWEST_MOVES);

  tw_library_retry (fixture->session->library);
  tw_session_solve (fixture->session);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, best);
  g_assert_cmpint (get_standing (fixture->session), ==, TW_STANDING_NONE);
  g_assert_cmpint (tw_session_get_result (fixture->session, 1)->marks, ==, TW_MARK_RETRY);
}

static void
test_first_attempt_resumed_after_a_retry (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *first = NULL;

  request (fixture->session, SMALL_PUZZLE);
  tw_session_play (fixture->session, 2);
  first = tw_session_dup_id (fixture->session);
  tw_library_retry (fixture->session->library);
  resume (fixture->session, first);
  g_assert_cmpint (tw_board_get_details (tw_session_get_board (fixture->session))->marks, ==,
                   TW_MARK_NONE);

  tw_library_retry (fixture->session->library);
  tw_session_solve (fixture->session);
  resume (fixture->session, first);
  tw_session_solve (fixture->session);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
}

static void
test_review_marks_the_live_attempt (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *checkpoint_id = NULL;
  g_autofree char *live_id = NULL;
  TwLibrary *library;
  TwLearning *learning;
  TwBoard *checkpoint;

  request (fixture->session, SMALL_PUZZLE);
  tw_session_play (fixture->session, 2);
  checkpoint_id = tw_session_add_checkpoint (fixture->session, "Early");
  live_id = tw_session_dup_id (fixture->session);
  tw_library_new_game (fixture->session->library);
  tw_session_relaunch (&fixture->session, "");
  tw_session_play (fixture->session, 2);

  library = fixture->session->library;
  learning = fixture->session->learning;
  checkpoint = tw_saved_games_find (library, checkpoint_id, NULL);
  tw_learning_review (learning, checkpoint);
  g_assert_cmpint (tw_board_get_details (checkpoint)->marks, ==, TW_MARK_NONE);
  g_assert_cmpint (tw_board_get_details (tw_library_get_board (library))->marks, ==, TW_MARK_NONE);
  tw_test_wait_until (tw_board_get_details (tw_saved_games_find (library, live_id, NULL))->marks !=
                      TW_MARK_NONE);
  g_assert_cmpint (tw_board_get_details (tw_saved_games_find (library, live_id, NULL))->marks, ==,
                   TW_MARK_HINT);
}

static void
test_another_process_adds (TwFixture *fixture, gconstpointer unused)
{
  TwSession *other;
  TwResult earned;

  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 0);
  other = tw_session_launch ("");
  earned = finish (other);
  tw_session_quit (other);
  assert_only_result (fixture->session, earned);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, earned.score);
}

static void
test_deleted_retry_still_counts (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  request (fixture->session, SMALL_PUZZLE);
  tw_session_play (fixture->session, 2);
  first = tw_session_dup_id (fixture->session);
  tw_library_retry (fixture->session->library);
  tw_session_solve (fixture->session);
  second = tw_session_dup_id (fixture->session);
  tw_session_delete (fixture->session, second);

  resume (fixture->session, first);
  tw_session_solve (fixture->session);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_fixture_add_test ("/recorder/best", test_best);
  tw_fixture_add_test ("/recorder/undo-after-the-end", test_undo_after_the_end);
  tw_fixture_add_test ("/recorder/going-further-with-undo", test_going_further_with_undo);
  tw_fixture_add_test ("/recorder/kept-practice", test_kept_practice);
  tw_fixture_add_test ("/recorder/games-that-never-count", test_games_that_never_count);
  tw_fixture_add_test ("/recorder/autoplay-freezes-the-result", test_autoplay_freezes_the_result);
  tw_fixture_add_test ("/recorder/game-enters-when-it-is-won-ends-or-is-left",
                       test_game_enters_when_it_is_won_ends_or_is_left);
  tw_fixture_add_test ("/recorder/paused-solve-is-marked", test_paused_solve_is_marked);
  tw_fixture_add_test ("/recorder/deleted-game-has-been-played", test_deleted_game_has_been_played);
  tw_fixture_add_test ("/recorder/clearing", test_clearing);
  tw_fixture_add_test ("/recorder/cleared-best-stays-away", test_cleared_best_stays_away);
  tw_fixture_add_test ("/recorder/clearing-with-the-clock-ahead",
                       test_clearing_with_the_clock_ahead);
  tw_fixture_add_test ("/recorder/older-state", test_older_state);
  tw_fixture_add_test ("/recorder/retry-takes-no-best", test_retry_takes_no_best);
  tw_fixture_add_test ("/recorder/first-attempt-resumed-after-a-retry",
                       test_first_attempt_resumed_after_a_retry);
  tw_fixture_add_test ("/recorder/review-marks-the-live-attempt",
                       test_review_marks_the_live_attempt);
  tw_fixture_add_test ("/recorder/another-process-adds", test_another_process_adds);
  tw_fixture_add_test ("/recorder/deleted-retry-still-counts", test_deleted_retry_still_counts);
  return g_test_run ();
}
