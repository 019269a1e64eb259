#include "store/tw-folder.h"
#include "tw-test.h"

#define NAME "sub/note.json"
#define PATH "tilewise/" NAME

/* A document is sound if it starts with "good". */
static gpointer
parse (const char *text, GError **error)
{
  if (g_str_has_prefix (text, "good"))
    return g_strdup (text);

  g_set_error_literal (error, TW_ERROR,
                       g_str_equal (text, "newer") ? TW_ERROR_NEWER : TW_ERROR_INVALID, "Cause");
  return NULL;
}

static TwFolder *
make_folder (void)
{
  TwFolder *folder = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, NULL);

  g_assert_true (tw_folder_write (lock, NAME, "good", NULL, NULL));
  return folder;
}

/* NULL stands for no document and for no notice. */
static void
assert_reads (TwFolder *folder, const char *expected, const char *expected_notice)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *document = tw_folder_read (folder, NAME, parse, NULL, &error);
  g_autofree char *notice = tw_test_take_notice (folder);

  g_assert_no_error (error);
  g_assert_cmpstr (document, ==, expected);
  if (expected_notice != NULL)
    tw_assert_contains (notice, expected_notice);
  else
    g_assert_null (notice);
}

static void
test_write_and_remove (void)
{
  TwFolder *folder = make_folder ();
  TwFolderLock *lock = tw_folder_lock (folder, NULL);
  const TwStamp first = tw_folder_get_stamp (folder, NAME);
  g_auto (GStrv) names = tw_folder_list (folder, "sub");

  g_assert_cmpstrv (names, ((const char *[]){ "note", NULL }));
  g_assert_true (tw_folder_write (lock, NAME, "good too", NULL, NULL));
  g_assert_cmpuint (tw_folder_get_stamp (folder, NAME), !=, first);
  assert_reads (folder, "good too", NULL);

  g_assert_true (tw_folder_remove (lock, NAME, NULL));
  g_assert_cmpuint (tw_folder_get_stamp (folder, NAME), ==, 0);
  g_assert_false (tw_test_exists (PATH ".bak"));
  assert_reads (folder, NULL, NULL);
  tw_folder_unlock (lock);
  tw_test_finalize (folder);
}

static void
test_damage (void)
{
  g_autoptr (TwFolder) folder = make_folder ();

  tw_test_write (PATH, "first damage");
  assert_reads (folder, "good", "kept as “note.json.damaged-1”, and its last good copy was used");
  assert_reads (folder, "good", NULL);
  tw_test_write (PATH, "second damage");
  assert_reads (folder, "good", "note.json.damaged-2");
  tw_assert_file (PATH ".damaged-1", "first damage");
  tw_assert_file (PATH ".damaged-2", "second damage");
}

static void
test_damaged_backup (void)
{
  g_autoptr (TwFolder) folder = make_folder ();

  tw_test_write (PATH, "bad");
  tw_test_write (PATH ".bak", "worse");
  assert_reads (folder, NULL, "There is no good copy");
  tw_assert_file (PATH ".damaged-1", "bad");
  tw_assert_file (PATH ".bak.damaged-1", "worse");
}

static void
test_missing_file (void)
{
  g_autoptr (TwFolder) folder = make_folder ();
  g_auto (GStrv) names = NULL;

  tw_test_remove (PATH);
  names = tw_folder_list (folder, "sub");
  g_assert_cmpstrv (names, ((const char *[]){ "note", NULL }));
  assert_reads (folder, "good", "“sub/note.json” was missing");
  tw_assert_file (PATH, "good");

  tw_test_remove (PATH);
  tw_test_write (PATH ".bak", "bad");
  assert_reads (folder, NULL, "There is no good copy");
  tw_assert_file (PATH ".bak.damaged-1", "bad");
}

static void
test_read_only (void)
{
  g_autoptr (TwFolder) reader = tw_folder_new_for_user (TW_FOLDER_READ_ONLY);

  g_object_unref (make_folder ());
  tw_test_write (PATH, "bad");
  assert_reads (reader, "good", "is damaged");
  tw_assert_file (PATH, "bad");
}

static void
test_newer_version (void)
{
  g_autoptr (TwFolder) folder = make_folder ();
  g_autoptr (GError) error = NULL;

  tw_test_write (PATH, "newer");
  g_assert_null (tw_folder_read (folder, NAME, parse, NULL, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_NEWER);
  tw_assert_contains (error->message, "note.json");
  tw_assert_file (PATH, "newer");
}

static void
test_stuck_lock (void)
{
  g_autoptr (TwFolder) folder = make_folder ();
  g_autoptr (TwFolder) other = tw_folder_new_for_user (TW_FOLDER_READ_WRITE);
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (lock);
  g_assert_null (tw_folder_lock (other, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_AGAIN);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_test_add ("/folder/write-and-remove", test_write_and_remove);
  tw_test_add ("/folder/damage", test_damage);
  tw_test_add ("/folder/damaged-backup", test_damaged_backup);
  tw_test_add ("/folder/missing-file", test_missing_file);
  tw_test_add ("/folder/read-only", test_read_only);
  tw_test_add ("/folder/newer-version", test_newer_version);
  tw_test_add ("/folder/stuck-lock", test_stuck_lock);
  return g_test_run ();
}
