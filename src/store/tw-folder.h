#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define TW_TYPE_FOLDER (tw_folder_get_type ())

/* The player's data on disk. Every document is written atomically and durably, has a backup copy,
 * and is never overwritten when damaged. All calls block, and are safe from any thread.
 * A document's @name is its path within the folder.
 *
 * Signal: notice (const char *), on the main thread, when something was repaired or is amiss. */
G_DECLARE_FINAL_TYPE (TwFolder, tw_folder, TW, FOLDER, GObject)

/* Differs for each state of a file, and is 0 for a missing one. */
typedef guint64 TwStamp;

/* Differs for each content of a document. */
typedef guint64 TwDigest;

typedef gpointer (*TwParseFunc) (const char *text, GError **error);

typedef enum
{
  TW_FOLDER_READ_WRITE,
  TW_FOLDER_READ_ONLY, /* falls back on a backup, but repairs nothing */
} TwFolderMode;

TwFolder *tw_folder_new (const char *path, const char *cache_path, TwFolderMode mode);
TwFolder *tw_folder_new_for_user (TwFolderMode mode);

const char *tw_folder_get_cache_path (TwFolder *self);
TwStamp tw_folder_get_stamp (TwFolder *self, const char *name);

/* Whether there is a file that does not hold what gave @digest. An identical copy is no change. */
gboolean tw_folder_has_changed (TwFolder *self, const char *name, TwDigest digest);

/* Returns the names, sorted and without ".json", of the documents in @subfolder. */
GStrv tw_folder_list (TwFolder *self, const char *subfolder);
/* The same names in any order, each with its stamp. This is the quick way for many. */
typedef void (*TwDocumentFunc) (const char *name, TwStamp stamp, gpointer user_data);
void tw_folder_for_each (TwFolder *self, const char *subfolder, TwDocumentFunc func,
                         gpointer user_data);

/* Returns what @parse makes of a document. A missing or damaged one is replaced by its backup, with
 * a notice, and the damaged file is kept under another name. If there is no document (left), this
 * returns NULL without an error. @digest may be NULL. */
gpointer tw_folder_read (TwFolder *self, const char *name, TwParseFunc parse, TwDigest *digest,
                         GError **error);

/* Keeps other threads and processes from writing. Locks may nest. */
typedef TwFolder TwFolderLock;
TwFolderLock *tw_folder_lock (TwFolder *self, GError **error);
void tw_folder_unlock (TwFolderLock *lock);

gboolean tw_folder_write (TwFolderLock *lock, const char *name, const char *text, TwDigest *digest,
                          GError **error);
gboolean tw_folder_remove (TwFolderLock *lock, const char *name, GError **error);

/* Files that are not documents, and have no backup. Reading gives NULL for any fault. */
GStrv tw_folder_list_files (TwFolder *self, const char *subfolder);
GBytes *tw_folder_read_file (TwFolder *self, const char *name, gsize max_size);
gboolean tw_folder_write_file (TwFolderLock *lock, const char *name, const char *data, gsize size,
                               GError **error);

/* A notice is emitted at the next turn of the main loop, or when that thread delivers it. */
void tw_folder_add_notice (TwFolder *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void tw_folder_deliver_notices (TwFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwFolderLock, tw_folder_unlock)

G_END_DECLS
