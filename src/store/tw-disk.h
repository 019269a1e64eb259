#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Every write leaves the old file whole or the new one whole. */

#define TW_FILE_MODE 0600

gboolean tw_disk_make_parent (const char *path, GError **error);

/* An error gives the cause alone. */
gboolean tw_disk_replace_file (const char *path, const char *data, gsize size, GError **error);
/* For a file that the player has named: it follows a link, keeps the old file's permissions, and
 * is named in an error. */
gboolean tw_disk_replace_chosen_file (const char *path, const char *text, GError **error);

/* Keeps a damaged file under a new name. One that is about to be replaced can be kept in place too,
 * so that a kill in between does not leave its document missing. */
gboolean tw_disk_set_aside (const char *path, gboolean keep_in_place, char **new_name);

G_END_DECLS
