#include "store/tw-folder.h"

#include "rules/tw-error.h"
#include "rules/tw-random.h"
#include "store/tw-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define BACKUP_SUFFIX ".bak"
#define FOLDER_MODE 0700
#define FILE_MODE 0600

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
};

G_DEFINE_FINAL_TYPE (TwFolder, tw_folder, G_TYPE_OBJECT)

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

TwStamp
tw_folder_get_stamp (TwFolder *self, const char *name)
{
  g_autofree char *path = build_path (self, name, "");
  TwRandom mixer = { 0 };
  struct stat status;

  if (stat (path, &status) != 0)
    return 0;

  mixer.state = tw_random_next (&mixer) ^ status.st_ino;
  mixer.state = tw_random_next (&mixer) ^ (guint64) status.st_size;
  mixer.state = tw_random_next (&mixer) ^ (guint64) status.st_mtim.tv_sec;
  mixer.state = tw_random_next (&mixer) ^ (guint64) status.st_mtim.tv_nsec;
  return tw_random_next (&mixer) | 1;
}

GStrv
tw_folder_list (TwFolder *self, const char *subfolder)
{
  g_autofree char *path = build_path (self, subfolder, "");
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, ".json") && g_utf8_validate (name, -1, NULL))
      g_ptr_array_add (names, g_strndup (name, strlen (name) - strlen (".json")));
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static gboolean
make_parent (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_mkdir_with_parents (parent, FOLDER_MODE) == 0 || tw_set_error_from_errno (error);
}

static gboolean
lock_file (TwFolder *self, GError **error)
{
  const gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE;
  g_autofree char *path = build_path (self, "lock", "");

  if (!make_parent (path, error))
    return FALSE;

  self->lock_fd = open (path, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
  if (self->lock_fd < 0)
    return tw_set_error_from_errno (error);

  /* Any other failure means a file system without locks, where saving still beats not saving. */
  while (flock (self->lock_fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      if (g_get_monotonic_time () > deadline)
        {
          close (self->lock_fd);
          g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                               _ ("Another Tilewise is holding the folder"));
          return FALSE;
        }
      g_usleep (LOCK_POLL_INTERVAL);
    }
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

static gboolean
write_and_sync (int fd, const char *text)
{
  for (gsize left = strlen (text); left > 0;)
    {
      const gssize count = write (fd, text, left);

      if (count < 0 && errno != EINTR)
        return FALSE;
      text += MAX (count, 0);
      left -= (gsize) MAX (count, 0);
    }
  return fsync (fd) == 0;
}

/* Like g_file_set_contents(), but under the lock one name will do for every temporary file, so
 * kills cannot litter the folder; and errors give the cause rather than that name. */
static gboolean
replace_file (const char *path, const char *text, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (parent, ".writing", NULL);
  gboolean replaced;
  int fd;

  g_unlink (temporary);
  fd = open (temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
  if (fd < 0)
    return tw_set_error_from_errno (error);

  replaced = write_and_sync (fd, text) && g_rename (temporary, path) == 0;
  if (!replaced)
    {
      tw_set_error_from_errno (error);
      g_unlink (temporary);
    }
  close (fd);
  return replaced;
}

/* A rename is only durable once its folder is. */
static void
sync_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  const int fd = open (parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      fsync (fd);
      close (fd);
    }
}

gboolean
tw_folder_write (TwFolderLock *lock, const char *name, const char *text, GError **error)
{
  g_autofree char *path = build_path (lock, name, "");
  g_autofree char *backup = build_path (lock, name, BACKUP_SUFFIX);

  if (!make_parent (path, error) || !replace_file (path, text, error))
    return FALSE;

  sync_parent (path);
  /* The document is safe, and an older backup is better than an alarm. */
  replace_file (backup, text, NULL);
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

static gpointer
parse_file (const char *path, TwParseFunc parse, GError **error)
{
  g_autofree char *text = tw_text_read (path, error);

  return text != NULL ? parse (text, error) : NULL;
}

/* A file that is about to be replaced can be kept in place too, so that a kill in between does not
 * leave its document missing. */
static gboolean
set_aside (const char *path, gboolean keep_in_place, char **new_name)
{
  for (guint i = 1;; i++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", path, i);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        {
          *new_name = g_filename_display_basename (aside);
          return (keep_in_place && link (path, aside) == 0) || g_rename (path, aside) == 0;
        }
    }
}

/* Sets *@document from the backup, if that is sound. Returns whether the damaged file is out of
 * the way, so that the document may be written again. */
static gboolean
recover (TwFolder *self, const char *name, TwParseFunc parse, const GError *damage, TwStamp stamp,
         gpointer *document)
{
  g_autofree char *path = build_path (self, name, "");
  g_autofree char *backup = build_path (self, name, BACKUP_SUFFIX);
  g_autoptr (TwFolderLock) lock =
      self->mode == TW_FOLDER_READ_WRITE ? tw_folder_lock (self, NULL) : NULL;
  g_autofree char *text = tw_text_read (backup, NULL);
  g_autofree char *kept_as = NULL;

  *document = text != NULL ? parse (text, NULL) : NULL;
  if (lock == NULL || tw_folder_get_stamp (self, name) != stamp ||
      !set_aside (path, *document != NULL, &kept_as))
    {
      if (*document != NULL)
        tw_folder_add_notice (self, _ ("“%s” is damaged, so its last good copy was used. %s."),
                              name, damage->message);
      return FALSE;
    }

  if (*document != NULL)
    {
      /* Where there is no room for a second copy, the backup itself takes the place. */
      if (!replace_file (path, text, NULL))
        g_rename (backup, path);
      tw_folder_add_notice (
          self, _ ("A damaged file was kept as “%s”, and its last good copy was used. %s."),
          kept_as, damage->message);
    }
  else
    {
      g_autofree char *backup_kept_as = NULL;

      set_aside (backup, FALSE, &backup_kept_as);
      tw_folder_add_notice (self,
                            _ ("A damaged file was kept as “%s”. There is no good copy of it. %s."),
                            kept_as, damage->message);
    }
  return TRUE;
}

gpointer
tw_folder_read (TwFolder *self, const char *name, TwParseFunc parse, TwStamp *stamp, GError **error)
{
  g_autofree char *path = build_path (self, name, "");
  g_autoptr (GError) fault = NULL;
  /* Taken first: a change in between then shows as a conflict, which loses nothing. */
  TwStamp seen = tw_folder_get_stamp (self, name);
  gpointer document = parse_file (path, parse, &fault);

  if (g_error_matches (fault, TW_ERROR, TW_ERROR_INVALID))
    {
      const gboolean repaired = recover (self, name, parse, fault, seen, &document);

      /* A damaged file that is still in place must not pass for the one that was read. */
      seen = repaired ? tw_folder_get_stamp (self, name) : 0;
      if (repaired)
        g_clear_error (&fault);
    }

  if (stamp != NULL)
    *stamp = seen;
  if (document == NULL && fault != NULL &&
      !g_error_matches (fault, G_FILE_ERROR, G_FILE_ERROR_NOENT) &&
      !g_error_matches (fault, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
    {
      tw_prefix_error_with_file (&fault, path);
      g_propagate_error (error, g_steal_pointer (&fault));
    }
  return document;
}

void
tw_folder_add_notice (TwFolder *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_async_queue_push (self->notices, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

char *
tw_folder_take_notice (TwFolder *self)
{
  return g_async_queue_try_pop (self->notices);
}
