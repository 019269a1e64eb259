#include "store/tw-game-files.h"
#include "store/tw-picture-files.h"
#include "store/tw-record-files.h"
#include "store/tw-state.h"
#include "tw-test.h"

static TwSave *
make_save (guint n_moves, gint64 played)
{
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 42);
  TwSave *save;

  tw_test_play_on (board, n_moves);
  save = tw_save_new_for_board (board);
  save->details.played = played;
  return save;
}

/* Takes @save. */
static void
put (const char *id, TwSave *save)
{
  g_autofree char *path = g_strdup_printf ("tilewise/games/%s.json", id);
  g_autofree char *text = tw_save_to_text (save);

  tw_test_write (path, text);
  tw_save_free (save);
}

/* @expected has "ID:MOVES" for each game, or "ID:problem". */
static void
assert_lists (TwFolder *folder, const char *expected)
{
  g_autoptr (GPtrArray) summaries = tw_game_files_list (folder);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < summaries->len; i++)
    {
      const TwSummary *summary = g_ptr_array_index (summaries, i);

      if (summary->problem != NULL)
        g_string_append_printf (text, "%s:problem ", summary->id);
      else
        g_string_append_printf (text, "%s:%u ", summary->id, summary->position.moves);
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_list (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autofree char *cache =
      g_build_filename (tw_folder_get_cache_path (folder), "summaries-4", NULL);

  assert_lists (folder, "");
  put ("old", make_save (3, 1000));
  put ("new", make_save (5, 2000));
  assert_lists (folder, "new:5 old:3");
  g_assert_true (tw_test_exists (cache));
  assert_lists (folder, "new:5 old:3");

  put ("old", make_save (10, 3000));
  assert_lists (folder, "old:10 new:5");
  tw_test_write (cache, "damaged");
  assert_lists (folder, "old:10 new:5");
}

static void
test_cached_summary (void)
{
  g_autoptr (TwSave) save = make_save (30, 1000);
  g_autoptr (TwSummary) summary = NULL;
  g_autoptr (GByteArray) packed = g_byte_array_new ();
  const guint8 *next;
  TwSummary *copy;

  save->details.name = g_strdup ("猫");
  save->details.checkpoint = TRUE;
  save->details.picture = g_bytes_new_static ("picture", 7);
  summary = tw_summary_new ("id", save->history, &save->details);
  tw_summary_pack (summary, packed);
  next = packed->data;
  copy = tw_summary_unpack (&next);

  g_assert_true (next == packed->data + packed->len);
  g_assert_true (tw_summary_equal (copy, summary));
  g_assert_true (tw_grid_equal (&copy->start, &summary->start));
  g_assert_cmpint (tw_kind_compare (&copy->kind, &summary->kind), ==, 0);
  g_assert_cmpstr (copy->result_id, ==, summary->result_id);
  g_assert_true (tw_test_positions_equal (&copy->position, &summary->position));
  g_assert_cmpstr (copy->name, ==, "猫");
  g_assert_true (copy->checkpoint && !copy->imported && copy->has_picture);
  tw_test_finalize (copy);
}

static void
test_bad_files_hide_nothing (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);

  put ("good", make_save (3, 1000));
  tw_test_write ("tilewise/games/damaged.json", "{");
  tw_test_write ("tilewise/games/folder.json/file", "");
  tw_test_write ("tilewise/games/newer.json", "{\"format\": \"tilewise-game\", \"version\": 99}");
  assert_lists (folder, "good:3 newer:problem");
  g_assert_true (tw_test_exists ("tilewise/games/damaged.json.damaged-1"));
}

static void
test_conflict (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autoptr (TwSave) save = make_save (3, 1000);
  g_autoptr (GError) error = NULL;
  TwDigest digest = 0;

  g_assert_true (tw_game_files_write (folder, "game", save, &digest, NULL));
  g_assert_true (tw_game_files_write (folder, "game", save, &digest, NULL));
  put ("game", make_save (9, 1000));
  g_assert_false (tw_game_files_write (folder, "game", save, &digest, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_CONFLICT);
  g_assert_false (tw_game_files_remove (folder, "game", digest, NULL));
  assert_lists (folder, "game:9");
}

/* As when the folder could not be written at the time of reading. */
static void
test_unrepaired_file_is_kept (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autoptr (TwFolder) reader = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);
  g_autoptr (TwSave) save = make_save (3, 1000);
  g_autoptr (TwSave) backup = NULL;
  g_autoptr (GError) error = NULL;
  TwDigest digest = 0;

  g_assert_true (tw_game_files_write (folder, "game", save, &digest, NULL));
  tw_test_write ("tilewise/games/game.json", "{");
  backup = tw_game_files_load (reader, "game", &digest, NULL);
  g_assert_false (tw_game_files_write (folder, "game", backup, &digest, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_CONFLICT);
}

/* Returns the file's digest. */
static TwDigest
write_with_picture (TwFolder *folder, const char *id, const char *picture)
{
  g_autoptr (TwSave) save = make_save (3, 1000);
  TwDigest digest = 0;

  save->details.picture = g_bytes_new (picture, strlen (picture));
  g_assert_true (tw_game_files_write (folder, id, save, &digest, NULL));
  return digest;
}

static guint
count_pictures (TwFolder *folder)
{
  g_auto (GStrv) names = tw_folder_list_files (folder, "pictures");

  return g_strv_length (names);
}

static void
test_picture_is_stored_once (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autofree char *picture = g_strnfill (100000, 'p');
  const TwDigest digests[] = { write_with_picture (folder, "0", picture),
                               write_with_picture (folder, "1", picture) };
  g_autofree char *stored = tw_test_read ("tilewise/games/0.json");
  g_autoptr (TwSave) save = tw_game_files_load (folder, "0", NULL, NULL);
  g_autofree char *exported = tw_save_to_text (save);
  g_autoptr (TwSave) copy = tw_save_parse (exported, NULL);

  g_assert_cmpuint (strlen (stored), <, 2000);
  g_assert_cmpuint (g_bytes_get_size (copy->details.picture), ==, strlen (picture));
  g_assert_true (tw_details_have_same_picture (&copy->details, &save->details));

  /* It goes with the last game that shows it. */
  for (guint i = 0; i < G_N_ELEMENTS (digests); i++)
    {
      g_assert_cmpuint (count_pictures (folder), ==, 1);
      g_assert_true (tw_game_files_remove (folder, i == 0 ? "0" : "1", digests[i], NULL));
      tw_picture_files_sweep (folder, tw_game_files_list);
    }
  g_assert_cmpuint (count_pictures (folder), ==, 0);
}

static void
test_other_files_are_not_swept (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);

  g_assert_true (
      tw_game_files_remove (folder, "game", write_with_picture (folder, "game", "cat"), NULL));
  tw_test_write ("tilewise/pictures/dad.jpg", "a photo");
  tw_picture_files_sweep (folder, tw_game_files_list);
  g_assert_cmpuint (count_pictures (folder), ==, 1);
  tw_assert_file ("tilewise/pictures/dad.jpg", "a photo");
}

static void
test_damaged_picture (void)
{
  g_autoptr (TwFolder) folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autofree char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, "cat", -1);
  g_autofree char *path = g_strconcat ("tilewise/pictures/", id, NULL);
  g_autoptr (TwSave) save = NULL;
  g_autofree char *notice = NULL;

  write_with_picture (folder, "game", "cat");
  tw_test_write (path, "dog");
  save = tw_game_files_load (folder, "game", NULL, NULL);
  notice = tw_test_take_notice (folder);
  g_assert_cmpuint (tw_history_get_cursor (save->history), ==, 3);
  g_assert_null (save->details.picture);
  tw_assert_contains (notice, "picture is missing or damaged");

  write_with_picture (folder, "other", "cat");
  tw_assert_file (path, "cat");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/game-files/list", test_list);
  tw_test_add ("/game-files/cached-summary", test_cached_summary);
  tw_test_add ("/game-files/bad-files-hide-nothing", test_bad_files_hide_nothing);
  tw_test_add ("/game-files/conflict", test_conflict);
  tw_test_add ("/game-files/unrepaired-file-is-kept", test_unrepaired_file_is_kept);
  tw_test_add ("/game-files/picture-is-stored-once", test_picture_is_stored_once);
  tw_test_add ("/game-files/other-files-are-not-swept", test_other_files_are_not_swept);
  tw_test_add ("/game-files/damaged-picture", test_damaged_picture);
  return g_test_run ();
}
