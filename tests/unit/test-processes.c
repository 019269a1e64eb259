/* Real processes, killed or racing. They are forked, so this one starts no thread. */

#include "store/tw-training-file.h"
#include "tw-test-quiz.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_KILLS 200
#define N_GAMES_EACH 20
#define N_EXERCISES_EACH 6
#define SOME_DATE 740000

static pid_t
fork_child (void (*func) (int), int argument)
{
  const pid_t pid = fork ();

  g_assert_cmpint (pid, >=, 0);
  if (pid == 0)
    {
      func (argument);
      _exit (0);
    }
  return pid;
}

/* Reports the number of moves each time that they are safe, for as long as the parent lives. */
static void
play_and_save (int report_fd)
{
  TwSession *session = tw_session_launch ("--size 8");
  TwBoard *board = tw_session_get_board (session);
  const pid_t parent = getppid ();

  while (getppid () == parent)
    {
      const guint32 *moves = &tw_board_get_position (board)->moves;

      tw_test_play_on (board, 1);
      g_assert_true (tw_library_flush (session->library));
      g_assert_cmpuint (session->notices->len, ==, 0);
      g_assert_cmpint (write (report_fd, moves, sizeof *moves), ==, sizeof *moves);
    }
}

/* Returns the last number of moves that the child reported as safe. */
static guint32
kill_while_saving (TwRandom *random)
{
  guint32 moves;
  gint64 cycle;
  int fds[2];
  int status;
  pid_t pid;

  g_assert_no_errno (pipe (fds));
  pid = fork_child (play_and_save, fds[1]);
  close (fds[1]);

  /* Time one save, so that the kills spread over the next however fast the disk is. */
  g_assert_cmpint (read (fds[0], &moves, sizeof moves), ==, sizeof moves);
  cycle = g_get_monotonic_time ();
  g_assert_cmpint (read (fds[0], &moves, sizeof moves), ==, sizeof moves);
  cycle = g_get_monotonic_time () - cycle;
  g_usleep (tw_random_below (random, (guint) cycle));

  g_assert_no_errno (kill (pid, SIGKILL));
  g_assert_cmpint (waitpid (pid, &status, 0), ==, pid);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  while (read (fds[0], &moves, sizeof moves) > 0)
    continue;
  close (fds[0]);
  return moves;
}

static void
test_kills (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);
  g_autoptr (TwSettings) settings = tw_settings_new (NULL);
  TwRandom random = { 1 };

  for (guint i = 0; i < N_KILLS; i++)
    {
      const guint32 safe = kill_while_saving (&random);
      g_autoptr (GError) error = NULL;
      g_autoptr (TwSave) save = tw_library_peek (settings, folder, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (tw_history_get_cursor (save->history) - safe, <=, 1);
      g_assert_cmpuint (save->details.earnings.unaided.pushes, ==,
                        tw_history_get_cursor (save->history));
      /* No backup was needed. */
      g_assert_null (tw_test_take_notice (folder));
    }
}

static void
play_games (int player)
{
  TwSession *session;

  /* With the random state that both inherit, they would give their games the same ids. */
  g_random_set_seed (player);
  session = tw_session_launch ("--seed 0");
  for (guint i = 0; i < N_GAMES_EACH; i++)
    {
      g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, player * N_GAMES_EACH + i);

      tw_library_show (session->library, board);
      tw_test_play_on (board, G_MAXUINT);
      while (!tw_library_flush (session->library))
        continue;
    }
}

static void
test_two_at_once (void)
{
  const TwKind kind = { &tw_2048_game, { { 4, 4 }, 10 } };
  const pid_t pids[] = { fork_child (play_games, 0), fork_child (play_games, 1) };
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);
  g_autoptr (GPtrArray) summaries = NULL;
  g_autoptr (TwRecords) records = NULL;
  g_autoptr (TwState) state = NULL;
  guint64 best = 0;

  for (guint i = 0; i < G_N_ELEMENTS (pids); i++)
    {
      int status;

      g_assert_cmpint (waitpid (pids[i], &status, 0), ==, pids[i]);
      g_assert_cmpint (status, ==, 0);
    }

  summaries = tw_game_files_list (folder);
  records = tw_record_files_load (folder, &kind, NULL);
  state = tw_state_load (folder, NULL);
  g_assert_cmpuint (summaries->len, ==, G_N_ELEMENTS (pids) * N_GAMES_EACH);
  g_assert_cmpuint (records->results->len, ==, summaries->len);
  for (guint i = 0; i < summaries->len; i++)
    best = MAX (best, TW_SUMMARY (g_ptr_array_index (summaries, i))->position.score);
  g_assert_cmpuint (tw_state_get_best (state, &kind).score, ==, best);
}

/* Each has a game of its own, and ends without warning once all is written. */
static void
train (int player)
{
  const TwGame *game = tw_game_get (player);
  TwSession *session;
  TwQuiz *quiz;

  g_random_set_seed (player);
  session = tw_session_launch ("");
  tw_test_quiz_solve (tw_test_quiz_new (session, tw_programme_new_daily (game, SOME_DATE)));
  tw_test_quiz_solve (tw_test_quiz_new (session, tw_programme_new_streak (game)));
  tw_test_quiz_solve (
      tw_test_quiz_new (session, tw_programme_new_chapter (tw_course_find_next (
                                     game, tw_session_get_training (session), NULL))));
  quiz = tw_test_quiz_new (session, tw_programme_new_rated (game, TW_N_THEMES));
  for (guint i = 0; i < N_EXERCISES_EACH; i++)
    {
      tw_test_quiz_solve (quiz);
      while (!tw_library_flush (session->library))
        continue;
      tw_test_quiz_advance (quiz);
    }
  (void) raise (SIGKILL);
}

static void
test_two_learners_at_once (void)
{
  const pid_t pids[] = { fork_child (train, TW_GAME_2048), fork_child (train, TW_GAME_PUZZLE) };
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);
  g_autoptr (TwTraining) training = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (pids); i++)
    {
      int status;

      g_assert_cmpint (waitpid (pids[i], &status, 0), ==, pids[i]);
      g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
    }

  training = tw_training_file_load (folder, NULL);
  for (TwGameId game = 0; game < TW_N_GAMES; game++)
    {
      g_assert_cmpuint (training->skills[game].n_attempts, ==, N_EXERCISES_EACH);
      g_assert_cmpuint (training->best_streaks[game], ==, 1);
      g_assert_cmpint (tw_days_get (training->days, SOME_DATE, game).exercise, ==, TW_TRY_CLEAN);
      g_assert_cmpuint (g_array_index (training->chapters, TwChapterProgress, game).n_passed, ==,
                        1);
    }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  /* First, since exercises need GLib's worker thread, which a fork loses once it has started. */
  tw_test_add ("/processes/two-learners-at-once", test_two_learners_at_once);
  tw_test_add ("/processes/kills", test_kills);
  tw_test_add ("/processes/two-at-once", test_two_at_once);

  return g_test_run ();
}
