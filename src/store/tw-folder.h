#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define TW_TYPE_FOLDER (tw_folder_get_type ())

/* The player's data on disk. Every document is written atomically and durably, has a backup copy,
 * and is never overwritten when damaged. All calls block, and are safe from any thread.
 * A document's @name is its path within the folder. */
G_DECLARE_FINAL_TYPE (TwFolder, tw_folder, TW, FOLDER, GObject)

/* Differs for each state of a file, and is 0 for a missing one. */
typedef guint64 TwStamp;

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

/* Returns the names, without ".json", of the documents in @subfolder. */
GStrv tw_folder_list (TwFolder *self, const char *subfolder);

/* Returns what @parse makes of a document. A damaged one is kept under another name and replaced
 * by its backup, with a notice. If there is no document (left), this returns NULL without an
 * error. @stamp may be NULL. */
gpointer tw_folder_read (TwFolder *self, const char *name, TwParseFunc parse, TwStamp *stamp,
                         GError **error);

/* Keeps other threads and processes from writing. Locks may nest. */
typedef TwFolder TwFolderLock;
TwFolderLock *tw_folder_lock (TwFolder *self, GError **error);
void tw_folder_unlock (TwFolderLock *lock);

gboolean tw_folder_write (TwFolderLock *lock, const char *name, const char *text, GError **error);
gboolean tw_folder_remove (TwFolderLock *lock, const char *name, GError **error);

/* Notices wait here, whichever thread found the trouble, until the player is told. */
void tw_folder_add_notice (TwFolder *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
char *tw_folder_take_notice (TwFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwFolderLock, tw_folder_unlock)

G_END_DECLS
