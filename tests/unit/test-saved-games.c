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
  g_autoptr (TwRecords) records = NULL;
  g_autofree char *id = NULL;

  tw_session_play (fixture->session, 10);
  tw_saved_games_add_checkpoint (fixture->session->controller, "../<b>&%s");
  tw_session_play (fixture->session, G_MAXUINT);
  id = find_id_by_name (fixture->session, "../<b>&%s");

  for (guint round = 0; round < 2; round++)
    {
      tw_session_relaunch (&fixture->session, "");
      g_assert_true (tw_saved_games_resume (fixture->session->controller, id, NULL));
      g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 10);
      g_assert_true (tw_board_can_undo (tw_session_get_board (fixture->session)));
      tw_session_play (fixture->session, G_MAXUINT);
    }

  records = tw_session_load_records (fixture->session);
  g_assert_cmpuint (records->results->len, ==, 1);
  g_assert_cmpint (g_array_index (records->results, TwResult, 0).marks, ==, TW_MARK_UNDO);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 4);
}

static void
test_rename (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *id = NULL;
  g_autofree char *found = NULL;

  tw_session_play (fixture->session, 3);
  id = tw_controller_new_game (fixture->session->controller);
  tw_session_relaunch (&fixture->session, "");
  tw_board_set_name (tw_saved_games_find (fixture->session->controller, id, NULL), "猫");
  tw_session_relaunch (&fixture->session, "");
  found = find_id_by_name (fixture->session, "猫");
  g_assert_cmpstr (found, ==, id);
}

static void
test_delete_and_undo (TwFixture *fixture, gconstpointer unused)
{
  TwController *controller = fixture->session->controller;
  g_autofree char *id = tw_session_dup_id (fixture->session);
  g_autofree char *path = tw_session_dup_path (fixture->session);
  g_autoptr (TwBoard) deleted = NULL;
  GError *error = NULL;

  tw_session_play (fixture->session, 7);
  g_assert_true (tw_controller_flush (controller));
  deleted = tw_saved_games_delete (controller, id, NULL);
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 0);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 0);

  g_assert_true (tw_controller_flush (controller));
  g_assert_false (tw_test_exists (path));
  g_assert_false (tw_saved_games_resume (controller, id, &error));
  tw_assert_refused (&error, "no longer there");

  tw_open_games_restore (tw_controller_get_open_games (controller), deleted, id);
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);
}

static void
test_restored_game_is_current_again (TwFixture *fixture, gconstpointer unused)
{
  TwController *controller = fixture->session->controller;
  g_autofree char *id = tw_session_dup_id (fixture->session);
  g_autoptr (TwBoard) deleted = NULL;

  tw_session_play (fixture->session, 7);
  tw_controller_show_next_game (controller);
  g_assert_true (tw_controller_flush (controller));
  deleted = tw_saved_games_delete (controller, id, NULL);
  tw_open_games_restore (tw_controller_get_open_games (controller), deleted, id);

  tw_session_relaunch (&fixture->session, "--game 2048");
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 7);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);
}

static void
test_trying_a_line_leaves_the_record_unaided (TwFixture *fixture, gconstpointer unused)
{
  const guint64 score = tw_session_play (fixture->session, 40).score;
  g_autoptr (TwSave) save = tw_save_new_for_board (tw_session_get_board (fixture->session));
  g_autoptr (TwBoard) reviewed = tw_save_to_board (save);
  g_autoptr (TwRecords) records = NULL;

  tw_board_seek (reviewed, 0);
  tw_saved_games_branch (fixture->session->controller, reviewed, TW_MARK_UNDO | TW_MARK_HINT);
  tw_session_play (fixture->session, 2);
  tw_session_new_game (fixture->session);

  records = tw_session_load_records (fixture->session);
  g_assert_cmpuint (records->results->len, ==, 1);
  g_assert_cmpuint (g_array_index (records->results, TwResult, 0).score, ==, score);
  g_assert_cmpuint (g_array_index (records->results, TwResult, 0).marks, ==, TW_MARK_NONE);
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
  TwController *controller = fixture->session->controller;
  GError *error = NULL;

  g_assert_true (tw_importing_paste (controller, "2,2,.\n0,4,8\n", NULL));
  tw_assert_board (tw_session_get_board (fixture->session), "2 2 0/0 4 8");
  tw_test_play (tw_session_get_board (fixture->session), "L");
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);

  g_assert_false (tw_importing_paste (controller, "2 2/0 3", &error));
  tw_assert_refused (&error, "3 is not a tile");
  g_assert_false (tw_importing_paste (controller, "2 1/0 3", &error));
  tw_assert_refused (&error, "cannot be solved");

  g_assert_true (tw_importing_paste (controller, "1 2/0 3", NULL));
  g_assert_true (tw_board_get_game (tw_session_get_board (fixture->session)) == &tw_puzzle_game);
  g_assert_false (tw_importing_paste (controller, "2 1/0 3", &error));
  tw_assert_refused (&error, "cannot be solved");
  tw_assert_board (tw_session_get_board (fixture->session), "1 2/0 3");
}

static void
test_import_gnome (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *folder = tw_test_get_sample ("gnome-2048");

  for (guint round = 0; round < 2; round++)
    {
      g_assert_true (tw_importing_take_gnome_2048 (fixture->session->controller, folder));
      tw_session_relaunch (&fixture->session, "");
    }
  tw_assert_board (tw_session_get_board (fixture->session), "2 0 16/0 4 128");
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);

  g_settings_set_int (fixture->outside, "four-chance", 0);
  tw_session_relaunch (&fixture->session, "--size 4 --seed 1");
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 2);
  g_assert_cmpuint (tw_session_get_best (fixture->session), ==, 0);
}

static void
test_import_with_a_bad_file (TwFixture *fixture, gconstpointer unused)
{
  TwController *controller = fixture->session->controller;
  const TwKind kind = tw_board_get_kind (tw_session_get_board (fixture->session));
  g_autofree char *folder = tw_test_get_path ("gnome-2048");
  g_autoptr (GArray) kinds = NULL;

  g_assert_false (tw_importing_take_gnome_2048 (controller, folder));
  tw_test_write ("gnome-2048/saved", "4 4\n");
  tw_test_write ("gnome-2048/scores/grid3", "156 1700000000\n");
  g_assert_true (tw_importing_take_gnome_2048 (controller, folder));
  tw_session_assert_notice (fixture->session, "“saved”: The file is truncated");

  kinds = tw_recorder_list_kinds (tw_controller_get_recorder (controller), &kind);
  g_assert_cmpuint (kinds->len, ==, 2);
  g_assert_cmpuint (g_array_index (kinds, TwKind, 0).options.size.width, ==, 3);
}

static void
test_pruning (TwFixture *fixture, gconstpointer unused)
{
  for (guint i = 0; i < TW_GAME_FILES_KEPT_GAMES + 5; i++)
    {
      g_assert_true (tw_session_request (fixture->session, "--seed 1", NULL));
      tw_session_play (fixture->session, 1);
    }
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, TW_GAME_FILES_KEPT_GAMES + 1);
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
  tw_fixture_add_test ("/saved-games/import-gnome", test_import_gnome);
  tw_fixture_add_test ("/saved-games/import-with-a-bad-file", test_import_with_a_bad_file);
  tw_fixture_add_test ("/saved-games/pruning", test_pruning);
  tw_fixture_add_test ("/saved-games/restored-game-is-current-again",
                       test_restored_game_is_current_again);
  tw_fixture_add_test ("/saved-games/trying-a-line-leaves-the-record-unaided",
                       test_trying_a_line_leaves_the_record_unaided);
  return g_test_run ();
}
