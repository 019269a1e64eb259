#include "controller/tw-controller.h"
#include "tw-test-session.h"

static void
test_review_outlives_its_page (TwFixture *fixture, gconstpointer unused)
{
  TwLearning *learning = fixture->session->learning;
  TwBoard *board = tw_session_get_board (fixture->session);
  const TwLessons *lessons;
  TwGameReview *review;

  tw_session_play (fixture->session, 30);
  review = tw_learning_review (learning, board);
  tw_game_review_cancel (review);
  g_assert_true (tw_learning_review (learning, board) == review);
  tw_test_wait_until ((lessons = tw_game_review_get_lessons (review)) != NULL);
  g_assert_cmpuint (lessons->notes->len, ==, 30);

  tw_board_seek (tw_game_review_get_board (review), 7);
  review = tw_learning_review (learning, board);
  g_assert_true (tw_game_review_get_lessons (review) == lessons);
  g_assert_cmpuint (tw_board_get_position (tw_game_review_get_board (review))->moves, ==, 7);
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 30);

  tw_session_play (fixture->session, 1);
  g_assert_false (tw_game_review_is_ready (tw_learning_review (learning, board)));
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
  tw_test_add ("/review/missing-weights-are-told-once", test_missing_weights_are_told_once);
  tw_fixture_add_test ("/review/outlives-its-page", test_review_outlives_its_page);
  return g_test_run ();
}
