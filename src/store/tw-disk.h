#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The steps from which TwFolder makes its writes atomic and durable. */

#define TW_FILE_MODE 0600

gboolean tw_disk_make_parent (const char *path, GError **error);

/* Like g_file_set_contents(), but under the folder's lock one name will do for every temporary
 * file, so kills cannot litter the folder; and errors give the cause rather than that name. */
gboolean tw_disk_replace_file (const char *path, const char *data, gsize size, GError **error);

/* A rename is only durable once its folder is. */
void tw_disk_sync_parent (const char *path);

/* Keeps a damaged file under a new name. One that is about to be replaced can be kept in place too,
 * so that a kill in between does not leave its document missing. */
gboolean tw_disk_set_aside (const char *path, gboolean keep_in_place, char **new_name);

G_END_DECLS
