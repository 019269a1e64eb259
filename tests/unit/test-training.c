#include "coach/exercises/tw-exercise-text.h"
#include "learning/tw-drills.h"
#include "library/tw-saved-games.h"
#include "store/tw-training-file.h"
#include "tw-test-quiz.h"

#define FILE_NAME "tilewise/training.json"

static TwDrillCounts
count_drills (TwSession *session)
{
  return tw_drills_count (tw_session_get_training (session), &tw_2048_game);
}

static TwGameReview *
review (TwSession *session)
{
  TwGameReview *made = tw_learning_review (session->learning, tw_session_get_board (session));

  tw_test_wait_until (tw_game_review_is_ready (made));
  return made;
}

static TwGameReview *
blunder_and_review (TwSession *session)
{
  g_assert_true (tw_session_request (session, "--board '" TW_TEST_CRISIS "'", NULL));
  tw_test_play (tw_session_get_board (session), "R");
  return review (session);
}

/* Answers the one drill that must be due on that @day, and returns the board that it showed. */
static char *
drill (TwSession *session, int day, gboolean right)
{
  g_autoptr (GArray) drills = NULL;
  g_autoptr (TwQuiz) quiz = NULL;

  tw_test_shift_clock (day);
  drills = tw_drills_list (tw_session_get_training (session), &tw_2048_game, NULL);
  g_assert_cmpuint (drills->len, ==, 1);
  quiz = tw_test_quiz_new (session, tw_programme_new_drills (drills));
  /* Only the first try counts. */
  if (!right)
    {
      tw_test_quiz_miss (quiz);
      tw_board_undo (tw_test_quiz_get_board (quiz));
    }
  tw_test_quiz_solve (quiz);
  g_assert_cmpuint (count_drills (session).n_due, ==, 0);
  return tw_grid_to_string (&tw_2048_game, &tw_quiz_get_exercise (quiz)->start.grid);
}

static void
test_intervals_grow (TwFixture *fixture, gconstpointer unused)
{
  static const struct
  {
    int day;
    gboolean right;
  } tries[] = { { 0, TRUE }, { 1, FALSE }, { 2, TRUE }, { 3, TRUE },
                { 6, TRUE }, { 13, TRUE }, { 34, TRUE } };
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  blunder_and_review (fixture->session);
  g_hash_table_add (boards, g_strdup (TW_TEST_CRISIS));
  for (guint i = 0; i < G_N_ELEMENTS (tries); i++)
    {
      tw_session_relaunch (&fixture->session, "");
      tw_test_shift_clock (tries[i].day - 1);
      g_assert_cmpuint (count_drills (fixture->session).n_due, ==, i == 0);
      g_assert_true (
          g_hash_table_add (boards, drill (fixture->session, tries[i].day, tries[i].right)));
    }
  tw_test_shift_clock (1000);
  g_assert_cmpuint (count_drills (fixture->session).n_due, ==, 0);
  g_assert_cmpuint (count_drills (fixture->session).n_learnt, ==, 1);
}

static void
test_clock_set_back (TwFixture *fixture, gconstpointer unused)
{
  blunder_and_review (fixture->session);
  g_free (drill (fixture->session, 5000, TRUE));
  g_free (drill (fixture->session, 0, TRUE));
}

static void
test_drills_outlive_their_game (TwFixture *fixture, gconstpointer unused)
{
  g_autofree char *games = tw_test_get_path ("tilewise/games");
  TwDrillCounts counts;

  blunder_and_review (fixture->session);
  blunder_and_review (fixture->session);
  tw_session_quit (fixture->session);
  tw_test_remove_tree (games);
  fixture->session = tw_session_launch ("");
  counts = count_drills (fixture->session);
  g_assert_cmpuint (counts.n_drills, ==, 1);
  g_assert_cmpuint (counts.by_reason[TW_REASON_SURE_TILE], ==, 1);
}

static void
test_games_from_files_leave_no_drills (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, TW_TEST_CRISIS);
  g_autoptr (TwSave) save = NULL;
  g_autofree char *id = NULL;

  tw_test_play (board, "R");
  save = tw_save_new_for_board (board);
  tw_saved_games_import (fixture->session->library, save);
  g_assert_cmpuint (tw_game_review_get_lessons (review (fixture->session))->moments.count, ==, 1);
  g_assert_cmpuint (count_drills (fixture->session).n_drills, ==, 0);

  /* Nor by way of a checkpoint. */
  id = tw_session_add_checkpoint (fixture->session, "Theirs");
  tw_session_relaunch (&fixture->session, "");
  g_assert_true (tw_saved_games_resume (fixture->session->library, id, NULL));
  g_assert_cmpuint (tw_game_review_get_lessons (review (fixture->session))->moments.count, ==, 1);
  g_assert_cmpuint (count_drills (fixture->session).n_drills, ==, 0);
}

static void
test_copy_does_not_rate_its_original (TwFixture *fixture, gconstpointer unused)
{
  TwSession *session = fixture->session;
  g_autofree char *id = NULL;

  tw_session_play (session, 10);
  id = tw_session_add_checkpoint (session, "Early");
  g_assert_true (tw_saved_games_resume (session->library, id, NULL));
  tw_session_play (session, G_MAXUINT);
  g_assert_true (tw_game_review_get_lessons (review (session))->is_rated);
  g_assert_cmpuint (tw_session_get_training (session)->ratings->len, ==, 0);
}

static void
test_accuracy_follows_the_records (TwFixture *fixture, gconstpointer unused)
{
  TwSession *session = fixture->session;
  g_autoptr (GArray) trend = NULL;
  g_autoptr (GArray) cleared = NULL;
  guint accuracy;

  tw_session_play (session, G_MAXUINT);
  accuracy = tw_game_review_get_lessons (review (session))->accuracy;
  tw_session_new_game (session);
  tw_session_play (session, G_MAXUINT);
  trend = tw_statistics_trace_accuracy (tw_session_get_records (session),
                                        tw_session_get_training (session), TRUE);
  g_assert_cmpuint (trend->len, ==, 1);
  g_assert_cmpuint (g_array_index (trend, TwTrendPoint, 0).figure, ==, accuracy);

  tw_session_clear_records (session);
  cleared = tw_statistics_trace_accuracy (tw_session_get_records (session),
                                          tw_session_get_training (session), FALSE);
  g_assert_cmpuint (cleared->len, ==, 0);
}

static void
test_try_again (TwFixture *fixture, gconstpointer unused)
{
  const TwBrief brief = tw_game_review_order_moment (blunder_and_review (fixture->session), 0);
  g_autoptr (TwQuiz) quiz = tw_test_quiz_new (fixture->session, tw_programme_new_list (&brief, 1));
  const TwSlip *slip;

  tw_assert_board (tw_test_quiz_get_board (quiz), TW_TEST_CRISIS);
  g_assert_false (tw_play_press (tw_quiz_get_play (quiz), TW_DIRECTION_UP));
  g_assert_cmpint (tw_quiz_get_phase (quiz), ==, TW_QUIZ_ASKING);
  tw_test_quiz_miss (quiz);
  slip = tw_quiz_get_slip (quiz);
  g_assert_cmpint (slip->move, ==, TW_DIRECTION_RIGHT);
  tw_assert_text (tw_format_refutation (tw_quiz_get_exercise (quiz), slip->node, slip->move),
                  "After Right, any new tile ends the game.");

  tw_board_undo (tw_test_quiz_get_board (quiz));
  tw_test_quiz_solve (quiz);
  g_assert_null (tw_quiz_get_slip (quiz));
  g_assert_cmpint (tw_quiz_get_try (quiz), ==, TW_TRY_HELPED);
  g_assert_false (tw_quiz_has_next (quiz));

  g_assert_cmpuint (count_drills (fixture->session).n_due, ==, 1);
  g_assert_cmpuint (tw_session_get_moves (fixture->session), ==, 1);
}

/* Its first try is mirrored, so that left and right change places. */
static TwQuiz *
drill_open_board (TwSession *session, guint accepted)
{
  const TwDrill open = { { tw_test_parse_grid (&tw_2048_game, "64 8 0 0/0 0 2 0/0 0 0 0/0 0 0 0"),
                           10, TW_DIRECTION_UP, accepted, TW_DIRECTION_DOWN } };
  g_autoptr (GArray) drills =
      g_array_append_val (g_array_new (FALSE, FALSE, sizeof (TwDrill)), open);

  return tw_test_quiz_new (session, tw_programme_new_drills (drills));
}

static void
test_any_accepted_move_is_right (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwQuiz) quiz =
      drill_open_board (fixture->session, 1U << TW_DIRECTION_UP | 1U << TW_DIRECTION_LEFT);

  tw_assert_board (tw_test_quiz_get_board (quiz), "0 0 8 64/0 2 0 0/0 0 0 0/0 0 0 0");
  tw_play_press (tw_quiz_get_play (quiz), TW_DIRECTION_RIGHT);
  g_assert_cmpint (tw_quiz_get_try (quiz), ==, TW_TRY_CLEAN);
  tw_assert_text (
      tw_feedback_format (&tw_quiz_get_exercise (quiz)->feedback[TW_DIRECTION_RIGHT]),
      "Why not Down? Down lifts your 64 off its edge, and a small tile can get in behind it.");
}

static void
test_drill_is_a_real_choice (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwQuiz) quiz = drill_open_board (
      fixture->session, 1U << TW_DIRECTION_UP | 1U << TW_DIRECTION_LEFT | 1U << TW_DIRECTION_RIGHT);

  tw_assert_text (tw_format_task (tw_quiz_get_exercise (quiz)), "Which is better, Up or Down?");
  g_assert_false (tw_play_press (tw_quiz_get_play (quiz), TW_DIRECTION_LEFT));
  g_assert_cmpint (tw_quiz_get_try (quiz), ==, TW_TRY_NONE);
  g_assert_true (tw_play_press (tw_quiz_get_play (quiz), TW_DIRECTION_UP));
  g_assert_cmpint (tw_quiz_get_try (quiz), ==, TW_TRY_CLEAN);
}

static void
test_two_programs_keep_both (TwFixture *fixture, gconstpointer unused)
{
  g_autoptr (TwSession) other = tw_session_launch ("--size 3");

  tw_session_get_training (fixture->session);
  tw_training_keeper_change (
      tw_learning_get_training (other->learning),
      (TwTrainingChange){ TW_TRAINING_ADVANCE_CHAPTER, .chapter = { "order", 5, TRUE } });
  g_assert_true (tw_library_flush (other->library));
  blunder_and_review (fixture->session);
  g_assert_true (tw_library_flush (fixture->session->library));
  g_assert_true (
      tw_training_get_chapter (tw_session_get_training (fixture->session), "order").finished);
  g_assert_cmpuint (count_drills (fixture->session).n_drills, ==, 1);
}

static void
test_damage_is_repaired (TwFixture *fixture, gconstpointer unused)
{
  blunder_and_review (fixture->session);
  tw_session_relaunch (&fixture->session, "");
  tw_test_edit (FILE_NAME, "\"answers\":\"D\"", "\"answers\":\"U\"");
  g_assert_cmpuint (count_drills (fixture->session).n_drills, ==, 1);
  tw_library_flush (fixture->session->library);
  tw_session_assert_notice (fixture->session, "“answers” does not hold moves that fit its board");
}

static void
test_nothing_is_dropped (void)
{
  g_autoptr (TwTraining) training = tw_training_new ();
  TwTrainingChange add = { TW_TRAINING_ADD_DRILL,
                           { { tw_test_parse_grid (&tw_2048_game, "0 0 0/0 0 0/0 2 2"), 0,
                               TW_DIRECTION_LEFT, 1U << TW_DIRECTION_LEFT, TW_DIRECTION_RIGHT } } };
  TwTrainingChange rate = { TW_TRAINING_RATE_GAME };
  g_autoptr (TwTraining) copy = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < 1200; i++)
    {
      add.drill.dilemma.four_percent = (guint8) (i % 100);
      add.drill.dilemma.grid.cells[0] = (guint8) (i / 100);
      add.drill.level = i == 7 ? TW_DRILL_LEARNT : 0;
      tw_training_apply (training, &add);
    }
  for (guint i = 0; i < 6000; i++)
    {
      g_snprintf (rate.rating.id, TW_ID_SIZE, "%u", i);
      tw_training_apply (training, &rate);
    }

  text = tw_training_to_text (training);
  copy = tw_training_parse (text, NULL);
  g_assert_cmpuint (tw_drills_count (copy, &tw_2048_game).n_drills, ==, 1200);
  g_assert_cmpuint (tw_drills_count (copy, &tw_2048_game).n_learnt, ==, 1);
  g_assert_cmpuint (copy->ratings->len, ==, 6000);
}

static void
test_game_is_reviewed_after_its_copies (TwFixture *fixture, gconstpointer unused)
{
  TwLibrary *library = fixture->session->library;
  TwLearning *learning = fixture->session->learning;
  g_autoptr (TwBoard) game = g_object_ref (tw_session_get_board (fixture->session));
  g_autofree char *checkpoint = NULL;
  g_autoptr (TwSave) save = NULL;
  TwGameReview *of_checkpoint;

  tw_session_play (fixture->session, G_MAXUINT);
  checkpoint = tw_session_add_checkpoint (fixture->session, "End");
  save = tw_save_new_for_board (game);
  tw_saved_games_import (library, save);
  review (fixture->session);
  g_assert_cmpuint (count_drills (fixture->session).n_drills, ==, 0);
  tw_library_show (library, game);
  review (fixture->session);
  g_assert_cmpuint (count_drills (fixture->session).n_drills, >, 0);

  tw_session_new_game (fixture->session);
  tw_session_play (fixture->session, G_MAXUINT);
  g_free (checkpoint);
  checkpoint = tw_session_add_checkpoint (fixture->session, "Another End");
  of_checkpoint = tw_learning_review (learning, tw_saved_games_find (library, checkpoint, NULL));
  tw_test_wait_until (tw_game_review_is_ready (of_checkpoint));
  g_assert_cmpuint (tw_session_get_training (fixture->session)->ratings->len, ==, 1);
  review (fixture->session);
  g_assert_cmpuint (tw_session_get_training (fixture->session)->ratings->len, ==, 2);
}

static void
test_coachs_moves_leave_no_drills (TwFixture *fixture, gconstpointer unused)
{
  TwSession *session = fixture->session;

  g_assert_true (tw_session_request (session, "--board '" TW_TEST_CRISIS "'", NULL));
  tw_board_play_for_coach (tw_session_get_board (session), &(guint8){ TW_DIRECTION_RIGHT }, 1);
  g_assert_cmpuint (tw_game_review_get_lessons (review (session))->moments.count, ==, 1);
  g_assert_cmpuint (tw_session_get_training (session)->drills->len, ==, 0);
}

static void
test_practice_is_not_rated (TwFixture *fixture, gconstpointer unused)
{
  TwSession *session = fixture->session;
  g_autoptr (TwBoard) practice = NULL;

  tw_session_play (session, G_MAXUINT);
  practice = tw_board_new_for_practice (tw_session_get_board (session));
  tw_library_show (session->library, practice);
  g_assert_true (tw_game_review_get_lessons (review (session))->is_rated);
  g_assert_cmpuint (tw_session_get_training (session)->ratings->len, ==, 0);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_fixture_add_test ("/training/intervals-grow", test_intervals_grow);
  tw_fixture_add_test ("/training/clock-set-back", test_clock_set_back);
  tw_fixture_add_test ("/training/drills-outlive-their-game", test_drills_outlive_their_game);
  tw_fixture_add_test ("/training/games-from-files-leave-no-drills",
                       test_games_from_files_leave_no_drills);
  tw_fixture_add_test ("/training/copy-does-not-rate-its-original",
                       test_copy_does_not_rate_its_original);
  tw_fixture_add_test ("/training/accuracy-follows-the-records", test_accuracy_follows_the_records);
  tw_fixture_add_test ("/training/try-again", test_try_again);
  tw_fixture_add_test ("/training/any-accepted-move-is-right", test_any_accepted_move_is_right);
  tw_fixture_add_test ("/training/drill-is-a-real-choice", test_drill_is_a_real_choice);
  tw_fixture_add_test ("/training/two-programs-keep-both", test_two_programs_keep_both);
  tw_fixture_add_test ("/training/damage-is-repaired", test_damage_is_repaired);
  tw_test_add ("/training/nothing-is-dropped", test_nothing_is_dropped);
  tw_fixture_add_test ("/training/coachs-moves-leave-no-drills", test_coachs_moves_leave_no_drills);
  tw_fixture_add_test ("/training/practice-is-not-rated", test_practice_is_not_rated);
  tw_fixture_add_test ("/training/game-is-reviewed-after-its-copies",
                       test_game_is_reviewed_after_its_copies);
  return g_test_run ();
}
