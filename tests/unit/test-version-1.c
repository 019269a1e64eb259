/* tests/data/version-1 is a data folder as version 1 of the formats has it. Every later release
 * must open it, so those files never change. */

#include "store/tw-game-files.h"
#include "store/tw-records.h"
#include "store/tw-state.h"
#include "tw-test.h"

static const TwKind usual_kind = { &tw_2048_game, { { 4, 4 }, 10 } };

static TwFolder *
open_folder (void)
{
  g_autofree char *path = tw_test_get_sample ("version-1");

  return tw_folder_new (path, g_get_user_cache_dir (), TW_FOLDER_READ_ONLY);
}

static TwBoard *
open_game (const char *id)
{
  g_autoptr (TwFolder) folder = open_folder ();
  g_autoptr (GError) error = NULL;
  g_autoptr (TwSave) save = tw_game_files_load (folder, id, NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (save);
  return tw_save_to_board (save);
}

static void
test_2048 (void)
{
  g_autoptr (TwBoard) board = open_game ("classic");
  const TwDetails *details = tw_board_get_details (board);

  tw_assert_board (board, "0 4 4 2/0 32 8 2/2 0 0 32/0 0 0 2");
  g_assert_cmpuint (tw_board_get_position (board)->score, ==, 264);
  g_assert_cmpuint (tw_board_get_target (board), ==, 11);
  g_assert_cmpstr (details->name, ==, "Café <b>&</b> 🎲");
  g_assert_cmpint (details->origin, ==, TW_ORIGIN_DEALT);
  g_assert_cmpint (details->marks, ==, TW_MARK_UNDO);
  g_assert_cmpint (details->elapsed, ==, 61000);
  g_assert_cmpuint (details->result.score, ==, 276);

  tw_board_redo (board);
  tw_board_redo (board);
  tw_assert_board (board, "2 0 2 0/4 0 0 0/8 32 0 0/2 32 8 2");
}

static void
test_puzzle (void)
{
  g_autoptr (TwBoard) board = open_game ("puzzle");
  g_autoptr (GBytes) picture = g_bytes_new_static ("picture", strlen ("picture"));
  const TwDetails *details = tw_board_get_details (board);

  tw_assert_board (board, "8 6 2 10 0/11 14 7 3 9/13 1 5 4 12");
  g_assert_cmpuint (tw_board_get_position (board)->moves, ==, 11);
  g_assert_cmpint (details->marks, ==, TW_MARK_HINT | TW_MARK_RETRY);
  g_assert_true (g_bytes_equal (details->picture, picture));
  g_assert_true (tw_board_is_paused (board));
}

static void
test_state (void)
{
  g_autoptr (TwFolder) folder = open_folder ();
  g_autoptr (TwState) state = tw_state_load (folder, NULL);
  const TwSize size = tw_state_get_size (state, &tw_puzzle_game);

  g_assert_true (tw_state_get_game (state) == &tw_2048_game);
  g_assert_true (tw_size_equal (size, (TwSize){ 5, 3 }));
  g_assert_cmpstr (tw_state_get_current (state, &tw_puzzle_game, size), ==, "puzzle");
  g_assert_cmpuint (tw_state_get_best (state, &usual_kind), ==, 20480);
}

static void
test_records (void)
{
  g_autoptr (TwFolder) folder = open_folder ();
  g_autoptr (TwRecords) records = tw_records_load (folder, &usual_kind, NULL);
  const TwResult *result = &g_array_index (records->results, TwResult, 0);

  g_assert_cmpuint (records->results->len, ==, 2);
  g_assert_cmpstr (result->id, ==, "earlier");
  g_assert_cmpint (result->date, ==, 1797000000000);
  g_assert_cmpint (result->duration, ==, 900000);
  g_assert_cmpuint (result->score, ==, 20480);
  g_assert_cmpuint (result->moves, ==, 980);
  g_assert_cmpuint (result->highest, ==, 11);
  g_assert_true (result->won);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/version-1/2048", test_2048);
  tw_test_add ("/version-1/puzzle", test_puzzle);
  tw_test_add ("/version-1/state", test_state);
  tw_test_add ("/version-1/records", test_records);
  return g_test_run ();
}
