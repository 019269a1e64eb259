#include "store/tw-picture-files.h"

#include "store/tw-details-json.h"
#include "store/tw-summary.h"

#include <string.h>

#define SUBFOLDER "pictures"

static char *
get_file_name (const char *id)
{
  return g_strconcat (SUBFOLDER "/", id, NULL);
}

static char *
compute_id (GBytes *picture)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, picture);
}

static gboolean
is_id (const char *name)
{
  const gsize length = 2 * (gsize) g_checksum_type_get_length (G_CHECKSUM_SHA256);

  return strspn (name, "0123456789abcdef") == length && name[length] == '\0';
}

char *
tw_picture_files_store (TwFolderLock *lock, GBytes *picture, GError **error)
{
  g_autofree char *id = compute_id (picture);
  g_autofree char *name = get_file_name (id);
  g_autoptr (GBytes) stored = tw_folder_read_file (lock, name, TW_MAX_PICTURE_SIZE);

  if ((stored != NULL && g_bytes_equal (stored, picture)) ||
      tw_folder_write_file (lock, name, g_bytes_get_data (picture, NULL),
                            g_bytes_get_size (picture), error))
    return g_steal_pointer (&id);
  return NULL;
}

GBytes *
tw_picture_files_load (TwFolder *folder, const char *id)
{
  g_autofree char *name = get_file_name (id);
  g_autoptr (GBytes) picture = tw_folder_read_file (folder, name, TW_MAX_PICTURE_SIZE);
  g_autofree char *found = picture != NULL ? compute_id (picture) : NULL;

  return g_strcmp0 (found, id) == 0 ? g_steal_pointer (&picture) : NULL;
}

static GStrv
list_unused (TwFolder *folder, GPtrArray *(*list) (TwFolder *folder))
{
  g_autoptr (GPtrArray) summaries = list (folder);
  g_auto (GStrv) ids = tw_folder_list_files (folder, SUBFOLDER);
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) unused = g_strv_builder_new ();

  for (guint i = 0; i < summaries->len; i++)
    {
      const TwSummary *summary = g_ptr_array_index (summaries, i);

      /* A game that cannot be read may need any of them. */
      if (summary->problem != NULL)
        return g_strv_builder_end (unused);
      if (summary->picture_id != NULL)
        g_hash_table_add (used, summary->picture_id);
    }

  for (guint i = 0; ids[i] != NULL; i++)
    if (is_id (ids[i]) && !g_hash_table_contains (used, ids[i]))
      g_strv_builder_add (unused, ids[i]);
  return g_strv_builder_end (unused);
}

void
tw_picture_files_sweep (TwFolder *folder, GPtrArray *(*list) (TwFolder *folder))
{
  g_auto (GStrv) candidates = list_unused (folder, list);
  /* Under the lock, no game can come to refer to a picture between the listing and the removal. */
  g_autoptr (TwFolderLock) lock = candidates[0] != NULL ? tw_folder_lock (folder, NULL) : NULL;
  g_auto (GStrv) unused = lock != NULL ? list_unused (folder, list) : NULL;

  for (guint i = 0; unused != NULL && unused[i] != NULL; i++)
    {
      g_autofree char *name = get_file_name (unused[i]);

      tw_folder_remove (lock, name, NULL);
    }
}
