/* tests/data/version-1 is a data folder as version 1 of the formats has it. Every later release
 * must open it, so those files never change. */

#include "tw-test-session.h"

#define RECORDS "tilewise/records/2048-4x4-10.json"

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
  g_assert_cmpuint (details->earnings.aided.score, ==, 276);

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
  g_assert_cmpuint (tw_state_get_best (state, &usual_kind).score, ==, 20480);
}

static void
test_records (void)
{
  g_autoptr (TwFolder) folder = open_folder ();
  g_autoptr (TwRecords) records = tw_record_files_load (folder, &usual_kind, NULL);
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

static void
copy_folder (void)
{
  static const char *const names[] = { "state.json", "games/classic.json", "games/puzzle.json",
                                       "records/2048-4x4-10.json" };
  g_autofree char *samples = tw_test_get_sample ("version-1");

  g_object_unref (tw_test_reset_settings ());
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *from = g_build_filename (samples, names[i], NULL);
      g_autofree char *to = g_build_filename ("tilewise", names[i], NULL);
      g_autofree char *text = tw_test_read (from);

      tw_test_write (to, text);
    }
}

/* Version 1 checks this before anything else, and so leaves the file alone. */
static void
assert_is_newer (const char *path)
{
  g_autofree char *text = tw_test_read (path);
  g_autoptr (JsonObject) object = tw_json_parse (text, TW_MAX_SAVE_VALUES, NULL);

  g_assert_cmpint (json_object_get_int_member (object, "version"), ==, TW_FORMAT_VERSION);
}

static void
test_playing_on (void)
{
  g_autoptr (TwSession) session = NULL;
  guint64 score;

  copy_folder ();
  session = tw_session_launch ("");
  score = tw_session_play (session, G_MAXUINT).score;
  tw_session_relaunch (&session, "");
  g_assert_cmpuint (tw_session_get_best (session), ==, 20480);
  g_assert_cmpuint (tw_session_count_results (session), ==, 2);
  g_assert_cmpuint (tw_session_get_result (session, 0)->score, ==, 20480);
  g_assert_cmpuint (tw_session_get_result (session, 1)->score, ==, score);

  tw_library_show_next_game (session->library);
  tw_board_resume (tw_session_get_board (session));
  tw_session_relaunch (&session, "");
  g_assert_cmpuint (
      g_bytes_get_size (tw_board_get_details (tw_session_get_board (session))->picture), ==,
      strlen ("picture"));

  assert_is_newer ("tilewise/state.json");
  assert_is_newer ("tilewise/games/classic.json");
  assert_is_newer ("tilewise/games/puzzle.json");
  assert_is_newer (RECORDS);
}

static void
test_cleared_game_stays_out (void)
{
  g_autoptr (TwSession) session = NULL;
  g_autofree char *id = NULL;

  copy_folder ();
  tw_test_write (RECORDS, "{\"format\": \"tilewise-records\", \"version\": 1, \"kind\": "
                          "\"2048-4x4-10\", \"cleared\": 4000000000000, \"results\": []}");
  session = tw_session_launch ("");
  id = tw_session_dup_id (session);
  tw_library_new_game (session->library);
  g_assert_cmpuint (tw_session_count_results (session), ==, 0);

  /* That date is far ahead, and no longer keeps anything new out. */
  g_assert_true (tw_saved_games_resume (session->library, id, NULL));
  tw_session_play (session, G_MAXUINT);
  g_assert_cmpuint (tw_session_count_results (session), ==, 1);
}

static void
test_interrupted_migration (void)
{
  const guint n_added = 3 * TW_RESULTS_PER_PAGE;
  g_autoptr (GString) results = g_string_new ("\"results\": [");
  g_autoptr (TwSession) session = NULL;
  g_autofree char *before = NULL;

  copy_folder ();
  for (guint i = 0; i < n_added; i++)
    g_string_append_printf (results,
                            "{\"id\":\"%u\",\"date\":1,\"duration\":1,\"score\":%u,\"moves\":1,"
                            "\"pushes\":1,\"highest\":2,\"marks\":[]},",
                            i, i);
  tw_test_edit (RECORDS, "\"results\": [", results->str);
  before = tw_test_read (RECORDS);

  /* As a kill leaves it when the pages have been written, but the head has not. */
  session = tw_session_launch ("");
  tw_session_play (session, G_MAXUINT);
  tw_session_quit (session);
  g_assert_true (tw_test_exists ("tilewise/records/2048-4x4-10/000003.json"));
  tw_test_write (RECORDS, before);
  tw_test_remove (RECORDS ".bak");
  session = tw_session_launch ("");
  tw_session_relaunch (&session, "");
  assert_is_newer (RECORDS);
  g_assert_cmpuint (tw_session_count_results (session), ==, n_added + 2);
  g_assert_cmpuint (tw_session_get_result (session, n_added - 1)->score, ==, n_added - 1);
  g_assert_cmpuint (tw_session_get_result (session, n_added + 1)->score, ==,
                    tw_board_get_position (tw_session_get_board (session))->score);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/version-1/2048", test_2048);
  tw_test_add ("/version-1/puzzle", test_puzzle);
  tw_test_add ("/version-1/state", test_state);
  tw_test_add ("/version-1/records", test_records);
  tw_test_add ("/version-1/playing-on", test_playing_on);
  tw_test_add ("/version-1/cleared-game-stays-out", test_cleared_game_stays_out);
  tw_test_add ("/version-1/interrupted-migration", test_interrupted_migration);
  return g_test_run ();
}
