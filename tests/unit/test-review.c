#include "coach/tw-review.h"
#include "controller/tw-user-coach.h"
#include "tw-test-session.h"

static TwReview *
review_board (TwBoard *board)
{
  g_autoptr (TwCoach) coach = tw_user_coach_new ();

  return tw_review_run (coach, tw_board_get_history (board));
}

static void
test_own_moves_match (void)
{
  g_autoptr (TwCoach) coach = tw_user_coach_new ();
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 3);
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  g_autoptr (TwReview) review = NULL;
  const TwKind kind = tw_board_get_kind (board);
  TwPosition position = *tw_board_get_position (board);

  while (moves->len < 100)
    tw_coach_play (coach, &kind, &position, tw_coach_get_review_effort (&kind), NULL, moves);
  g_assert_true (tw_board_play_for_coach (board, moves->data, moves->len));
  g_assert_true (tw_test_positions_equal (&position, tw_board_get_position (board)));

  review = review_board (board);
  g_assert_cmpuint (review->n_judged, ==, 100);
  g_assert_cmpuint (tw_review_get_agreement (review), ==, 100);
}

static void
test_blind_play_does_not (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 3);
  g_autoptr (TwReview) review = NULL;

  tw_test_play_on (board, 100);
  tw_board_undo (board);
  review = review_board (board);
  g_assert_cmpuint (review->verdicts->len, ==, 99);
  g_assert_cmpuint (tw_review_get_agreement (review), <, 60);
}

static void
test_puzzle_detour (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_puzzle_game, "1 2 3/4 5 6/0 7 8");
  g_autoptr (TwReview) review = NULL;
  g_autofree char *verdict = NULL;

  tw_test_play (board, "DUL2");
  review = review_board (board);
  g_assert_cmpuint (review->mistakes->len, ==, 1);
  g_assert_cmpuint (tw_review_get_agreement (review), ==, 66);
  g_assert_cmpfloat (g_array_index (review->verdicts, TwVerdict, 1).value, ==, 3);
  verdict = tw_format_verdict (review, &tw_puzzle_game, g_array_index (review->mistakes, guint, 0));
  g_assert_cmpstr (verdict, ==, "Move 1: Down cost 2 moves; Left was better");
}

static void
test_unproven_moves_are_not_judged (void)
{
  g_autoptr (TwBoard) board = tw_board_new_deal (
      &tw_puzzle_game, &(TwOptions){ { 8, 8 }, TW_SHUFFLE_FULL }, 1, TW_ORIGIN_SEED);
  g_autoptr (TwReview) review = NULL;

  tw_test_play_on (board, 3);
  review = review_board (board);
  g_assert_cmpuint (review->verdicts->len, ==, 3);
  g_assert_cmpuint (review->n_judged, ==, 0);
  g_assert_cmpuint (review->mistakes->len, ==, 0);
}

static void
test_review_outlives_its_page (TwFixture *fixture, gconstpointer unused)
{
  TwController *controller = fixture->session->controller;
  TwBoard *board = tw_session_get_board (fixture->session);
  const TwLessons *lessons;
  TwGameReview *review;

  tw_session_play (fixture->session, 30);
  review = tw_controller_review (controller, board);
  tw_game_review_cancel (review);
  g_assert_true (tw_controller_review (controller, board) == review);
  tw_test_wait_until ((lessons = tw_game_review_get_lessons (review)) != NULL);
  g_assert_cmpuint (lessons->notes->len, ==, 30);

  tw_board_seek (tw_game_review_get_board (review), 7);
  review = tw_controller_review (controller, board);
  g_assert_true (tw_game_review_get_lessons (review) == lessons);
  g_assert_cmpuint (tw_board_get_position (tw_game_review_get_board (review))->moves, ==, 7);
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 30);

  tw_session_play (fixture->session, 1);
  g_assert_false (tw_game_review_is_ready (tw_controller_review (controller, board)));
}

static void
test_missing_weights_are_told_once (void)
{
  g_autoptr (TwCoach) coach = tw_coach_new (g_get_user_data_dir (), g_get_user_cache_dir ());
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 3);
  const TwKind kind = tw_board_get_kind (board);
  g_autofree char *problem = NULL;
  TwAdvice advice;

  g_assert_true (tw_coach_advise (coach, &kind, tw_board_get_grid (board), (TwEffort){ .depth = 1 },
                                  NULL, &advice));
  g_assert_true (advice.legal[advice.best]);
  problem = tw_coach_take_problem (coach);
  tw_assert_contains (problem, "4x4.weights");

  tw_coach_advise (coach, &kind, tw_board_get_grid (board), (TwEffort){ .depth = 1 }, NULL,
                   &advice);
  g_assert_null (tw_coach_take_problem (coach));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/review/own-moves-match", test_own_moves_match);
  tw_test_add ("/review/blind-play-does-not", test_blind_play_does_not);
  tw_test_add ("/review/puzzle-detour", test_puzzle_detour);
  tw_test_add ("/review/unproven-moves-are-not-judged", test_unproven_moves_are_not_judged);
  tw_test_add ("/review/missing-weights-are-told-once", test_missing_weights_are_told_once);
  tw_fixture_add_test ("/review/outlives-its-page", test_review_outlives_its_page);
  return g_test_run ();
}
