#include "store/tw-recent-files.h"

#include "model/tw-crop.h"
#include "rules/tw-notation.h"
#include "store/tw-details-json.h"

#define SUBFOLDER "recent"

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const guint64 first = *(const guint64 *) a;
  const guint64 second = *(const guint64 *) b;

  return (first < second) - (first > second);
}

/* The files are numbered as they come. */
static GArray *
list_numbers (TwFolder *folder)
{
  g_auto (GStrv) files = tw_folder_list_files (folder, SUBFOLDER);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 number;

  for (guint i = 0; files[i] != NULL; i++)
    if (tw_number_parse (files[i], G_MAXUINT32, &number, NULL))
      g_array_append_val (numbers, number);
  g_array_sort (numbers, compare_newest_first);
  return numbers;
}

static char *
get_name (guint64 number)
{
  return g_strdup_printf (SUBFOLDER "/%" G_GUINT64_FORMAT, number);
}

GPtrArray *
tw_recent_files_load (TwFolder *folder)
{
  g_autoptr (GArray) numbers = list_numbers (folder);
  GPtrArray *pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < numbers->len && pictures->len < TW_MAX_RECENT_PHOTOS; i++)
    {
      g_autofree char *name = get_name (g_array_index (numbers, guint64, i));
      GBytes *picture = tw_folder_read_file (folder, name, TW_MAX_PICTURE_SIZE);

      if (picture != NULL)
        g_ptr_array_add (pictures, picture);
    }
  return pictures;
}

static gboolean
holds_other_photo (TwFolder *folder, const char *name, GBytes *picture)
{
  g_autoptr (GBytes) stored = tw_folder_read_file (folder, name, TW_MAX_PICTURE_SIZE);

  return stored != NULL && !tw_crop_is_same_image (stored, picture);
}

/* Of the files in @numbers, keeps the newest @count that do not hold the photo of @picture. */
static gboolean
thin_out (TwFolderLock *lock, const GArray *numbers, guint count, GBytes *picture, GError **error)
{
  for (guint i = 0; i < numbers->len; i++)
    {
      g_autofree char *name = get_name (g_array_index (numbers, guint64, i));

      if (count > 0 && holds_other_photo (lock, name, picture))
        count--;
      else if (!tw_folder_remove (lock, name, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
tw_recent_files_add (TwFolder *folder, GBytes *picture, GError **error)
{
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, error);
  g_autoptr (GArray) numbers = list_numbers (folder);
  g_autofree char *name = get_name (numbers->len > 0 ? g_array_index (numbers, guint64, 0) + 1 : 1);

  return lock != NULL &&
         tw_folder_write_file (lock, name, g_bytes_get_data (picture, NULL),
                               g_bytes_get_size (picture), error) &&
         thin_out (lock, numbers, TW_MAX_RECENT_PHOTOS - 1, picture, error);
}

gboolean
tw_recent_files_clear (TwFolder *folder, GError **error)
{
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, error);
  g_autoptr (GArray) numbers = list_numbers (folder);

  return lock != NULL && thin_out (lock, numbers, 0, NULL, error);
}
