/* What the player sees of damaged files, failing disks and a second Tilewise. */

#include "store/tw-disk.h"
#include "tw-test-session.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#define NEWER_STATE "{\"format\": \"tilewise-state\", \"version\": 99}"

static void
test_damaged_game_and_state (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *game = tw_session_dup_path (fixture->session);
  const char *const paths[] = { game, "tilewise/state.json" };

  tw_session_play (fixture->session, 10);
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      tw_session_quit (fixture->session);
      tw_test_write (paths[i], "{\"format\":");
      fixture->session = tw_session_launch ("");
      tw_session_assert_notice (fixture->session, "its last good copy was used");
      g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 10);
    }
}

static void
test_newer_game (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *path = tw_session_dup_path (fixture->session);
  g_autofree char *newer = NULL;

  tw_session_quit (fixture->session);
  tw_test_edit (path, "\"version\" : 3", "\"version\" : 99");
  newer = tw_test_read (path);

  fixture->session = tw_session_launch ("");
  tw_session_assert_notice (fixture->session, "newer version");
  tw_session_play (fixture->session, 3);
  tw_session_relaunch (&fixture->session, "");
  tw_assert_file (path, newer);
}

static void
test_newer_state (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *path = NULL;

  tw_session_quit (fixture->session);
  tw_test_write ("tilewise/state.json", NEWER_STATE);
  fixture->session = tw_session_launch ("");
  tw_session_assert_notice (fixture->session, "newer version");

  tw_session_play (fixture->session, 10);
  path = tw_session_dup_path (fixture->session);
  g_assert_false (tw_library_flush (fixture->session->library));
  g_assert_true (tw_test_exists (path));
  tw_assert_file ("tilewise/state.json", NEWER_STATE);
}

/* Returns the limit that was in force. */
static rlim_t
limit_file_size (rlim_t size)
{
  struct rlimit limit;
  rlim_t before;

  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  before = limit.rlim_cur;
  limit.rlim_cur = size;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
  return before;
}

static gboolean
flush_to_full_disk (TwSession *session, rlim_t room)
{
  const rlim_t usual = limit_file_size (room);
  const gboolean saved = tw_library_flush (session->library);

  limit_file_size (usual);
  return saved;
}

static void
test_full_disk (TwFixture *fixture, gconstpointer unused)
{
  TwWriter *writer = tw_library_get_writer (fixture->session->library);
  g_autofree char *path = tw_session_dup_path (fixture->session);
  g_autofree char *before = NULL;
  g_auto (GStrv) files = NULL;
  guint n_notifications = 0;

  tw_session_play (fixture->session, 10);
  g_assert_true (tw_library_flush (fixture->session->library));
  before = tw_test_read (path);

  tw_test_count_signal (writer, "notify::problem", &n_notifications);
  for (rlim_t room = 0; room < 500; room += 100)
    {
      tw_session_play (fixture->session, 1);
      g_assert_false (flush_to_full_disk (fixture->session, room));
      tw_assert_file (path, before);
    }
  g_assert_cmpuint (n_notifications, ==, 1);
  files = tw_folder_list_files (tw_library_get_folder (fixture->session->library), "games");
  g_assert_cmpuint (g_strv_length (files), ==, 2);

  /* It tries again by itself. */
  tw_test_wait_until (tw_writer_get_problem (writer) == NULL);
  g_assert_cmpuint (n_notifications, ==, 2);
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 15);
}

static void
test_failed_export_keeps_the_old_file (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *path = tw_test_get_path ("export");
  g_autofree char *link = tw_test_get_path ("link");
  g_autoptr (GError) error = NULL;
  rlim_t usual;

  tw_test_write (path, "old");
  g_assert_no_errno (symlink (path, link));
  usual = limit_file_size (5);
  tw_disk_replace_chosen_file (link, "the new content", &error);
  limit_file_size (usual);
  g_assert_cmpstr (error->message, ==, "“link”: File too large");
  tw_assert_file (path, "old");

  g_assert_true (tw_disk_replace_chosen_file (link, "the new content", NULL));
  tw_assert_file (path, "the new content");
}

static void
test_lock_is_waited_for_once (TwFixture *fixture, gconstpointer unused)
{
  TwFolder *folder = tw_library_get_folder (fixture->session->library);
  g_autofree char *path = tw_test_get_path ("tilewise/lock");
  int fd;

  g_assert_true (tw_library_flush (fixture->session->library));
  fd = open (path, O_RDWR | O_CLOEXEC);
  g_assert_no_errno (flock (fd, LOCK_EX));
  /* To wait each time would take longer than a test is given. */
  for (guint i = 0; i < 1000; i++)
    g_assert_null (tw_folder_lock (folder, NULL));

  close (fd);
  tw_session_play (fixture->session, 1);
  g_assert_true (tw_library_flush (fixture->session->library));
}

static void
test_unwritable_folder (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *obstacle = tw_test_get_path ("tilewise");

  tw_test_write (obstacle, "");
  tw_session_play (fixture->session, 10);
  tw_session_new_game (fixture->session);
  tw_session_play (fixture->session, 5);
  g_assert_false (tw_library_flush (fixture->session->library));
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 2);
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 1);

  tw_test_remove (obstacle);
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 5);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 2);
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 1);
}

static void
test_result_outlasts_unwritten_records (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwState) state = NULL;
  g_auto (GStrv) unrecorded = NULL;
  guint64 score;

  tw_test_write ("tilewise/records", "in the way");
  score = tw_session_play (fixture->session, 30).score;
  tw_session_new_game (fixture->session);
  g_assert_false (tw_library_flush (fixture->session->library));
  tw_session_relaunch (&fixture->session, "");
  tw_session_quit (fixture->session);

  tw_test_remove ("tilewise/records");
  fixture->session = tw_session_launch ("");
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 1);
  g_assert_cmpuint (tw_session_get_result (fixture->session, 0)->score, ==, score);

  state = tw_state_load (tw_library_get_folder (fixture->session->library), NULL);
  unrecorded = tw_state_list_unrecorded (state);
  g_assert_null (unrecorded[0]);
}

static gboolean
note_attempt (TwFolder *folder, gpointer attempted, GError **error)
{
  g_atomic_int_set ((int *) attempted, TRUE);
  return tw_refuse (error, "No room");
}

static void
keep (gpointer data)
{
}

static void
test_failure_delays_no_other_job (TwFixture *fixture, gconstpointer unused)
{
  static const TwJobClass job_class = { .run = note_attempt, .free = keep };
  TwWriter *writer = tw_writer_new (tw_library_get_folder (fixture->session->library));
  int first = FALSE;
  int second = FALSE;

  tw_writer_set_delay (writer, 0);
  tw_writer_queue (writer, "first", &job_class, &first);
  g_assert_false (tw_writer_flush (writer));

  /* With no delay, the batch starts at the next turn of the loop, and disposal waits for it. */
  tw_writer_queue (writer, "second", &job_class, &second);
  g_main_context_iteration (NULL, FALSE);
  tw_test_finalize (writer);
  g_assert_true (first && second);
}

static void
test_same_game_twice (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *first_id = tw_session_dup_id (fixture->session);
  TwSession *other;

  tw_session_play (fixture->session, 10);
  g_assert_true (tw_library_flush (fixture->session->library));
  other = tw_session_launch ("");
  tw_session_play (other, 20);
  tw_session_quit (other);

  tw_session_play (fixture->session, 1);
  g_assert_true (tw_library_flush (fixture->session->library));
  tw_session_assert_notice (fixture->session, "Both versions");
  tw_session_relaunch (&fixture->session, "");
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 11);
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 2);

  /* Both versions are one game to the records. */
  g_assert_true (tw_saved_games_resume (fixture->session->library, first_id, NULL));
  tw_session_new_game (fixture->session);
  g_assert_cmpuint (tw_session_count_results (fixture->session), ==, 1);
  g_assert_cmpuint (tw_session_get_result (fixture->session, 0)->moves, ==, 30);
}

static void
test_identical_copy_is_no_change (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *path = tw_session_dup_path (fixture->session);

  for (guint round = 0; round < 3; round++)
    {
      g_autofree char *text = NULL;

      tw_session_play (fixture->session, 2);
      g_assert_true (tw_library_flush (fixture->session->library));
      text = tw_test_read (path);
      tw_test_remove (path);
      tw_test_write (path, text);
    }
  g_assert_cmpuint (tw_session_count_games (fixture->session), ==, 1);
}

static void
test_deleted_files (TwFixture *fixture, gconstpointer unused)
{
  const guint64 score = tw_session_play (fixture->session, G_MAXUINT).score;
  g_autofree char *game = tw_session_dup_path (fixture->session);
  const char *const paths[] = { game, "tilewise/state.json", "tilewise/records/2048-4x4-10.json" };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      tw_session_quit (fixture->session);
      tw_test_remove (paths[i]);
      fixture->session = tw_session_launch ("");
      tw_session_assert_notice (fixture->session, "was missing, so its last good copy was used");
      g_assert_true (tw_test_exists (paths[i]));
      g_assert_cmpuint (tw_board_get_position (tw_session_get_board (fixture->session))->score, ==,
                        score);
      g_assert_cmpuint (tw_session_get_result (fixture->session, 0)->score, ==, score);
    }
}

static void
test_notices_are_plain_text (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (tw_saved_games_open_file (fixture->session->library,
                                            "a\n\033[2J\xe2\x80\xae"
                                            "b",
                                            &error));
  tw_assert_contains (error->message, "“a  [2J b”");

  tw_test_write ("tilewise/games/x\ny.json", "{");
  tw_session_count_games (fixture->session);
  tw_session_assert_notice (fixture->session, "“x y.json.damaged-1”");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_fixture_add_test ("/faults/damaged-game-and-state", test_damaged_game_and_state);
  tw_fixture_add_test ("/faults/newer-game", test_newer_game);
  tw_fixture_add_test ("/faults/newer-state", test_newer_state);
  tw_fixture_add_test ("/faults/full-disk", test_full_disk);
  tw_fixture_add_test ("/faults/unwritable-folder", test_unwritable_folder);
  tw_fixture_add_test ("/faults/result-outlasts-unwritten-records",
                       test_result_outlasts_unwritten_records);
  tw_fixture_add_test ("/faults/failure-delays-no-other-job", test_failure_delays_no_other_job);
  tw_fixture_add_test ("/faults/same-game-twice", test_same_game_twice);
  tw_fixture_add_test ("/faults/identical-copy-is-no-change", test_identical_copy_is_no_change);
  tw_fixture_add_test ("/faults/deleted-files", test_deleted_files);
  tw_fixture_add_test ("/faults/notices-are-plain-text", test_notices_are_plain_text);
  tw_fixture_add_test ("/faults/failed-export-keeps-the-old-file",
                       test_failed_export_keeps_the_old_file);
  tw_fixture_add_test ("/faults/lock-is-waited-for-once", test_lock_is_waited_for_once);
  return g_test_run ();
}
