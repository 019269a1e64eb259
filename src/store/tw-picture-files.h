#pragma once

#include "store/tw-folder.h"

G_BEGIN_DECLS

/* The pictures of saved games, one file each however many games show it, named by its checksum. */

/* Returns the picture's id, and writes only if its file is not there, whole. */
char *tw_picture_files_store (TwFolderLock *lock, GBytes *picture, GError **error);

/* Returns NULL if the file is missing or damaged. */
GBytes *tw_picture_files_load (TwFolder *folder, const char *id);

/* Removes the pictures that none of the TwSummaries from @list refers to. */
void tw_picture_files_sweep (TwFolder *folder, GPtrArray *(*list) (TwFolder *folder));

G_END_DECLS
