#include "formats/tw-import.h"
#include "store/tw-text.h"
#include "tw-test.h"

#include <sys/stat.h>
#include <unistd.h>

static char *
read_sample (void)
{
  g_autofree char *path = tw_test_get_sample ("version-1/games/classic.json");

  return tw_test_read (path);
}

/* Returns what the program would write for the file that holds @data. */
static char *
rewrite (const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = tw_text_decode (bytes, &error);
  g_autoptr (TwSave) save = text != NULL ? tw_import_parse (text, &error) : NULL;

  g_assert_no_error (error);
  return tw_save_to_text (save);
}

static void
assert_reads_as_sample (const char *data, gsize size)
{
  g_autofree char *sample = read_sample ();
  g_autofree char *expected = rewrite (sample, strlen (sample));
  g_autofree char *actual = rewrite (data, size);

  g_assert_cmpstr (actual, ==, expected);
}

static void
assert_text_refused (const char *text, const char *cause)
{
  GError *error = NULL;

  g_assert_null (tw_import_parse (text, &error));
  tw_assert_refused (&error, cause);
}

static TwSave *
write_and_read (const TwSave *save)
{
  g_autofree char *text = tw_save_to_text (save);
  g_autoptr (GError) error = NULL;
  TwSave *copy = tw_save_parse (text, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (strlen (text), <=, TW_MAX_FILE_SIZE);
  return copy;
}

static void
test_details (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_2048_game, "2 2/0 0");
  g_autoptr (TwSave) save = tw_save_new_for_board (board);
  g_autoptr (TwSave) copy = NULL;
  TwDetails *details = &save->details;

  details->marks = TW_MARK_UNDO | TW_MARK_AUTOPLAY | TW_MARK_IMPORTED;
  details->elapsed = 12345;
  details->target = 30;
  details->target_passed = 7;
  details->own_target = details->celebrating = details->untouched = TRUE;
  details->checkpoint = details->imported = TRUE;
  details->sequence = 99;
  details->target_won = 6;
  details->source = g_strdup ("Before the storm");
  details->earnings = (TwEarnings){
    .unaided = { "id", .score = 8 },
    .aided = { "id", 1, 2, TW_JSON_MAX_NUMBER, 4, 5, 50, 6, TRUE, TW_MARK_HINT },
    .clearings = 3,
  };
  copy = write_and_read (save);

  g_assert_cmpint (copy->details.origin, ==, TW_ORIGIN_BOARD);
  g_assert_cmpint (copy->details.marks, ==, details->marks);
  g_assert_cmpint (copy->details.played, ==, details->played);
  g_assert_cmpint (copy->details.elapsed, ==, 12345);
  g_assert_cmpuint (copy->details.target, ==, 30);
  g_assert_cmpuint (copy->details.target_passed, ==, 7);
  g_assert_true (copy->details.own_target && copy->details.celebrating && copy->details.untouched);
  g_assert_cmpstr (copy->details.id, ==, details->id);
  g_assert_cmpstr (copy->details.source, ==, "Before the storm");
  g_assert_cmpint (copy->details.sequence, ==, 99);
  g_assert_cmpuint (copy->details.target_won, ==, 6);
  g_assert_cmpint (copy->details.earnings.clearings, ==, 3);
  g_assert_cmpuint (copy->details.earnings.unaided.score, ==, 8);
  g_assert_cmpuint (copy->details.earnings.aided.target, ==, 6);
  g_assert_true (copy->details.checkpoint && copy->details.imported &&
                 copy->details.earnings.aided.won);
  g_assert_cmpuint (copy->details.earnings.aided.score, ==, TW_JSON_MAX_NUMBER);
  g_assert_cmpuint (copy->details.earnings.aided.highest, ==, 50);
  g_assert_cmpint (copy->details.earnings.aided.marks, ==, TW_MARK_HINT);
}

static void
test_times (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new (&tw_puzzle_game, "0 1 2/4 5 3");
  g_autoptr (TwSave) save = tw_save_new_for_board (board);
  g_autoptr (TwSave) copy = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < 2; i++)
    {
      g_assert_true (tw_history_play (save->history, (TwMove){ TW_DIRECTION_LEFT, 1 }, NULL));
      g_assert_true (tw_history_set_time (save->history, i, 40 + 250 * i));
    }
  text = tw_save_to_text (save);
  tw_assert_contains (text, "\"40 250\"");
  copy = write_and_read (save);
  g_assert_cmpint (tw_history_get_time (copy->history, 1), ==, 290);
}

static void
test_names (void)
{
  static const char *const names[] = { "<b>&",      "../x",        "%s%n",
                                       "猫 🎲 שלום", "\"\\u0000\\", " a\n\t\x01\x1f\x7f" };
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_2048_game, 1);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (TwSave) save = NULL;
      g_autoptr (TwSave) copy = NULL;

      tw_board_set_name (board, names[i]);
      save = tw_save_new_for_board (board);
      copy = write_and_read (save);
      g_assert_cmpstr (copy->details.name, ==, names[i]);
    }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };
  g_autofree char *sample = read_sample ();
  g_autofree char *marked = g_strconcat ("\ufeff", sample, NULL);

  assert_reads_as_sample (marked, strlen (marked));
  for (guint i = 0; i < 2 * G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *data =
          g_convert (i % 2 ? marked : sample, -1, encodings[i / 2], "UTF-8", NULL, &size, NULL);
      GError *error = NULL;

      g_assert_false (tw_text_check (data, size, &error));
      tw_assert_refused (&error, "not text in UTF-8");
    }
}

static void
test_harmless_edits (void)
{
  static const char *const edits[][2] = {
    { "\n", "\r\n" },
    { "\n", "\n\n\t" },
    { "\n", "" },
    { "{", "{\"later\": [1e999, -0.5, null, {\"\": \"]}\\\"\"}]," },
    { "\"cursor\": 38", "\"cursor\": 38.0" },
    { "é", "\\u00E9" },
    { "🎲", "\\ud83c\\udfb2" },
    { "/", "\\/" },
  };
  g_autofree char *sample = read_sample ();
  g_autofree char *headless = tw_test_replace (sample, "\"format\": \"tilewise-game\",", "");
  g_autofree char *reordered =
      tw_test_replace (headless, "\"cursor\"", "\"format\": \"tilewise-game\", \"cursor\"");

  assert_reads_as_sample (reordered, strlen (reordered));
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);

      g_assert_cmpuint (g_string_replace (text, edits[i][0], edits[i][1], 0), >, 0);
      assert_reads_as_sample (text->str, text->len);
    }
}

static void
test_harmful_edits (void)
{
  static const char *const edits[][3] = {
    { "tilewise-game", "tilewise-state", "“format” cannot be" },
    { "\"version\": 1", "\"version\": 0", "“version” cannot be" },
    { "\"version\": 1", "\"version\": \"1\"", "“version” must be a whole number" },
    { "\"2048\"", "\"chess\"", "“chess” is not a game" },
    { "\"2048\"", "2048", "“game” must be a string" },
    { "\"variant\": 10", "\"variant\": 266", "from 0 to 100" },
    { "\"score\": 264", "\"score\": 268", "do not replay to the saved score" },
    { "\"score\": 264", "\"score\": -264", "“score” must be a whole number" },
    { "\"score\": 264", "\"score\": 264.5", "“score” must be a whole number" },
    { "\"score\": 264", "\"score\": 18446744073709551880", "“score” must be a whole number" },
    { "\"score\": 264", "\"score\": null", "“score” must be a whole number" },
    { "0 4 4 2/", "0 4 4 3/", "3 is not a tile" },
    { "0 4 4 2/", "0 4 4 4/", "do not replay to the saved board" },
    { "0 0 0 0/2 0 0 0/0 0 0 2/", "0 0 0 0/0 0 0 0/0 0 0 0/", "The board is empty" },
    { "\"cursor\": 38", "\"cursor\": 41", "from 0 to 40" },
    { "\"cursor\": 38,", "", "“cursor” is missing" },
    { "\"moves\": \"U", "\"moves\": \"UX", "move 2 is not possible" },
    { "\"moves\": \"U", "\"moves\": \"U2", "move 1 is not possible" },
    { "\"random\": \"", "\"random\": \"99", "too large" },
    { "\"start\": {", "\"start\": [], \"x\": {", "“start” must hold an object" },
    { "\"marks\": [", "\"marks\": [1,", "“marks” must hold strings" },
    { "\"marks\": [", "\"marks\": [\"UNDO\"], \"x\": [", "“marks” cannot be “UNDO”" },
    { "\"marks\": [", "\"marks\": 1, \"x\": [", "“marks” must be an array" },
    { "\"imported\": false", "\"imported\": 0", "must be true or false" },
    { "\"cursor\"", "\"times\": \"1 x\", \"cursor\"", "“times” is not valid" },
    { "\"cursor\"", "\"times\": \"-1\", \"cursor\"", "“times” is not valid" },
    { "\"cursor\"", "\"picture_id\": \"../state.json\", \"cursor\"", "“picture_id” is not valid" },
    { "\"dealt\"", "\"found\"", "“origin” cannot be “found”" },
    { "\"first\"", "\"an id that is much longer than any UUID\"", "“id” is too long" },
  };
  g_autofree char *sample = read_sample ();

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *text = tw_test_replace (sample, edits[i][0], edits[i][1]);

      assert_text_refused (text, edits[i][2]);
    }
}

/* Left to itself, json-glib leaks on some of these and accepts others. */
static void
test_bad_syntax (void)
{
  static const char *const values[] = {
    "[1,]", "[1 2]", "[1}", "{\"a\"}", "{\"a\":1,}", "{1:1}", "'a'", "/* */ 1", "1e", "-", "nil",
  };
  g_autofree char *sample = read_sample ();
  g_autofree char *two_games = g_strconcat (sample, sample, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *text = g_strdup_printf ("{\n\"x\": %s }", values[i]);

      assert_text_refused (text, "It is not valid JSON: ");
    }
  assert_text_refused (two_games, "It is not valid JSON: {");
  assert_text_refused (" \n", "empty");
  assert_text_refused ("[]", "unknown program");
  assert_text_refused ("{}", "unknown program");
}

static void
test_truncation (void)
{
  g_autofree char *sample = g_strchomp (read_sample ());

  for (const char *end = sample + 1; *end != '\0'; end = g_utf8_next_char (end))
    {
      g_autofree char *text = g_strndup (sample, (gsize) (end - sample));

      assert_text_refused (text, "truncated");
    }
}

static void
test_newer_version (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tw_import_parse ("{\"format\": \"tilewise-game\", \"version\": 99}", &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_NEWER);
}

static void
test_limits (void)
{
  g_autofree char *sample = read_sample ();
  g_autofree char *brackets = g_strnfill (200000, '[');
  g_autofree char *deep = g_strconcat ("{\"x\":", brackets, NULL);
  g_autofree char *letters = g_strnfill (TW_MAX_MOVES, 'U');
  g_autofree char *moves = g_strconcat ("\"moves\": \"", letters, NULL);
  g_autofree char *long_game = tw_test_replace (sample, "\"moves\": \"", moves);
  g_autofree char *long_name = tw_test_replace (sample, "Café", letters + TW_MAX_MOVES - 200);
  g_autoptr (GString) wide = g_string_new ("{\"x\":[0");

  for (guint i = 0; i < TW_MAX_SAVE_VALUES; i++)
    g_string_append (wide, ",0");
  g_string_append (wide, "]}");

  assert_text_refused (deep, "nested more than 32 levels");
  assert_text_refused (wide->str, "more than 100000 values");
  assert_text_refused (long_game, "more than 10000000 moves");
  assert_text_refused (long_name, "“name” is too long");
}

static GBytes *
make_picture (gsize size)
{
  return g_bytes_new_take (g_strnfill (size, 'p'), size);
}

/* The most moves, each of two characters, and the largest picture. */
static void
test_largest_game (void)
{
  g_autoptr (TwBoard) start = tw_test_board_new (&tw_puzzle_game, "0 1 2/4 5 3");
  g_autoptr (TwSave) save = tw_save_new_for_board (start);
  g_autoptr (TwSave) copy = NULL;
  g_autoptr (TwBoard) board = NULL;
  TwMove move = { TW_DIRECTION_LEFT, 2 };

  while (tw_history_play (save->history, move, NULL))
    move.direction = tw_direction_reverse (move.direction);
  for (guint i = 0; tw_history_set_time (save->history, i, (gint64) i * G_MAXINT); i++)
    continue;
  save->details.picture = make_picture (TW_MAX_PICTURE_SIZE);

  copy = write_and_read (save);
  g_assert_true (g_bytes_equal (copy->details.picture, save->details.picture));
  board = tw_save_to_board (copy);
  g_assert_true (tw_board_is_at_limit (board));
  g_assert_cmpuint (tw_board_get_position (board)->moves, ==, 2UL * TW_MAX_MOVES);
}

static void
test_oversized_picture (void)
{
  g_autoptr (TwBoard) board = tw_test_board_new_deal (&tw_puzzle_game, 1);
  g_autoptr (TwSave) save = tw_save_new_for_board (board);
  g_autoptr (TwSave) copy = NULL;

  save->details.picture = make_picture (TW_MAX_PICTURE_SIZE + 1);
  copy = write_and_read (save);
  g_assert_null (copy->details.picture);
}

static void
test_bad_files (void)
{
  g_autofree char *path = tw_test_get_path ("game.json");
  GError *error = NULL;

  tw_test_write (path, "{\"name\": \"Caf\xe9\"}");
  g_assert_null (tw_import_file (path, &error));
  tw_assert_refused (&error, "“game.json”: It is not text");

  g_assert_no_errno (truncate (path, TW_MAX_FILE_SIZE + 1));
  g_assert_null (tw_import_file (path, &error));
  tw_assert_refused (&error, "“game.json”: The file is larger than the limit of 32 MB");

  g_assert_no_errno (unlink (path));
  g_assert_null (tw_import_file (path, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  g_clear_error (&error);

  g_assert_no_errno (mkfifo (path, 0600));
  g_assert_null (tw_import_file (path, &error));
  tw_assert_refused (&error, "“game.json”: It is a pipe");

  g_assert_null (tw_import_file (g_get_user_data_dir (), &error));
  tw_assert_refused (&error, "It is a folder");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/save/details", test_details);
  tw_test_add ("/save/times", test_times);
  tw_test_add ("/save/names", test_names);
  tw_test_add ("/save/encodings", test_encodings);
  tw_test_add ("/save/harmless-edits", test_harmless_edits);
  tw_test_add ("/save/harmful-edits", test_harmful_edits);
  tw_test_add ("/save/bad-syntax", test_bad_syntax);
  tw_test_add ("/save/truncation", test_truncation);
  tw_test_add ("/save/newer-version", test_newer_version);
  tw_test_add ("/save/limits", test_limits);
  tw_test_add ("/save/largest-game", test_largest_game);
  tw_test_add ("/save/oversized-picture", test_oversized_picture);
  tw_test_add ("/save/bad-files", test_bad_files);
  return g_test_run ();
}
