#include "play/tw-practice.h"
#include "tw-test-session.h"

#define FASTEST_PACE 6

typedef struct
{
  TwSession *session;
  TwBoard *board;
  TwPlay *play;
} Table;

static Table
sit_down (const char *arguments)
{
  g_autoptr (GSettings) settings = tw_test_reset_settings ();
  Table table;

  g_settings_set_int (settings, "autoplay-pace", FASTEST_PACE);
  table.session = tw_session_launch (arguments);
  table.board = tw_session_get_board (table.session);
  table.play = tw_controller_get_play (table.session->controller);
  return table;
}

static void
get_up (Table *table)
{
  TwCoach *coach = g_object_ref (tw_play_get_coach (table->play));

  tw_session_quit (table->session);
  tw_test_finalize (coach);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, get_up)

static const TwAdvice *
ask (const Table *table)
{
  tw_play_ask_for_hint (table->play);
  tw_test_wait_until (tw_play_get_hint (table->play) != NULL);
  return tw_play_get_hint (table->play);
}

static TwMarks
get_marks (const Table *table)
{
  return tw_board_get_details (table->board)->marks;
}

/* A search holds on to the coach until its answer has been dealt with. */
static guint
count_coach_users (const Table *table)
{
  return (guint) g_atomic_int_get (&G_OBJECT (tw_play_get_coach (table->play))->ref_count);
}

static void
test_hint_marks_the_game (void)
{
  g_auto (Table) table = sit_down ("");

  g_assert_true (tw_board_move (table.board, (TwMove){ ask (&table)->best, 1 }));
  g_assert_null (tw_play_get_hint (table.play));
  g_assert_cmpuint (get_marks (&table), ==, TW_MARK_HINT);
}

static void
test_hints_stay_on (void)
{
  g_auto (Table) table = sit_down ("--seed 1");

  tw_play_set_hints_on (table.play, TRUE);
  for (guint i = 0; i < 3; i++)
    {
      tw_test_wait_until (tw_play_get_appraisal (table.play) != NULL);
      g_assert_true (tw_play_press (table.play, tw_play_get_appraisal (table.play)->best));
      g_assert_null (tw_play_get_appraisal (table.play));
    }

  /* Or the next game would lose its chance of an unaided result unasked. */
  tw_session_new_game (table.session);
  g_assert_false (tw_play_get_hints_on (table.play));
  g_assert_false (tw_play_is_thinking (table.play));
}

static void
test_outdated_hint_is_dropped (void)
{
  g_auto (Table) table = sit_down ("--seed 1 --board '2 4/0 0'");
  const guint idle_users = count_coach_users (&table);

  tw_play_ask_for_hint (table.play);
  tw_test_play (table.board, "D");

  g_assert_cmpuint (count_coach_users (&table), >, idle_users);
  while (count_coach_users (&table) > idle_users)
    g_main_context_iteration (NULL, FALSE);
  g_assert_null (tw_play_get_hint (table.play));
  g_assert_cmpuint (get_marks (&table), ==, TW_MARK_NONE);

  /* Up was not possible in the earlier position. */
  g_assert_true (ask (&table)->legal[TW_DIRECTION_UP]);
}

static void
test_following_hints_solves (void)
{
  g_auto (Table) table = sit_down ("--game puzzle --size 6x5 --seed 1");
  guint remaining = G_MAXUINT;

  while (tw_board_get_status (table.board) == TW_STATUS_PLAYING)
    {
      const TwAdvice *hint = ask (&table);

      g_assert_cmpuint (hint->plan->len, <, remaining);
      remaining = hint->plan->len;
      g_assert_true (tw_board_move (table.board, (TwMove){ hint->best, 1 }));
      g_main_context_iteration (NULL, FALSE);
    }
  g_assert_cmpuint (remaining, ==, 1);
}

static void
test_plan_and_par (void)
{
  g_auto (Table) table = sit_down ("--game puzzle --board '1 2 3/4 5 6/0 7 8'");

  g_assert_cmpuint (ask (&table)->plan->len, ==, 2);
  tw_test_play (table.board, "L");
  g_assert_cmpuint (tw_play_get_hint (table.play)->plan->len, ==, 1);
  tw_test_play (table.board, "D");
  g_assert_null (tw_play_get_hint (table.play));

  tw_test_play (table.board, "UL");
  tw_test_wait_until (tw_play_get_par (table.play) != NULL);
  g_assert_cmpuint (tw_play_get_par (table.play)->plan->len, ==, 2);
  g_assert_true (tw_play_get_par (table.play)->optimal);
}

static void
test_autoplay_freezes_the_result (void)
{
  g_auto (Table) table = sit_down ("--size 3 --target 32");
  const guint64 score = tw_session_play (table.session, 12).score;

  tw_play_set_autoplaying (table.play, TRUE);
  tw_test_wait_until (!tw_play_get_autoplaying (table.play));
  g_assert_cmpint (tw_board_get_status (table.board), ==, TW_STATUS_OVER);
  g_assert_cmpuint (tw_board_get_position (table.board)->score, >, score);
  g_assert_cmpuint (get_marks (&table), ==, TW_MARK_AUTOPLAY);

  g_assert_cmpuint (tw_session_get_result (table.session, 0)->score, ==, score);
  g_assert_cmpuint (tw_session_get_best (table.session), ==, score);
}

/* Fails if a move of the coach's still arrives. */
static void
assert_coach_has_stopped (const Table *table, guint idle_users)
{
  const guint moves = tw_board_get_position (table->board)->moves;

  g_assert_false (tw_play_get_autoplaying (table->play));
  while (count_coach_users (table) > idle_users)
    g_main_context_iteration (NULL, FALSE);
  g_assert_cmpuint (tw_board_get_position (table->board)->moves, ==, moves);
}

static void
test_taking_over (void)
{
  g_auto (Table) table = sit_down ("--size 8");
  g_autoptr (TwBoard) first = g_object_ref (table.board);
  const guint idle_users = count_coach_users (&table);
  guint moves;

  tw_play_set_autoplaying (table.play, TRUE);
  tw_test_wait_until (tw_session_get_moves (table.session) > 50);
  g_assert_true (tw_play_get_autoplaying (table.play));
  moves = tw_session_get_moves (table.session);
  g_assert_cmpuint (tw_session_play (table.session, 1).moves, ==, moves + 1);
  assert_coach_has_stopped (&table, idle_users);

  tw_play_set_autoplaying (table.play, TRUE);
  g_assert_true (tw_play_get_autoplaying (table.play));
  tw_session_new_game (table.session);
  assert_coach_has_stopped (&table, idle_users);
  g_assert_cmpuint (tw_session_get_moves (table.session), ==, 0);
}

static void
test_own_board_touches_nothing (void)
{
  g_auto (Table) table = sit_down ("--size 3");
  g_autoptr (TwBoard) board = NULL;
  TwPosition position;
  TwPlay *play;

  tw_session_play (table.session, 4);
  board = tw_board_new_for_practice (table.board);
  position = tw_session_play (table.session, 1);
  play = tw_practice_try (table.session->library, table.play, board);
  tw_play_ask_for_hint (play);
  tw_test_wait_until (tw_play_get_hint (play) != NULL);
  g_assert_null (tw_play_get_hint (table.play));
  g_object_set (play, "autoplaying", TRUE, NULL);
  tw_test_wait_until (tw_board_get_position (board)->moves > 20);
  tw_test_finalize (play);

  g_assert_true (tw_test_positions_equal (tw_board_get_position (table.board), &position));
  g_assert_cmpuint (get_marks (&table), ==, TW_MARK_NONE);
  g_assert_cmpuint (tw_session_get_best (table.session), ==, position.score);
  g_assert_cmpuint (tw_session_count_results (table.session), ==, 0);
  g_assert_cmpuint (tw_session_count_games (table.session), ==, 1);
}

static void
test_coach_solves_stay_off_the_leaderboard (void)
{
  g_auto (Table) table = sit_down ("--game puzzle --size 3");

  tw_session_play (table.session, 1);
  tw_play_set_autoplaying (table.play, TRUE);
  tw_test_wait_until (!tw_play_get_autoplaying (table.play));
  g_assert_cmpint (tw_board_get_status (table.board), ==, TW_STATUS_SOLVED);

  g_assert_cmpuint (tw_session_count_results (table.session), ==, 1);
  g_assert_false (tw_session_get_result (table.session, 0)->won);
}

/* Getting up checks that the search lets go of everything. */
static void
test_leaving_in_mid_search (void)
{
  g_auto (Table) table = sit_down ("--game puzzle --size 10 --seed 1");

  tw_play_ask_for_hint (table.play);
  g_assert_true (tw_play_is_thinking (table.play));
}

static void
try_out (const Table *table, TwBoard *original)
{
  g_autoptr (TwBoard) copy = tw_board_new_for_practice (original);

  tw_test_finalize (tw_practice_try (table->session->library, table->play, copy));
}

static void
test_trying_out_a_live_position_is_a_hint (void)
{
  g_auto (Table) table = sit_down ("--game puzzle");
  g_autofree char *id = NULL;
  TwBoard *left;

  try_out (&table, table.board);
  g_assert_cmpuint (get_marks (&table), ==, TW_MARK_HINT);

  tw_library_show_next_game (table.session->library);
  tw_session_play (table.session, 30);
  id = tw_session_dup_id (table.session);
  tw_session_new_game (table.session);
  left = tw_saved_games_find (table.session->library, id, NULL);
  try_out (&table, left);
  g_assert_cmpuint (tw_board_get_details (left)->marks, ==, TW_MARK_HINT);
  g_assert_cmpuint (tw_board_get_details (tw_session_get_board (table.session))->marks, ==,
                    TW_MARK_NONE);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/advisor/hint-marks-the-game", test_hint_marks_the_game);
  tw_test_add ("/advisor/outdated-hint-is-dropped", test_outdated_hint_is_dropped);
  tw_test_add ("/advisor/following-hints-solves", test_following_hints_solves);
  tw_test_add ("/advisor/plan-and-par", test_plan_and_par);
  tw_test_add ("/advisor/leaving-in-mid-search", test_leaving_in_mid_search);
  tw_test_add ("/autoplay/freezes-the-result", test_autoplay_freezes_the_result);
  tw_test_add ("/autoplay/taking-over", test_taking_over);
  tw_test_add ("/autoplay/solves-stay-off-the-leaderboard",
               test_coach_solves_stay_off_the_leaderboard);
  tw_test_add ("/play/own-board-touches-nothing", test_own_board_touches_nothing);
  tw_test_add ("/advisor/hints-stay-on", test_hints_stay_on);
  tw_test_add ("/advisor/trying-out-a-live-position-is-a-hint",
               test_trying_out_a_live_position_is_a_hint);
  return g_test_run ();
}
