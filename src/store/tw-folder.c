#include "store/tw-folder.h"

#include "rules/tw-error.h"
#include "rules/tw-random.h"
#include "store/tw-disk.h"
#include "store/tw-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define BACKUP_SUFFIX ".bak"
#define DOCUMENT_SUFFIX ".json"

/* A process that was suspended while writing must not hang the others. */
#define LOCK_PATIENCE (3 * G_TIME_SPAN_SECOND)
#define LOCK_POLL_INTERVAL (2 * G_TIME_SPAN_MILLISECOND)

struct _TwFolder
{
  GObject parent_instance;

  char *path;
  char *cache_path;
  TwFolderMode mode;
  GAsyncQueue *notices;

  GRecMutex mutex;
  guint lock_depth;
  int lock_fd;
  gboolean has_waited_in_vain; /* and does not wait again until it has had the lock */
};

G_DEFINE_FINAL_TYPE (TwFolder, tw_folder, G_TYPE_OBJECT)

static guint notice_signal;

static void
tw_folder_finalize (GObject *object)
{
  TwFolder *self = TW_FOLDER (object);

  g_free (self->path);
  g_free (self->cache_path);
  g_async_queue_unref (self->notices);
  g_rec_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (tw_folder_parent_class)->finalize (object);
}

static void
tw_folder_class_init (TwFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_folder_finalize;

  notice_signal = g_signal_new ("notice", TW_TYPE_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tw_folder_init (TwFolder *self)
{
  self->notices = g_async_queue_new_full (g_free);
  g_rec_mutex_init (&self->mutex);
}

TwFolder *
tw_folder_new (const char *path, const char *cache_path, TwFolderMode mode)
{
  TwFolder *self = g_object_new (TW_TYPE_FOLDER, NULL);

  self->path = g_strdup (path);
  self->cache_path = g_strdup (cache_path);
  self->mode = mode;
  return self;
}

TwFolder *
tw_folder_new_for_user (TwFolderMode mode)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "tilewise", NULL);
  g_autofree char *cache_path = g_build_filename (g_get_user_cache_dir (), "tilewise", NULL);

  return tw_folder_new (path, cache_path, mode);
}

const char *
tw_folder_get_cache_path (TwFolder *self)
{
  return self->cache_path;
}

static char *
build_path (TwFolder *self, const char *name, const char *suffix)
{
  return g_strconcat (self->path, G_DIR_SEPARATOR_S, name, suffix, NULL);
}

static TwStamp
get_stamp_at (int folder_fd, const char *path)
{
  TwRandom mixer = { 0 };
  struct stat status;

  if (fstatat (folder_fd, path, &status, 0) != 0)
    return 0;

  mixer.state = tw_random_next (&mixer) ^ status.st_ino;
  mixer.state = tw_random_next (&mixer) ^ (guint64) status.st_size;
  mixer.state = tw_random_next (&mixer) ^ (guint64) status.st_mtim.tv_sec;
  mixer.state = tw_random_next (&mixer) ^ (guint64) status.st_mtim.tv_nsec;
  return tw_random_next (&mixer) | 1;
}

TwStamp
tw_folder_get_stamp (TwFolder *self, const char *name)
{
  g_autofree char *path = build_path (self, name, "");

  return get_stamp_at (AT_FDCWD, path);
}

static TwDigest
compute_digest (const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  TwDigest halves[2];
  gsize size = sizeof halves;

  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, (guint8 *) halves, &size);
  return halves[0];
}

gboolean
tw_folder_has_changed (TwFolder *self, const char *name, TwDigest digest)
{
  g_autofree char *path = build_path (self, name, "");
  g_autofree char *text = tw_text_read (path, NULL);

  return text != NULL ? compute_digest (text) != digest : tw_folder_get_stamp (self, name) != 0;
}

GStrv
tw_folder_list_files (TwFolder *self, const char *subfolder)
{
  g_autofree char *path = build_path (self, subfolder, "");
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_utf8_validate (name, -1, NULL))
      g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

void
tw_folder_for_each (TwFolder *self, const char *subfolder, TwDocumentFunc func, gpointer user_data)
{
  g_autofree char *path = build_path (self, subfolder, "");
  g_auto (GStrv) files = tw_folder_list_files (self, subfolder);
  g_autoptr (GHashTable) found = g_hash_table_new (g_str_hash, g_str_equal);
  const int fd = open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  for (char **file = files; *file != NULL; file++)
    {
      g_autofree char *name = NULL;

      if (g_str_has_suffix (*file, BACKUP_SUFFIX))
        (*file)[strlen (*file) - strlen (BACKUP_SUFFIX)] = '\0';
      if (!g_str_has_suffix (*file, DOCUMENT_SUFFIX) || !g_hash_table_add (found, *file))
        continue;
      name = g_strndup (*file, strlen (*file) - strlen (DOCUMENT_SUFFIX));
      func (name, get_stamp_at (fd, *file), user_data);
    }
  if (fd >= 0)
    close (fd);
}

static void
add_name (const char *name, TwStamp stamp, gpointer names)
{
  g_ptr_array_add (names, g_strdup (name));
}

GStrv
tw_folder_list (TwFolder *self, const char *subfolder)
{
  GPtrArray *names = g_ptr_array_new ();

  tw_folder_for_each (self, subfolder, add_name, names);
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static gboolean
lock_file (TwFolder *self, GError **error)
{
  const gint64 deadline = g_get_monotonic_time () + (self->has_waited_in_vain ? 0 : LOCK_PATIENCE);
  g_autofree char *path = build_path (self, "lock", "");

  if (!tw_disk_make_parent (path, error))
    return FALSE;

  self->lock_fd = open (path, O_RDWR | O_CREAT | O_CLOEXEC, TW_FILE_MODE);
  if (self->lock_fd < 0)
    return tw_set_error_from_errno (error);

  /* Any other failure means a file system without locks, where saving still beats not saving. */
  while (flock (self->lock_fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      if (g_get_monotonic_time () > deadline)
        {
          close (self->lock_fd);
          self->has_waited_in_vain = TRUE;
          g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                               _ ("Another Tilewise is holding the folder"));
          return FALSE;
        }
      g_usleep (LOCK_POLL_INTERVAL);
    }
  self->has_waited_in_vain = FALSE;
  return TRUE;
}

TwFolderLock *
tw_folder_lock (TwFolder *self, GError **error)
{
  g_return_val_if_fail (self->mode == TW_FOLDER_READ_WRITE, NULL);

  g_rec_mutex_lock (&self->mutex);
  if (self->lock_depth == 0 && !lock_file (self, error))
    {
      g_rec_mutex_unlock (&self->mutex);
      return NULL;
    }
  self->lock_depth++;
  return self;
}

void
tw_folder_unlock (TwFolderLock *lock)
{
  if (--lock->lock_depth == 0)
    close (lock->lock_fd);
  g_rec_mutex_unlock (&lock->mutex);
}

gboolean
tw_folder_write_file (TwFolderLock *lock, const char *name, const char *data, gsize size,
                      GError **error)
{
  g_autofree char *path = build_path (lock, name, "");

  return tw_disk_make_parent (path, error) && tw_disk_replace_file (path, data, size, error);
}

GBytes *
tw_folder_read_file (TwFolder *self, const char *name, gsize max_size)
{
  g_autofree char *path = build_path (self, name, "");

  return tw_file_read (path, max_size, NULL);
}

gboolean
tw_folder_write (TwFolderLock *lock, const char *name, const char *text, TwDigest *digest,
                 GError **error)
{
  g_autofree char *backup = build_path (lock, name, BACKUP_SUFFIX);

  /* It could not be read again, and would pass for damaged. */
  if (strlen (text) > TW_MAX_FILE_SIZE)
    return tw_refuse (error, _ ("The file is larger than the limit of %u MB"),
                      TW_MAX_FILE_MEGABYTES);
  if (!tw_folder_write_file (lock, name, text, strlen (text), error))
    return FALSE;

  /* The document is safe, and an older backup is better than an alarm. */
  tw_disk_replace_file (backup, text, strlen (text), NULL);
  if (digest != NULL)
    *digest = compute_digest (text);
  return TRUE;
}

gboolean
tw_folder_remove (TwFolderLock *lock, const char *name, GError **error)
{
  g_autofree char *path = build_path (lock, name, "");
  g_autofree char *backup = build_path (lock, name, BACKUP_SUFFIX);

  g_unlink (backup);
  return g_unlink (path) == 0 || errno == ENOENT || tw_set_error_from_errno (error);
}

/* One attempt to read a document. */
typedef struct
{
  const char *name;
  TwParseFunc parse;
  TwStamp stamp; /* of its file, beforehand */
  char *text;
  gpointer document;
} Reading;

static void
read_copy (TwFolder *self, Reading *reading, const char *suffix, GError **error)
{
  g_autofree char *path = build_path (self, reading->name, suffix);

  g_free (reading->text);
  reading->text = tw_text_read (path, error);
  if (reading->text != NULL)
    reading->document = reading->parse (reading->text, error);
}

/* Returns NULL unless the file may be repaired, and is still as it was found. */
static TwFolderLock *
lock_for_repair (TwFolder *self, const Reading *reading)
{
  g_autoptr (TwFolderLock) lock =
      self->mode == TW_FOLDER_READ_WRITE ? tw_folder_lock (self, NULL) : NULL;

  return tw_folder_get_stamp (self, reading->name) == reading->stamp ? g_steal_pointer (&lock)
                                                                     : NULL;
}

static void
put_backup_in_place (TwFolderLock *lock, const Reading *reading)
{
  g_autofree char *path = build_path (lock, reading->name, "");
  g_autofree char *backup = build_path (lock, reading->name, BACKUP_SUFFIX);

  /* Where there is no room for a second copy, the backup itself takes the place. */
  if (!tw_disk_replace_file (path, reading->text, strlen (reading->text), NULL))
    g_rename (backup, path);
}

/* Returns whether the damaged file is out of the way, so that the document may be written again. */
static gboolean
recover_damaged (TwFolder *self, Reading *reading, const GError *damage)
{
  g_autofree char *path = build_path (self, reading->name, "");
  g_autofree char *backup = build_path (self, reading->name, BACKUP_SUFFIX);
  g_autofree char *kept_as = NULL;
  g_autoptr (TwFolderLock) lock = NULL;

  read_copy (self, reading, BACKUP_SUFFIX, NULL);
  lock = lock_for_repair (self, reading);
  if (lock == NULL || !tw_disk_set_aside (path, reading->document != NULL, &kept_as))
    {
      if (reading->document != NULL)
        tw_folder_add_notice (self, _ ("“%s” is damaged, so its last good copy was used. %s."),
                              reading->name, damage->message);
      return FALSE;
    }

  if (reading->document != NULL)
    {
      put_backup_in_place (lock, reading);
      tw_folder_add_notice (
          self, _ ("A damaged file was kept as “%s”, and its last good copy was used. %s."),
          kept_as, damage->message);
    }
  else
    {
      g_autofree char *backup_kept_as = NULL;

      tw_disk_set_aside (backup, FALSE, &backup_kept_as);
      tw_folder_add_notice (self,
                            _ ("A damaged file was kept as “%s”. There is no good copy of it. %s."),
                            kept_as, damage->message);
    }
  return TRUE;
}

static gboolean
means_missing (const GError *error)
{
  return g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
         g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR);
}

/* Removing a document takes its backup first, so a backup alone means that the file was lost. */
static void
recover_missing (TwFolder *self, Reading *reading, GError **error)
{
  g_autofree char *backup = build_path (self, reading->name, BACKUP_SUFFIX);
  g_autofree char *kept_as = NULL;
  g_autoptr (TwFolderLock) lock = NULL;
  g_autoptr (GError) fault = NULL;

  read_copy (self, reading, BACKUP_SUFFIX, &fault);
  if (means_missing (fault))
    return;

  lock = lock_for_repair (self, reading);
  if (reading->document != NULL)
    {
      if (lock != NULL)
        put_backup_in_place (lock, reading);
      tw_folder_add_notice (self, _ ("“%s” was missing, so its last good copy was used."),
                            reading->name);
    }
  else if (g_error_matches (fault, TW_ERROR, TW_ERROR_INVALID) && lock != NULL &&
           tw_disk_set_aside (backup, FALSE, &kept_as))
    tw_folder_add_notice (self,
                          _ ("A damaged file was kept as “%s”. There is no good copy of it. %s."),
                          kept_as, fault->message);
  else
    g_propagate_error (error, g_steal_pointer (&fault));
}

gpointer
tw_folder_read (TwFolder *self, const char *name, TwParseFunc parse, TwDigest *digest,
                GError **error)
{
  Reading reading = { name, parse, tw_folder_get_stamp (self, name) };
  g_autoptr (GError) fault = NULL;

  read_copy (self, &reading, "", &fault);
  if (means_missing (fault))
    {
      g_clear_error (&fault);
      recover_missing (self, &reading, &fault);
    }
  else if (g_error_matches (fault, TW_ERROR, TW_ERROR_INVALID) &&
           recover_damaged (self, &reading, fault))
    g_clear_error (&fault);

  if (reading.document != NULL && digest != NULL)
    *digest = compute_digest (reading.text);
  if (reading.document == NULL && fault != NULL)
    {
      tw_prefix_error_with_file (&fault, name);
      g_propagate_error (error, g_steal_pointer (&fault));
    }
  g_free (reading.text);
  return reading.document;
}

static gboolean
on_notice_queued (gpointer self)
{
  tw_folder_deliver_notices (self);
  return G_SOURCE_REMOVE;
}

void
tw_folder_add_notice (TwFolder *self, const char *format, ...)
{
  g_autofree char *notice = NULL;
  va_list arguments;

  va_start (arguments, format);
  notice = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_async_queue_push (self->notices, tw_plain_text (notice));
  g_idle_add_full (G_PRIORITY_DEFAULT, on_notice_queued, g_object_ref (self), g_object_unref);
}

void
tw_folder_deliver_notices (TwFolder *self)
{
  char *notice;

  while ((notice = g_async_queue_try_pop (self->notices)) != NULL)
    {
      g_signal_emit (self, notice_signal, 0, notice);
      g_free (notice);
    }
}
