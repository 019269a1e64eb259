#include "store/tw-game-files.h"

#include "rules/tw-error.h"
#include "store/tw-picture-files.h"
#include "store/tw-text.h"

#include <glib/gi18n.h>

#define SUBFOLDER "games"

/* It holds packed summaries after their checksum. Another packing needs another name. */
#define CACHE_NAME "summaries-4"
#define CHECKSUM_LENGTH 32

static char *
get_document_name (const char *id)
{
  return g_strconcat (SUBFOLDER "/", id, ".json", NULL);
}

static gpointer
parse_document (const char *text, GError **error)
{
  return tw_save_parse (text, error);
}

TwSave *
tw_game_files_load (TwFolder *folder, const char *id, TwDigest *digest, GError **error)
{
  g_autofree char *name = get_document_name (id);
  TwSave *save = tw_folder_read (folder, name, parse_document, digest, error);

  if (save == NULL || save->picture_id == NULL || save->details.picture != NULL)
    return save;

  save->details.picture = tw_picture_files_load (folder, save->picture_id);
  if (save->details.picture == NULL)
    tw_folder_add_notice (folder,
                          _ ("The puzzle’s picture is missing or damaged, so it shows numbers."));
  return save;
}

gboolean
tw_game_files_exist (TwFolder *folder, const char *id)
{
  g_autofree char *name = get_document_name (id);

  return tw_folder_get_stamp (folder, name) != 0;
}

GBytes *
tw_game_files_load_picture (TwFolder *folder, const TwSummary *summary)
{
  g_autoptr (TwSave) save = NULL;

  if (summary->picture_id != NULL)
    return tw_picture_files_load (folder, summary->picture_id);

  save = tw_game_files_load (folder, summary->id, NULL, NULL);
  return save != NULL ? g_steal_pointer (&save->details.picture) : NULL;
}

static TwFolderLock *
lock_unchanged (TwFolder *folder, const char *name, TwDigest digest, GError **error)
{
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, error);

  if (lock == NULL || !tw_folder_has_changed (folder, name, digest))
    return g_steal_pointer (&lock);

  g_set_error_literal (error, TW_ERROR, TW_ERROR_CONFLICT,
                       _ ("Another Tilewise has changed the game"));
  return NULL;
}

gboolean
tw_game_files_write (TwFolder *folder, const char *id, const TwSave *save, TwDigest *digest,
                     GError **error)
{
  g_autofree char *name = get_document_name (id);
  g_autoptr (TwFolderLock) lock = lock_unchanged (folder, name, *digest, error);
  g_autofree char *picture_id = NULL;
  g_autofree char *text = NULL;

  if (lock == NULL)
    return FALSE;

  /* The picture is on disk before anything refers to it. */
  if (tw_details_can_save_picture (&save->details) &&
      (picture_id = tw_picture_files_store (lock, save->details.picture, error)) == NULL)
    return FALSE;

  text = tw_save_to_text_with_picture_id (save, picture_id);
  return tw_folder_write (lock, name, text, digest, error);
}

gboolean
tw_game_files_remove (TwFolder *folder, const char *id, TwDigest digest, GError **error)
{
  g_autofree char *name = get_document_name (id);
  g_autoptr (TwFolderLock) lock = lock_unchanged (folder, name, digest, error);

  return lock != NULL && tw_folder_remove (lock, name, error);
}

gboolean
tw_game_files_delete (TwFolder *folder, const char *id, GError **error)
{
  g_autofree char *name = get_document_name (id);
  g_autoptr (TwFolderLock) lock = tw_folder_lock (folder, error);

  return lock != NULL && tw_folder_remove (lock, name, error);
}

static char *
compute_checksum (const guint8 *cache, gsize size)
{
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, cache + CHECKSUM_LENGTH,
                                      size - CHECKSUM_LENGTH);
}

static GHashTable *
new_cache (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
}

/* Returns summaries by id. A missing or damaged cache gives none, which only costs time. */
static GHashTable *
read_cache (const char *path)
{
  GHashTable *summaries = new_cache ();
  g_autoptr (GBytes) bytes = tw_file_read (path, G_MAXINT32, NULL);
  gsize size = 0;
  const guint8 *cache = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;
  g_autofree char *checksum = size > CHECKSUM_LENGTH ? compute_checksum (cache, size) : NULL;

  if (checksum == NULL || memcmp (checksum, cache, CHECKSUM_LENGTH) != 0)
    return summaries;

  for (const guint8 *next = cache + CHECKSUM_LENGTH; next < cache + size;)
    {
      TwSummary *summary = tw_summary_unpack (&next);

      g_hash_table_replace (summaries, summary->id, summary);
    }
  return summaries;
}

static void
write_cache (TwFolder *folder, const char *path, const GPtrArray *summaries)
{
  g_autoptr (GByteArray) cache = g_byte_array_set_size (g_byte_array_new (), CHECKSUM_LENGTH);
  g_autofree char *checksum = NULL;

  for (guint i = 0; i < summaries->len; i++)
    {
      const TwSummary *summary = g_ptr_array_index (summaries, i);

      if (summary->problem == NULL && *summary->id != '\0')
        tw_summary_pack (summary, cache);
    }
  checksum = compute_checksum (cache->data, cache->len);
  memcpy (cache->data, checksum, CHECKSUM_LENGTH);

  g_mkdir_with_parents (tw_folder_get_cache_path (folder), 0700);
  g_file_set_contents_full (path, (const char *) cache->data, cache->len,
                            G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static gpointer
parse_summary (const char *text, GError **error)
{
  return tw_save_parse_summary (text, error);
}

/* @stamp was taken before: after a change in between, the file is simply read again next time. */
static TwSummary *
summarise (TwFolder *folder, const char *id, TwStamp stamp)
{
  g_autofree char *name = get_document_name (id);
  g_autoptr (GError) error = NULL;
  TwSummary *summary = tw_folder_read (folder, name, parse_summary, NULL, &error);

  if (summary == NULL)
    return error != NULL ? tw_summary_new_for_problem (id, error->message) : NULL;

  summary->id = g_strdup (id);
  summary->stamp = stamp;
  return summary;
}

static gpointer
ref_cache (gpointer cache, gpointer unused)
{
  return cache != NULL ? g_hash_table_ref (cache) : NULL;
}

/* Later listings share the summaries of this one, so that there is one of each in memory. */
static void
remember (TwFolder *folder, const GPtrArray *summaries)
{
  GHashTable *cache = new_cache ();

  for (guint i = 0; i < summaries->len; i++)
    {
      TwSummary *summary = g_ptr_array_index (summaries, i);

      g_hash_table_replace (cache, summary->id, g_object_ref (summary));
    }
  g_object_set_data_full (G_OBJECT (folder), CACHE_NAME, cache,
                          (GDestroyNotify) g_hash_table_unref);
}

typedef struct
{
  TwFolder *folder;
  GHashTable *cache;
  GPtrArray *summaries;
  gboolean is_cache_outdated;
} Listing;

static void
list_game (const char *id, TwStamp stamp, gpointer user_data)
{
  Listing *listing = user_data;
  TwSummary *summary = g_hash_table_lookup (listing->cache, id);

  if (summary != NULL && stamp != 0 && summary->stamp == stamp)
    g_object_ref (summary);
  else
    {
      summary = summarise (listing->folder, id, stamp);
      listing->is_cache_outdated |= summary != NULL && summary->problem == NULL;
    }
  if (summary != NULL)
    g_ptr_array_add (listing->summaries, summary);
}

GPtrArray *
tw_game_files_list (TwFolder *folder)
{
  g_autofree char *cache_path =
      g_build_filename (tw_folder_get_cache_path (folder), CACHE_NAME, NULL);
  GHashTable *remembered = g_object_dup_data (G_OBJECT (folder), CACHE_NAME, ref_cache, NULL);
  g_autoptr (GHashTable) cache = remembered != NULL ? remembered : read_cache (cache_path);
  Listing listing = { folder, cache, g_ptr_array_new_with_free_func (g_object_unref) };

  tw_folder_for_each (folder, SUBFOLDER, list_game, &listing);
  g_ptr_array_sort (listing.summaries, tw_summary_compare);
  if (listing.is_cache_outdated)
    write_cache (folder, cache_path, listing.summaries);
  remember (folder, listing.summaries);
  return listing.summaries;
}
