#include "formats/tw-import.h"
#include "tw-test.h"

#include <utime.h>

static void
assert_imports (const char *folder, const char *name, const char *grid, guint64 score)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (TwSave) save = tw_import_file (path, &error);
  g_autoptr (TwBoard) board = NULL;

  g_assert_no_error (error);
  board = tw_save_to_board (save);
  tw_assert_board (board, grid);
  g_assert_cmpuint (tw_board_get_position (board)->score, ==, score);
  g_assert_cmpint (tw_board_get_details (board)->origin, ==, TW_ORIGIN_OTHER_PROGRAM);
}

static GArray *
read_scores (const char *folder, guint8 side)
{
  g_autofree char *path = tw_import_get_scores_path (folder, side);
  g_autofree char *text = tw_test_read (path);

  return tw_import_parse_scores (text, NULL, NULL);
}

static void
test_games (void)
{
  g_autofree char *folder = tw_test_get_sample (".");

  assert_imports (folder, "gnome-2048/saved", "2 0 16/0 4 128", 812);
  assert_imports (folder, "web/game-state.json", "2 0/8 4", 20);
}

static void
test_reference_files (void)
{
  g_autofree char *folder = tw_test_get_reference ("imports");
  g_autoptr (GArray) small = NULL;
  g_autoptr (GArray) usual = NULL;

  if (folder == NULL)
    return;

  assert_imports (folder, "gnome-2048-4x4.saved", "0 2 64 4/0 0 4 8/0 0 0 0/2 0 0 0", 344);
  assert_imports (folder, "gnome-2048-nonsquare.saved", "2 0 2/4 0 0/0 0 0/0 2 0/0 0 0", 4);
  assert_imports (folder, "web-midgame.json", "8 8 16 256/0 4 4 16/0 2 2 8/2 0 0 4", 1896);
  small = read_scores (folder, 3);
  usual = read_scores (folder, 4);
  g_assert_cmpuint (g_array_index (small, TwResult, 0).score, ==, 156);
  g_assert_cmpuint (g_array_index (usual, TwResult, 0).score, ==, 27756);
}

static void
test_edited_game (void)
{
  tw_test_write ("saved", "\ufeff\r\n2  3 \r\n\r\n 2\t0\t16\r\n0 4 128\r\n812");
  assert_imports (g_get_user_data_dir (), "saved", "2 0 16/0 4 128", 812);
}

#define WEB_GAME(size, cells) "{\"score\": 0, \"grid\": {\"size\": " size ", \"cells\": " cells "}}"

static void
test_bad_games (void)
{
  static const char *const cases[][2] = {
    { "Dear diary", "unknown program" },
    { "[Game]\nscore=4\n", "unknown program" },
    { "{ level: 3, tiles: [2, 0, 0, 4], score: 4 }", "unknown program" },
    { "{\"format\": \"other\"}", "unknown program" },
    { "{\"format\": \"tilewise-game\", \"version\": 1, \"game\": \"20", "truncated" },
    { "2 2\n2 0\n0 4\n", "truncated" },
    { "2 2\n2 0\n0 3\n8\n", "3 is not a tile" },
    { "2 2\n0 0\n0 0\n8\n", "The board is empty" },
    { "2 3\n2 0\n0 4\n8\n", "does not have the size" },
    { "9 9\n", "from 2 to 8" },
    { "2 2\n2 0\n0 4\n-8\n", "not a whole number" },
    { "2 2\n2 0\n0 4\n9223372036854775807\n", "too large" },
    { WEB_GAME ("2", "[[null, null]]"), "does not have the size" },
    { WEB_GAME ("2", "[[null, null], 7]"), "does not have the size" },
    { WEB_GAME ("2", "[[null, null], [null, null]]"), "The board is empty" },
    { WEB_GAME ("2", "[[null, 2], [null, null]]"), "must hold an object" },
    { WEB_GAME ("2", "[[null, {\"value\": 3}], [null, null]]"), "3 is not a tile" },
    { WEB_GAME ("2", "[[null, {}], [null, null]]"), "“value” is missing" },
    { WEB_GAME ("258", "[]"), "from 2 to 8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GError *error = NULL;

      g_assert_null (tw_import_parse (cases[i][0], &error));
      tw_assert_refused (&error, cases[i][1]);
    }
}

static void
test_scores (void)
{
  g_autofree char *folder = tw_test_get_sample ("gnome-2048");
  g_autoptr (GArray) results = read_scores (folder, 4);
  GError *error = NULL;

  g_assert_cmpuint (results->len, ==, 2);
  g_assert_cmpuint (g_array_index (results, TwResult, 0).score, ==, 1200);
  g_assert_cmpint (g_array_index (results, TwResult, 0).date, ==, 1700000000000);
  g_assert_cmpuint (g_array_index (results, TwResult, 1).score, ==, 36);
  g_assert_cmpint (g_array_index (results, TwResult, 1).marks, ==, TW_MARK_IMPORTED);

  g_array_unref (results);
  results = tw_import_parse_scores ("16 yesterday\n8 1700000000\n?\n", &error, NULL);
  tw_assert_refused (&error, "2 lines were left out: “yesterday”");
  g_assert_cmpuint (results->len, ==, 1);
  g_assert_cmpuint (g_array_index (results, TwResult, 0).score, ==, 8);
}

static void
assert_folders (const char *const *expected)
{
  g_auto (GStrv) found = tw_import_find_folders ();

  g_assert_cmpstrv (found, expected);
}

static void
test_find_folder (void)
{
  g_autofree char *flatpak = g_build_filename (
      g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data/gnome-2048", NULL);
  g_autofree char *scores = tw_import_get_scores_path (flatpak, 5);
  g_autofree char *native = tw_test_get_path ("gnome-2048");
  g_autofree char *saved = tw_import_get_game_path (flatpak);
  g_autofree char *stale = tw_import_get_game_path (native);

  assert_folders ((const char *const[]){ NULL });
  tw_test_write (scores, "");
  assert_folders ((const char *const[]){ flatpak, NULL });
  tw_test_write (stale, "");
  assert_folders ((const char *const[]){ flatpak, native, NULL });
  tw_test_write (saved, "");
  g_assert_no_errno (utime (stale, &(struct utimbuf){ 1, 1 }));
  assert_folders ((const char *const[]){ native, flatpak, NULL });
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/import/games", test_games);
  tw_test_add ("/import/reference-files", test_reference_files);
  tw_test_add ("/import/edited-game", test_edited_game);
  tw_test_add ("/import/bad-games", test_bad_games);
  tw_test_add ("/import/scores", test_scores);
  tw_test_add ("/import/find-folder", test_find_folder);
  return g_test_run ();
}
