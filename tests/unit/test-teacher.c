/* Teach Me on a TwPlay, the lessons, and the review by stages. */

#include "coach/puzzle/tw-tutor-text.h"
#include "play/tw-practice.h"
#include "tw-test-session.h"

#define FIRST_ROW_DONE "1 2 3/5 0 7/8 6 4"

static TwPlay *
make_play (TwFixture *fixture, const char *grid)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_puzzle_game, grid);

  return tw_practice_try (fixture->session->library,
                          tw_controller_get_play (fixture->session->controller), board);
}

static void
assert_says (TwPlay *play, const char *expected)
{
  g_autofree char *text = tw_guidance_format (tw_play_get_guidance (play));

  g_assert_cmpstr (text, ==, expected);
}

static void
make_shown_move (TwPlay *play)
{
  g_assert_cmpint (tw_play_get_guidance (play)->move, ==, -1);
  tw_play_ask_for_hint (play);
  g_assert_false (tw_play_is_thinking (play));
  g_assert_true (tw_play_move (play, (TwMove){ tw_play_get_guidance (play)->move, 1 }));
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
  g_autoptr (TwPlay) play = make_play (fixture, FIRST_ROW_DONE);
  TwBoard *board = tw_play_get_board (play);

  tw_play_set_teaching (play, TRUE);
  g_assert_false (tw_play_move (play, (TwMove){ TW_DIRECTION_DOWN, 1 }));
  assert_says (play, "That would break row 1, which is finished. Repeat the move if you mean it.");
  tw_assert_board (board, FIRST_ROW_DONE);

  /* A warning is for one position, and a push is caught by its far end. */
  g_assert_true (tw_play_move (play, (TwMove){ TW_DIRECTION_UP, 1 }));
  g_assert_false (tw_play_move (play, (TwMove){ TW_DIRECTION_DOWN, 2 }));
  g_assert_true (tw_play_move (play, (TwMove){ TW_DIRECTION_DOWN, 2 }));
  assert_says (play, "Bring the gap round, and slide 2 and 3 home together.");

  tw_board_undo (board);
  assert_says (play, "Row 1 is finished. Bring 7 to where 4 belongs, then 4 to its right.");
}

/* Some people end a row by shifting its first tiles aside. */
static void
test_own_way_counts (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwPlay) play = make_play (fixture, "1 2 4/0 5 3/7 8 6");
  const char *moves = "DLLURDRU";
  TwMove move;

  tw_play_set_teaching (play, TRUE);
  while (tw_move_read (&moves, &move))
    g_assert_true (tw_play_move (play, move));
  assert_says (play, "Row 1 is finished. Bring the gap round, and slide 4 and 7 home together.");
}

static void
test_lessons (TwFixture *fixture, gconstpointer unused)
{
  for (guint i = 0; i < TW_N_COURSE_LESSONS; i++)
    for (guint j = 0;
         tw_course_lessons[i].game == &tw_puzzle_game && j < tw_course_lessons[i].length; j++)
      {
        g_autoptr (TwPlay) play = make_play (fixture, tw_course_lessons[i].positions[j].board);
        const guint n_stages = tw_course_lessons[i].positions[j].n_stages;

        tw_play_start_lesson (play, n_stages);
        tw_play_set_teaching (play, FALSE);
        tw_play_set_autoplaying (play, TRUE);
        tw_play_set_hints_on (play, TRUE);
        g_assert_false (tw_play_get_autoplaying (play) || tw_play_get_hints_on (play));
        g_assert_false (tw_play_get_guidance (play)->is_done);

        while (!tw_play_get_guidance (play)->is_done)
          make_shown_move (play);
        g_assert_cmpuint (tw_play_get_guidance (play)->goal.stage, >=, n_stages);
        for (TwDirection direction = 0; direction < TW_N_DIRECTIONS; direction++)
          g_assert_false (tw_play_move (play, (TwMove){ direction, 1 }));
      }
}

/* The moves come a second apart. */
static TwStageReview *
review_moves (const char *board, const char *moves)
{
  const TwPosition start = { .grid = tw_test_parse_grid (&tw_puzzle_game, board) };
  g_autoptr (TwHistory) history =
      tw_history_new (&tw_puzzle_game, &(TwOptions){ tw_grid_get_size (&start.grid) }, &start);
  int progress = 0;
  TwMove move;

  for (guint i = 0; tw_move_read (&moves, &move); i++)
    {
      g_assert_true (tw_history_play (history, move, NULL));
      g_assert_true (tw_history_set_time (history, i, (gint64) i * 1000));
    }
  return tw_stage_review_run (history, &progress, NULL);
}

static void
assert_leg (const TwStageReview *review, guint index, const char *title, const char *text)
{
  const TwLeg *leg = &g_array_index (review->legs, TwLeg, index);
  g_autofree char *actual_title = tw_format_leg_title (review->size, leg);
  g_autofree char *actual_text = tw_format_leg (leg);

  g_assert_cmpstr (actual_title, ==, title);
  g_assert_cmpstr (actual_text, ==, text);
}

static void
test_review (void)
{
  g_autoptr (TwStageReview) review = review_moves ("0 1 2/4 5 3/7 8 6", "U2D2LLUDURLU");
  g_autofree char *story = tw_format_stage_review (review);

  /* The column was home already, and the row that is broken later counts for the corner. */
  g_assert_cmpuint (review->legs->len, ==, 3);
  assert_leg (review, 0, "Start of row 1", "You: 5 moves · 0:02.00\nTutor: 1 move");
  assert_leg (review, 1, "End of row 1", "You: 2 moves · 0:02.00\nTutor: 2 moves");
  assert_leg (review, 2, "The last corner", "You: 5 moves · 0:05.00\nTutor: 1 move");
  g_assert_cmpstr (story, ==,
                   "Your biggest detour was “Start of row 1”: 5 moves to the tutor’s 1. "
                   "“The last corner” took the longest.");
  g_assert_cmpuint (review->goals->len, ==, 11);
}

static void
test_review_in_mid_solve (void)
{
  g_autoptr (TwStageReview) review = review_moves ("0 1 2/4 5 3/7 8 6", "LL");

  assert_leg (review, 0, "Start of row 1", "You: 1 move\nTutor: 1 move");
  assert_leg (review, 1, "End of row 1", "You, so far: 1 move · 0:01.00\nTutor: 2 moves");
  g_assert_null (tw_stage_review_find_costliest (review));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_fixture_add_test ("/teacher/solve-is-hinted", test_solve_is_hinted);
  tw_fixture_add_test ("/teacher/one-coach-at-a-time", test_one_coach_at_a_time);
  tw_fixture_add_test ("/teacher/warning", test_warning);
  tw_fixture_add_test ("/teacher/own-way-counts", test_own_way_counts);
  tw_fixture_add_test ("/teacher/lessons", test_lessons);
  tw_test_add ("/teacher/review", test_review);
  tw_test_add ("/teacher/review-in-mid-solve", test_review_in_mid_solve);
  return g_test_run ();
}
