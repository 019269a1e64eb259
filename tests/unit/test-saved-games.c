#include "formats/tw-import.h"
#include "library/tw-game-list.h"
#include "tw-test-session.h"

static char *
find_id_by_name (TwSession *session, const char *name)
{
  g_autoptr (GPtrArray) summaries = tw_session_list (session);

  for (guint i = 0; i < summaries->len; i++)
    {
      const TwSummary *summary = g_ptr_array_index (summaries, i);

      if (g_strcmp0 (summary->name, name) == 0)
        return g_strdup (summary->id);
    }
  g_assert_not_reached ();
}

static void
test_checkpoint (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *id = NULL;

  tw_session_play (fixture->session, 10);
  tw_saved_games_add_checkpoint (fixture->session->library, "../<b>&%s");
  tw_session_play (fixture->session, G_MAXUINT);
  id = find_id_by_name (fixture->session, "../<b>&%s");

  for (guint round = 0; round < 2; round++)
    {
      tw_session_relaunch (&fixture->session, "");
      g_assert_true (tw_saved_games_resume (fixture->session->library, id, NULL));
      g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 10);
      g_assert_true (tw_board_can_undo (tw_session_get_board (fixture->session)));
      tw_session_play (fixture->session, G_MAXUINT);
    }

  /* The copies made the same moves, which adds nothing to what was earned unaided. */
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 1);
  g_assert_cmpint (tw_session_get_result (fixture->session, 0)->marks, ==, TW_MARK_NONE);
  g_assert_cmpstr (tw_board_get_details (tw_session_get_board (fixture->session))->source, ==,
                   "../<b>&%s");
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 4);
}

static void
test_rename (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *id = NULL;
  g_autofree char *found = NULL;

  tw_session_play (fixture->session, 3);
  id = tw_session_dup_id (fixture->session);
  tw_library_new_game (fixture->session->library);
  tw_session_relaunch (&fixture->session, "");
  tw_board_set_name (tw_saved_games_find (fixture->session->library, id, NULL), "猫");
  tw_session_relaunch (&fixture->session, "");
  found = find_id_by_name (fixture->session, "猫");
  g_assert_cmpstr (found, ==, id);
}

static void
test_delete_and_undo (TwFixture *fixture, gconstpointer unused)
{
  TwLibrary *library = fixture->session->library;
  g_autofree char *id = tw_session_dup_id (fixture->session);
  g_autofree char *path = tw_session_dup_path (fixture->session);
  GError *error = NULL;

  tw_session_play (fixture->session, 7);
  g_assert_true (tw_library_flush (library));
  tw_session_delete (fixture->session, id);
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 0);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 0);

  g_assert_false (tw_saved_games_resume (library, id, &error));
  tw_assert_refused (&error, "no longer there");

  tw_open_games_undo_deletions (tw_library_get_open_games (library));
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);

  tw_session_delete (fixture->session, id);
  tw_session_relaunch (&fixture->session, "");
  g_assert_false (tw_test_exists (path));
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 0);
}

static void
test_restored_game_is_current_again (TwFixture *fixture, gconstpointer unused)
{
  TwLibrary *library = fixture->session->library;
  g_autofree char *id = tw_session_dup_id (fixture->session);

  tw_session_play (fixture->session, 7);
  tw_library_show_next_game (library);
  g_assert_true (tw_library_flush (library));
  tw_session_delete (fixture->session, id);
  tw_open_games_undo_deletions (tw_library_get_open_games (library));

  tw_session_relaunch (&fixture->session, "--game 2048");
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 7);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);
}

static void
test_open_file (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *sample = tw_test_get_sample ("version-1/games/classic.json");
  g_autofree char *before = tw_test_read (sample);

  tw_test_write ("exported.json", before);
  tw_session_play (fixture->session, 1);
  tw_session_relaunch (&fixture->session, "exported.json");
  tw_session_play (fixture->session, 5);
  tw_session_relaunch (&fixture->session, "");

  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 43);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 2);
  tw_assert_file ("exported.json", before);
}

static void
test_open_file_again (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *sample = tw_test_get_sample ("version-1/games/classic.json");
  g_autofree char *text = tw_test_read (sample);

  tw_test_write ("exported.json", text);
  tw_session_relaunch (&fixture->session, "exported.json");
  g_assert_true (tw_session_request (fixture->session, "exported.json", NULL));
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);

  tw_session_new_game (fixture->session);
  tw_session_relaunch (&fixture->session, "exported.json");
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 38);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);

  /* Once the copy has been played on, it no longer stands for the file. */
  tw_session_play (fixture->session, 5);
  g_assert_true (tw_session_request (fixture->session, "exported.json", NULL));
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 38);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 2);

  tw_board_set_name (tw_session_get_board (fixture->session), "Kept");
  tw_session_relaunch (&fixture->session, "exported.json");
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 3);
}

static void
test_paste (TwFixture *fixture, gconstpointer unused)
{
  TwLibrary *library = fixture->session->library;
  GError *error = NULL;

  g_assert_true (tw_saved_games_paste (library, "2,2,.\n0,4,8\n", NULL));
  tw_assert_board (tw_session_get_board (fixture->session), "2 2 0/0 4 8");
  tw_test_play (tw_session_get_board (fixture->session), "L");
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);

  g_assert_false (tw_saved_games_paste (library, "2 2/0 3", &error));
  tw_assert_refused (&error, "3 is not a tile");
  g_assert_false (tw_saved_games_paste (library, "2 1/0 3", &error));
  tw_assert_refused (&error, "only with the gap first");

  g_assert_true (tw_saved_games_paste (library, "1 2/0 3", NULL));
  g_assert_true (tw_board_get_game (tw_session_get_board (fixture->session)) == &tw_puzzle_game);
  g_assert_false (tw_saved_games_paste (library, "2 1/0 3", &error));
  tw_assert_refused (&error, "only with the gap first");
  tw_assert_board (tw_session_get_board (fixture->session), "1 2/0 3");
}

static void
test_paste_whatever_opens (TwFixture *fixture, gconstpointer unused)
{
  static const char *const samples[] = { "gnome-2048/saved", "web/game-state.json",
                                         "version-1/games/classic.json",
                                         "version-1/games/puzzle.json" };
  TwLibrary *library = fixture->session->library;
  GError *error = NULL;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = tw_test_get_sample (samples[i % G_N_ELEMENTS (samples)]);
      g_autofree char *text = tw_test_read (path);
      g_autofree char *quoted = g_strdup_printf ("'%s'\n", text);
      g_autoptr (TwSave) save = tw_import_file (path, NULL);

      g_assert_true (
          tw_saved_games_paste (library, i < G_N_ELEMENTS (samples) ? text : quoted, NULL));
      g_assert_true (
          tw_test_positions_equal (tw_board_get_position (tw_session_get_board (fixture->session)),
                                   tw_history_get_position (save->history)));
    }

  g_assert_false (tw_saved_games_paste (library, "{\"level\": 3}", &error));
  tw_assert_refused (&error, "unknown program");
}

static guint
count_imported (TwSession *session, guint8 side)
{
  TwRecorder *recorder = tw_controller_get_recorder (session->controller);
  const TwKind kind = tw_import_get_scores_kind (side);

  tw_recorder_refresh (recorder, &kind);
  g_assert_true (tw_library_flush (session->library));
  return tw_recorder_get_records (recorder, &kind)->results->len;
}

static void
test_import_gnome (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *folder = tw_test_get_sample ("gnome-2048");

  for (guint round = 0; round < 2; round++)
    {
      g_assert_true (tw_recorder_import_gnome_2048 (
          tw_controller_get_recorder (fixture->session->controller), folder));
      tw_session_relaunch (&fixture->session, "");
    }
  tw_assert_board (tw_session_get_board (fixture->session), "2 0 16/0 4 128");
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);

  g_assert_cmpuint (count_imported (fixture->session, 4), ==, 2);
  g_settings_set_int (fixture->outside, "four-chance", 0);
  tw_session_relaunch (&fixture->session, "--size 4 --seed 1");
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 0);
}

static void
test_import_with_a_bad_file (TwFixture *fixture, gconstpointer unused)
{
  TwRecorder *recorder = tw_controller_get_recorder (fixture->session->controller);
  const TwKind kind = tw_board_get_kind (tw_session_get_board (fixture->session));
  g_autofree char *folder = tw_test_get_path ("gnome-2048");
  g_autoptr (GArray) kinds = NULL;

  g_assert_false (tw_recorder_import_gnome_2048 (recorder, folder));
  tw_test_write ("gnome-2048/saved", "4 4\n");
  tw_test_write ("gnome-2048/scores/grid3", "156 1700000000\n");
  g_assert_true (tw_recorder_import_gnome_2048 (recorder, folder));
  tw_session_assert_notice (fixture->session, "“saved”: The file is truncated");

  /* A name in Latin-1 costs nothing, and a bad line only itself. */
  tw_test_remove ("gnome-2048/saved");
  tw_test_write ("gnome-2048/scores/grid3", "156 1700000000 Ren\xe9\n<<<<\n20 1700000001\n");
  g_assert_true (tw_recorder_import_gnome_2048 (recorder, folder));
  tw_session_assert_notice (fixture->session, "“grid3”: 1 line was left out: “<<<<”");
  g_assert_cmpuint (count_imported (fixture->session, 3), ==, 2);

  kinds = tw_recorder_list_kinds (recorder, &kind);
  g_assert_cmpuint (kinds->len, ==, 2);
  g_assert_cmpuint (g_array_index (kinds, TwKind, 0).options.size.width, ==, 3);
}

static void
test_old_games_stay (TwFixture *fixture, gconstpointer unused)
{
  for (guint i = 0; i < 20; i++)
    {
      tw_session_play (fixture->session, G_MAXUINT);
      tw_session_new_game (fixture->session);
    }
  g_assert_true (tw_session_request (fixture->session, "--game puzzle --size 2", NULL));
  for (guint i = 0; i < 102; i++)
    {
      tw_session_solve (fixture->session);
      tw_session_new_game (fixture->session);
    }

  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 122);
}

static void
test_order_with_the_clock_set_back (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (GPtrArray) games = NULL;

  tw_session_play (fixture->session, 1);
  tw_session_new_game (fixture->session);
  tw_test_shift_clock (-400);
  tw_session_play (fixture->session, 2);
  tw_session_relaunch (&fixture->session, "");
  games = tw_session_list (fixture->session);
  g_assert_cmpuint (((const TwSummary *) g_ptr_array_index (games, 0))->position.moves, ==, 2);
}

static void
log_splice (GString *log, guint position, guint removed, guint added)
{
  g_string_append_printf (log, "%u-%u+%u", position, removed, added);
}

static void
expect_splice (GString *log, const char *expected)
{
  tw_test_wait_until (log->len > 0);
  g_assert_cmpstr (log->str, ==, expected);
  g_string_truncate (log, 0);
}

static void
test_list_model (TwFixture *fixture, gconstpointer unused)
{
  TwLibrary *library = fixture->session->library;
  g_autoptr (GString) log = g_string_new (NULL);
  g_autofree char *middle = NULL;
  TwGameList *list;

  tw_session_play (fixture->session, 1);
  middle = tw_session_add_checkpoint (fixture->session, "Middle");
  g_free (tw_session_add_checkpoint (fixture->session, "Newest"));
  list = tw_game_list_new (tw_library_get_open_games (library));
  g_signal_connect_swapped (list, "items-changed", G_CALLBACK (log_splice), log);
  g_assert_false (tw_game_list_is_loaded (list));
  expect_splice (log, "0-0+3");
  g_assert_true (tw_game_list_is_loaded (list));

  tw_board_set_name (tw_saved_games_find (library, middle, NULL), "Renamed");
  expect_splice (log, "1-1+1");
  tw_session_delete (fixture->session, middle);
  expect_splice (log, "1-1+0");
  tw_test_finalize (list);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_fixture_add_test ("/saved-games/checkpoint", test_checkpoint);
  tw_fixture_add_test ("/saved-games/rename", test_rename);
  tw_fixture_add_test ("/saved-games/delete-and-undo", test_delete_and_undo);
  tw_fixture_add_test ("/saved-games/open-file", test_open_file);
  tw_fixture_add_test ("/saved-games/open-file-again", test_open_file_again);
  tw_fixture_add_test ("/saved-games/paste", test_paste);
  tw_fixture_add_test ("/saved-games/paste-whatever-opens", test_paste_whatever_opens);
  tw_fixture_add_test ("/saved-games/import-gnome", test_import_gnome);
  tw_fixture_add_test ("/saved-games/import-with-a-bad-file", test_import_with_a_bad_file);
  tw_fixture_add_test ("/saved-games/old-games-stay", test_old_games_stay);
  tw_fixture_add_test ("/saved-games/restored-game-is-current-again",
                       test_restored_game_is_current_again);
  tw_fixture_add_test ("/saved-games/order-with-the-clock-set-back",
                       test_order_with_the_clock_set_back);
  tw_fixture_add_test ("/saved-games/list-model", test_list_model);
  return g_test_run ();
}
