#include "tw-test.h"

#define TWO_FROM_SOLVED "1 2 3/4 5 6/0 7 8"

static void
log_event (GString *log, const char *event)
{
  g_string_append_printf (log, "%s%s", log->len > 0 ? " " : "", event);
}

static void
on_moved (TwBoard *board, const TwSteps *steps, GString *log)
{
  const TwStep *last = &steps->items[steps->count - 1];

  /* The whole move is on the board by now. */
  g_assert_cmpuint (tw_board_get_grid (board)->cells[last->to], ==, last->value);
  log_event (log, "moved");
}

static void
on_replaced (GString *log)
{
  log_event (log, "replaced");
}

static void
on_refused (GString *log, TwDirection direction)
{
  log_event (log, "refused");
  log_event (log, tw_direction_to_string (direction));
}

static void
on_changed (GString *log)
{
  log_event (log, "changed");
}

static void
on_notify (GString *log, GParamSpec *pspec)
{
  log_event (log, pspec->name);
}

static void
assert_logged (GString *log, const char *expected)
{
  g_assert_cmpstr (log->str, ==, expected);
  g_string_truncate (log, 0);
}

static void
renumber (TwBoard *board)
{
  tw_board_set_sequence (board, 1);
}

static void
test_signals (void)
{
  TwBoard *board = tw_test_board_new (&tw_2048_game, "16 16 0/0 0 0");
  g_autoptr (GString) log = g_string_new (NULL);

  tw_board_set_target (board, 5, FALSE);
  /* What a handler changes is announced after the move too. */
  g_signal_connect (board, "moved", G_CALLBACK (renumber), NULL);
  g_signal_connect (board, "moved", G_CALLBACK (on_moved), log);
  g_signal_connect_swapped (board, "replaced", G_CALLBACK (on_replaced), log);
  g_signal_connect_swapped (board, "refused", G_CALLBACK (on_refused), log);
  g_signal_connect_swapped (board, "changed", G_CALLBACK (on_changed), log);
  g_signal_connect_swapped (board, "notify", G_CALLBACK (on_notify), log);

  g_assert_false (tw_board_move (board, (TwMove){ TW_DIRECTION_UP, 1 }));
  assert_logged (log, "refused up");
  g_assert_false (tw_board_can_undo (board));
  tw_test_play (board, "L");
  assert_logged (log, "moved status can-undo changed");
  tw_board_undo (board);
  assert_logged (log, "replaced status can-undo can-redo changed");
  tw_board_undo (board);
  assert_logged (log, "");
  tw_board_redo (board);
  assert_logged (log, "moved can-undo can-redo changed");
  tw_test_finalize (board);
}

static void
test_undo_gives_the_same_tile (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 42);
  TwPosition first;

  tw_test_play (board, "U");
  first = *tw_board_get_position (board);
  tw_board_undo (board);
  tw_test_play (board, "D");
  g_assert_false (tw_board_can_redo (board));
  tw_board_undo (board);
  tw_test_play (board, "U");
  g_assert_true (tw_test_positions_equal (tw_board_get_position (board), &first));
}

/* Snapshots of the abandoned line must not come back. */
static void
test_branch_in_a_long_game (void)
{
  g_autoptr (TwBoard) board =
      tw_board_new_deal (&tw_2048_game, &(TwOptions){ { 8, 8 }, 10 }, 1, TW_ORIGIN_DEALT);
  TwPosition expected;

  tw_test_play_on (board, 1000);
  tw_board_seek (board, 255);
  tw_test_play_on (board, 600);
  expected = *tw_board_get_position (board);
  tw_test_play_on (board, 1);
  tw_board_undo (board);
  g_assert_true (tw_test_positions_equal (tw_board_get_position (board), &expected));
  g_assert_cmpuint (tw_history_get_length (tw_board_get_history (board)), ==, 856);
}

static void
test_wins_once (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, "32 32 32 32/0 0 0 0/0 0 0 0");

  tw_board_set_target (board, 5, FALSE);
  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_WON);
  tw_board_undo (board);
  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_PLAYING);
  g_assert_true (tw_board_get_result (board).won);

  tw_board_set_target (board, 7, FALSE);
  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_WON);
}

static void
test_win_on_a_full_board (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, "16 16/8 64");

  tw_board_set_target (board, 5, FALSE);
  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_WON);
  tw_board_keep_playing (board);
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_OVER);
  g_assert_false (tw_board_is_clock_running (board));
  g_assert_true (tw_board_undo (board));
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_PLAYING);
}

static void
test_lowered_target_is_no_win (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, "32 32 32 32/0 0 0 0/0 0 0 0");

  tw_board_set_target (board, 11, FALSE);
  tw_test_play (board, "L");
  tw_board_set_target (board, 5, FALSE);
  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_PLAYING);
  g_assert_false (tw_board_get_result (board).won);
}

static void
test_target_fits_the_board (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, "256 256 0/0 0 0/0 0 0");

  tw_board_set_target (board, 11, FALSE);
  g_assert_cmpuint (tw_board_get_target (board), ==, 9);
  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_WON);
}

static void
test_endless (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, "1024 1024 0/0 0 0/0 0 0");

  tw_board_set_target (board, 0, FALSE);
  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_PLAYING);
}

static void
let_time_pass (void)
{
  const gint64 until = g_get_monotonic_time () + 2 * G_TIME_SPAN_MILLISECOND;

  while (g_get_monotonic_time () < until)
    g_thread_yield ();
}

static gboolean
clock_advances (TwBoard *board)
{
  const gint64 before = tw_board_get_elapsed (board);

  let_time_pass ();
  return tw_board_get_elapsed (board) > before;
}

static void
test_clock (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_puzzle_game, TWO_FROM_SOLVED);

  g_assert_false (tw_board_move (board, (TwMove){ TW_DIRECTION_UP, 1 }));
  g_assert_false (clock_advances (board));
  tw_test_play (board, "L");
  g_assert_true (clock_advances (board));
  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_status (board), ==, TW_STATUS_SOLVED);
  g_assert_false (clock_advances (board));
  g_assert_cmpint (tw_board_get_result (board).duration, ==, tw_board_get_elapsed (board));
  g_assert_false (tw_board_move (board, (TwMove){ TW_DIRECTION_RIGHT, 1 }));
}

static void
test_pause (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_puzzle_game, TWO_FROM_SOLVED);

  tw_board_pause (board);
  g_assert_false (tw_board_is_paused (board));
  tw_test_play (board, "L");
  tw_board_pause (board);
  g_assert_true (tw_board_is_paused (board));
  g_assert_false (clock_advances (board));

  g_assert_false (tw_board_move (board, (TwMove){ TW_DIRECTION_LEFT, 1 }));
  g_assert_false (tw_board_is_paused (board));
  g_assert_true (clock_advances (board));
  tw_assert_board (board, "1 2 3/4 5 6/7 0 8");
}

static void
test_only_a_race_pauses (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 42);

  tw_test_play (board, "U");
  tw_board_pause (board);
  g_assert_false (clock_advances (board));
  g_assert_false (tw_board_is_paused (board));
  tw_test_play (board, "D");
}

static void
test_pushes (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_puzzle_game, TWO_FROM_SOLVED);

  tw_test_play (board, "L2");
  g_assert_cmpuint (tw_board_get_result (board).moves, ==, 2);
  g_assert_cmpuint (tw_board_get_result (board).pushes, ==, 1);
  tw_board_undo (board);
  tw_assert_board (board, TWO_FROM_SOLVED);
}

static void
test_times (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_puzzle_game, 1);
  const TwHistory *history = tw_board_get_history (board);

  tw_test_play_on (board, 1);
  g_assert_true (clock_advances (board));
  tw_test_play_on (board, 2);
  g_assert_cmpuint (tw_history_count_times (history), ==, 3);
  g_assert_cmpint (tw_history_get_time (history, 0), ==, 0);
  g_assert_cmpint (tw_history_get_time (history, 1), >, 0);

  tw_board_undo (board);
  tw_board_undo (board);
  g_assert_cmpuint (tw_history_count_times (history), ==, 3);
  tw_test_play_on (board, 1);
  g_assert_cmpuint (tw_history_count_times (history), ==, 2);
}

static void
test_practice (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, "16 16 0/0 0 0");
  g_autoptr (TwBoard) from_start = NULL;
  g_autoptr (TwBoard) past_the_win = NULL;

  tw_board_set_target (board, 5, FALSE);
  tw_test_play (board, "L");
  g_assert_true (clock_advances (board));
  tw_test_play (board, "R");

  past_the_win = tw_board_new_for_practice (board);
  g_assert_cmpint (tw_board_get_elapsed (past_the_win), ==,
                   tw_history_get_time (tw_board_get_history (board), 1));
  g_assert_cmpuint (tw_board_get_details (past_the_win)->target_passed, ==, 5);

  tw_board_seek (board, 0);
  from_start = tw_board_new_for_practice (board);
  g_assert_cmpint (tw_board_get_elapsed (from_start), ==, 0);
  g_assert_false (tw_board_can_redo (from_start));
  tw_test_play (from_start, "L");
  g_assert_cmpint (tw_board_get_status (from_start), ==, TW_STATUS_WON);
}

static void
test_name (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 1);
  g_autoptr (GString) name = g_string_new ("\xff");

  for (guint i = 0; i < TW_MAX_NAME_LENGTH; i++)
    g_string_append (name, "猫");
  tw_board_set_name (board, name->str);
  g_assert_true (g_utf8_validate (tw_board_get_details (board)->name, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (tw_board_get_details (board)->name, -1), ==, TW_MAX_NAME_LENGTH);
  g_assert_false (tw_board_get_details (board)->untouched);
  tw_board_set_name (board, "");
  g_assert_null (tw_board_get_details (board)->name);
}

static void
test_equal_histories (void)
{
  g_autoptr (TwBoard) a = tw_test_board_new (&tw_puzzle_game, "1 2 3/4 0 5/7 8 6");
  g_autoptr (TwBoard) b = tw_test_board_new (&tw_puzzle_game, "1 2 3/4 0 5/7 8 6");
  g_autoptr (TwBoard) other = tw_test_board_new (&tw_puzzle_game, TWO_FROM_SOLVED);

  g_assert_true (tw_history_equal (tw_board_get_history (a), tw_board_get_history (b)));
  g_assert_false (tw_history_equal (tw_board_get_history (a), tw_board_get_history (other)));

  /* Two ways to the same position. */
  tw_test_play (a, "UD");
  tw_test_play (b, "RL");
  g_assert_false (tw_history_equal (tw_board_get_history (a), tw_board_get_history (b)));

  tw_board_seek (b, 0);
  tw_test_play (b, "UD");
  g_assert_true (tw_history_equal (tw_board_get_history (a), tw_board_get_history (b)));
  tw_board_undo (b);
  g_assert_false (tw_history_equal (tw_board_get_history (a), tw_board_get_history (b)));
}

static void
test_one_move_solve_has_a_time (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_puzzle_game, "1 2 3/4 5 6/7 0 8");

  tw_test_play (board, "L");
  g_assert_cmpint (tw_board_get_elapsed (board), ==, 1);
  g_assert_cmpint (tw_history_get_time (tw_board_get_history (board), 0), ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/board/signals", test_signals);
  tw_test_add ("/board/one-move-solve-has-a-time", test_one_move_solve_has_a_time);
  tw_test_add ("/board/undo-gives-the-same-tile", test_undo_gives_the_same_tile);
  tw_test_add ("/board/branch-in-a-long-game", test_branch_in_a_long_game);
  tw_test_add ("/board/wins-once", test_wins_once);
  tw_test_add ("/board/win-on-a-full-board", test_win_on_a_full_board);
  tw_test_add ("/board/lowered-target-is-no-win", test_lowered_target_is_no_win);
  tw_test_add ("/board/target-fits-the-board", test_target_fits_the_board);
  tw_test_add ("/board/endless", test_endless);
  tw_test_add ("/board/clock", test_clock);
  tw_test_add ("/board/pause", test_pause);
  tw_test_add ("/board/only-a-race-pauses", test_only_a_race_pauses);
  tw_test_add ("/board/pushes", test_pushes);
  tw_test_add ("/board/times", test_times);
  tw_test_add ("/board/practice", test_practice);
  tw_test_add ("/board/name", test_name);
  tw_test_add ("/board/equal-histories", test_equal_histories);
  return g_test_run ();
}
