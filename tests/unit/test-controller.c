/* Which game is on screen. */

#include "tw-test-session.h"

#include "library/tw-saved-games.h"
#include "model/tw-crop.h"

static void
assert_shows (TwSession *session, const TwPosition *position)
{
  g_assert_true (
      tw_test_positions_equal (tw_board_get_position (tw_session_get_board (session)), position));
}

static void
assert_kind (TwSession *session, const char *expected)
{
  const TwKind kind = tw_board_get_kind (tw_session_get_board (session));
  g_autofree char *key = tw_kind_to_string (&kind);

  g_assert_cmpstr (key, ==, expected);
}

static void
request (TwSession *session, const char *arguments)
{
  g_assert_true (tw_session_request (session, arguments, NULL));
}

static void
test_launch_resumes (TwFixture *fixture, gconstpointer unused)
{
  const TwPosition position = tw_session_play (fixture->session, 30);

  assert_kind (fixture->session, "2048-4x4-10");
  tw_session_relaunch (&fixture->session, "");
  assert_shows (fixture->session, &position);
  g_assert_true (tw_board_undo (tw_session_get_board (fixture->session)));
}

static void
test_autosave (TwFixture *fixture, gconstpointer unused)
{
  TwLibrary *library = fixture->session->library;
  const TwPosition position = tw_session_play (fixture->session, 30);
  g_autoptr (TwSession) next = NULL;
  guint n_batches = 0;
  gpointer writer = tw_library_get_writer (library);

  tw_test_count_signal (writer, "finished", &n_batches);
  g_assert_false (tw_test_exists ("tilewise/state.json"));
  tw_session_get_records (fixture->session);
  tw_test_wait_until (n_batches > 0);
  g_signal_handlers_disconnect_by_data (writer, &n_batches);

  next = tw_session_launch ("");
  assert_shows (next, &position);
  g_assert_cmpuint (tw_session_get_best (next), ==, position.score);
}

static void
test_each_size_keeps_its_game (TwFixture *fixture, gconstpointer unused)
{
  const TwPosition usual = tw_session_play (fixture->session, 10);
  TwPosition large;

  g_settings_set_int (fixture->outside, "board-size", 6);
  assert_kind (fixture->session, "2048-6x6-10");
  large = tw_session_play (fixture->session, 10);
  g_settings_set_int (fixture->outside, "board-size", 4);
  assert_shows (fixture->session, &usual);

  tw_session_relaunch (&fixture->session, "--size 6");
  assert_shows (fixture->session, &large);
  g_assert_cmpint (g_settings_get_int (fixture->outside, "board-size"), ==, 6);

  tw_session_quit (fixture->session);
  g_settings_set_int (fixture->outside, "board-size", 4);
  fixture->session = tw_session_launch ("");
  assert_shows (fixture->session, &usual);
}

static void
test_custom_shape (TwFixture *fixture, gconstpointer unused)
{
  g_settings_set_int (fixture->outside, "board-size", 6);
  request (fixture->session, "--size 5x3");
  g_assert_cmpint (g_settings_get_int (fixture->outside, "board-size"), ==, 6);
  tw_session_relaunch (&fixture->session, "");
  assert_kind (fixture->session, "2048-5x3-10");
}

static void
test_switching_games (TwFixture *fixture, gconstpointer unused)
{
  const TwPosition first = tw_session_play (fixture->session, 10);
  TwPosition puzzle;

  request (fixture->session, "--game puzzle --size 5x3");
  puzzle = tw_session_play (fixture->session, 10);
  tw_library_show_game (fixture->session->library, &tw_2048_game);
  assert_shows (fixture->session, &first);
  tw_library_show_game (fixture->session->library, &tw_puzzle_game);

  tw_session_relaunch (&fixture->session, "");
  assert_shows (fixture->session, &puzzle);
  g_assert_true (tw_board_is_paused (tw_session_get_board (fixture->session)));

  g_settings_set_int (fixture->outside, "board-size", 3);
  assert_shows (fixture->session, &puzzle);
  tw_library_show_game (fixture->session->library, &tw_2048_game);
  assert_kind (fixture->session, "2048-3x3-10");
}

static void
test_new_game (TwFixture *fixture, gconstpointer unused)
{
  TwLibrary *library = fixture->session->library;
  g_autofree char *kept_id = NULL;
  g_auto (GStrv) files = NULL;
  TwPosition position;

  g_assert_true (tw_library_flush (library));
  g_assert_null (tw_library_dup_id_to_resume (library));
  tw_library_new_game (library);
  position = tw_session_play (fixture->session, 5);
  kept_id = tw_library_dup_id_to_resume (library);
  tw_library_new_game (library);
  g_assert_false (tw_board_can_undo (tw_session_get_board (fixture->session)));
  g_assert_true (tw_library_flush (library));
  g_assert_true (tw_saved_games_resume (library, kept_id, NULL));
  assert_shows (fixture->session, &position);

  /* Both deals on which no move was made are gone. */
  g_assert_true (tw_library_flush (library));
  files = tw_folder_list (tw_library_get_folder (library), "games");
  g_assert_cmpstrv (files, ((const char *[]){ kept_id, NULL }));
}

static void
test_seed_and_board (TwFixture *fixture, gconstpointer unused)
{
  tw_session_play (fixture->session, 1);
  request (fixture->session, "--seed 42");
  tw_assert_board (tw_session_get_board (fixture->session), "0 0 0 0/2 0 0 0/0 0 0 2/0 0 0 0");
  request (fixture->session, "--board '2 2 0/0 4 0/0 0 8'");
  tw_assert_board (tw_session_get_board (fixture->session), "2 2 0/0 4 0/0 0 8");
  g_assert_cmpint (g_settings_get_int (fixture->outside, "board-size"), ==, 3);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 2);
}

static void
test_bad_requests (TwFixture *fixture, gconstpointer unused)
{
  static const char *const cases[][2] = {
    { "--size 9", "from 2 to 8" },
    { "--game chess", "not a game" },
    { "--seed -1", "not a whole number" },
    { "--target 100", "not a target" },
    { "--game puzzle --target 64", "no target" },
    { "--game puzzle --board '2 1 3/4 5 6/7 8 0'", "cannot be solved" },
    { "--size 3 --board '2 2/0 0'", "does not have the size" },
    { "--size 3 file", "cannot be combined" },
    { "one two", "Only one file" },
    { "missing.json", "missing.json" },
  };
  const TwPosition position = tw_session_play (fixture->session, 3);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (tw_session_request (fixture->session, cases[i][0], &error));
      tw_assert_contains (error->message, cases[i][1]);
      assert_shows (fixture->session, &position);
    }
}

static guint
get_target (TwSession *session)
{
  return tw_board_get_target (tw_session_get_board (session));
}

static void
test_target (TwFixture *fixture, gconstpointer unused)
{
  g_settings_set_int (fixture->outside, "target-value", 4096);
  g_assert_cmpuint (get_target (fixture->session), ==, 12);
  request (fixture->session, "--size 3");
  g_assert_cmpuint (get_target (fixture->session), ==, 9);

  request (fixture->session, "--size 4 --target 64");
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (get_target (fixture->session), ==, 6);
  g_assert_cmpint (g_settings_get_int (fixture->outside, "target-value"), ==, 4096);
  tw_session_new_game (fixture->session);
  g_assert_cmpuint (get_target (fixture->session), ==, 12);
}

static void
test_retry (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (GBytes) picture = g_bytes_new_static ("cat", 3);
  const TwDetails *details;
  TwPosition start;

  request (fixture->session, "--game puzzle");
  tw_board_set_picture (tw_session_get_board (fixture->session), picture);
  start = tw_session_play (fixture->session, 0);
  tw_session_play (fixture->session, 5);
  tw_library_retry (fixture->session->library);

  assert_shows (fixture->session, &start);
  details = tw_board_get_details (tw_session_get_board (fixture->session));
  g_assert_cmpint (details->marks, ==, TW_MARK_RETRY);
  g_assert_true (details->picture == picture);
}

static void
assert_picture (TwSession *session, GBytes *picture)
{
  GBytes *shown = tw_board_get_details (tw_session_get_board (session))->picture;

  g_assert_true (picture == NULL ? shown == NULL : shown != NULL && g_bytes_equal (shown, picture));
}

static void
test_game_keeps_its_picture (TwFixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) cat = g_bytes_new_static ("cat", 3);
  g_autoptr (GBytes) dog = g_bytes_new_static ("dog", 3);
  g_autofree char *id = NULL;
  TwPosition played;

  request (fixture->session, "--game puzzle --size 3");
  tw_board_set_picture (tw_session_get_board (fixture->session), cat);
  played = tw_session_play (fixture->session, 3);
  id = tw_session_dup_id (fixture->session);
  request (fixture->session, "--game puzzle --size 4");
  assert_picture (fixture->session, cat);

  tw_board_set_picture (tw_session_get_board (fixture->session), dog);
  g_settings_set (fixture->outside, "puzzle-size", "(ii)", 3, 3);
  tw_test_wait_until (tw_board_get_grid (tw_session_get_board (fixture->session))->width == 3);
  assert_shows (fixture->session, &played);
  assert_picture (fixture->session, cat);

  tw_session_new_game (fixture->session);
  tw_board_set_picture (tw_session_get_board (fixture->session), NULL);
  tw_session_relaunch (&fixture->session, "--game puzzle --size 4");
  assert_picture (fixture->session, dog);
  g_assert_true (tw_saved_games_resume (fixture->session->library, id, NULL));
  assert_picture (fixture->session, cat);
}

/* Each photo is one letter. */
static void
assert_recent (TwSession *session, const char *expected)
{
  TwRecentPhotos *photos = tw_library_get_recent_photos (session->library);
  const GPtrArray *pictures;

  tw_recent_photos_get (photos);
  g_assert_true (tw_library_flush (session->library));
  pictures = tw_recent_photos_get (photos);
  g_assert_cmpuint (pictures->len, ==, strlen (expected));
  for (guint i = 0; i < pictures->len; i++)
    g_assert_cmpmem (g_bytes_get_data (g_ptr_array_index (pictures, i), NULL), 1, expected + i, 1);
}

static void
test_recent_photos (TwFixture *fixture, gconstpointer data)
{
  static const char letters[] = "abcdefghijhh";

  for (guint i = 0; letters[i] != '\0'; i++)
    {
      g_autoptr (GBytes) image = g_bytes_new_static (letters + i, 1);
      g_autoptr (GBytes) picture = tw_crop_attach (image, (TwCrop){ i / 20.0, 0, 1 });

      tw_recent_photos_add (tw_library_get_recent_photos (fixture->session->library), picture);
    }
  assert_recent (fixture->session, "hjigfed");
  tw_session_relaunch (&fixture->session, "");
  assert_recent (fixture->session, "hjigfed");
  g_assert_false (tw_test_exists ("tilewise/recent/3"));
  g_assert_true (tw_test_exists ("tilewise/recent/4"));

  tw_recent_photos_clear (tw_library_get_recent_photos (fixture->session->library));
  assert_recent (fixture->session, "");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_fixture_add_test ("/controller/launch-resumes", test_launch_resumes);
  tw_fixture_add_test ("/controller/autosave", test_autosave);
  tw_fixture_add_test ("/controller/each-size-keeps-its-game", test_each_size_keeps_its_game);
  tw_fixture_add_test ("/controller/custom-shape", test_custom_shape);
  tw_fixture_add_test ("/controller/switching-games", test_switching_games);
  tw_fixture_add_test ("/controller/new-game", test_new_game);
  tw_fixture_add_test ("/controller/seed-and-board", test_seed_and_board);
  tw_fixture_add_test ("/controller/bad-requests", test_bad_requests);
  tw_fixture_add_test ("/controller/target", test_target);
  tw_fixture_add_test ("/controller/retry", test_retry);
  tw_fixture_add_test ("/controller/game-keeps-its-picture", test_game_keeps_its_picture);
  tw_fixture_add_test ("/controller/recent-photos", test_recent_photos);
  return g_test_run ();
}
