/* tests/data/version-2 is a data folder as version 2 of the formats has it. Every later release
 * must open it, so those files never change. */

#include "learning/tw-course.h"
#include "model/tw-crop.h"
#include "store/tw-recent-files.h"
#include "store/tw-training-file.h"
#include "tw-test-session.h"

static const TwKind small_kind = { &tw_2048_game, { { 3, 3 }, 10 } };

static TwFolder *
open_folder (void)
{
  g_autofree char *path = tw_test_get_sample ("version-2");

  return tw_folder_new (path, g_get_user_cache_dir (), TW_FOLDER_READ_ONLY);
}

static void
test_games (void)
{
  g_autoptr (TwFolder) folder = open_folder ();
  g_autoptr (TwSave) classic = tw_game_files_load (folder, "classic", NULL, NULL);
  g_autoptr (TwSave) puzzle = tw_game_files_load (folder, "puzzle", NULL, NULL);

  tw_assert_grid (&tw_2048_game, &tw_history_get_position (classic->history)->grid,
                  "4 16 4/0 8 2/4 0 0");
  g_assert_cmpuint (classic->details.earnings.unaided.score, ==, 16);
  g_assert_cmpuint (classic->details.earnings.aided.score, ==, 64);
  g_assert_cmpint (classic->details.sequence, <, puzzle->details.sequence);
  g_assert_cmpint (tw_history_get_time (puzzle->history, 4), ==, 302);
}

static void
test_pictures (void)
{
  g_autoptr (TwFolder) folder = open_folder ();
  g_autoptr (TwSave) photo = tw_game_files_load (folder, "photo", NULL, NULL);
  g_autoptr (GPtrArray) recent = tw_recent_files_load (folder);
  TwCrop crop;
  g_autoptr (GBytes) image = tw_crop_detach (photo->details.picture, &crop);

  g_assert_cmpmem (g_bytes_get_data (image, NULL), 2, "\xff\xd8", 2);
  g_assert_cmpfloat_with_epsilon (crop.y, 0.15, 1e-9);
  g_assert_cmpuint (recent->len, ==, 1);
  g_assert_true (g_bytes_equal (g_ptr_array_index (recent, 0), photo->details.picture));
}

static void
test_state_and_records (void)
{
  g_autoptr (TwFolder) folder = open_folder ();
  g_autoptr (TwState) state = tw_state_load (folder, NULL);
  g_autoptr (TwRecords) records = tw_record_files_load (folder, &small_kind, NULL);

  g_assert_cmpuint (tw_state_get_best (state, &small_kind).score, ==, 64);
  g_assert_cmpint (tw_state_get_sequence (state), ==, 1798220677881);
  g_assert_cmpuint (records->results->len, ==, 2);
  g_assert_cmpint (g_array_index (records->results, TwResult, 1).marks, ==, TW_MARK_UNDO);
}

static void
test_training (void)
{
  g_autoptr (TwFolder) folder = open_folder ();
  g_autoptr (TwTraining) training = tw_training_file_load (folder, NULL);
  const TwDrill *drill = &g_array_index (training->drills, TwDrill, 0);

  tw_assert_grid (&tw_2048_game, &drill->dilemma.grid, TW_TEST_CRISIS);
  g_assert_cmpint (drill->dilemma.answer, ==, TW_DIRECTION_DOWN);
  g_assert_cmpuint (drill->level, ==, 2);
  g_assert_cmpuint (g_array_index (training->ratings, TwGameRating, 0).accuracy, ==, 61);
  g_assert_true (tw_chapter_get_progress (tw_course_find ("corner"), training).finished);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/version-2/games", test_games);
  tw_test_add ("/version-2/state-and-records", test_state_and_records);
  tw_test_add ("/version-2/training", test_training);
  tw_test_add ("/version-2/pictures", test_pictures);
  return g_test_run ();
}
