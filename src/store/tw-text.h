#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TW_MAX_FILE_MEGABYTES 32
#define TW_MAX_FILE_SIZE ((gsize) TW_MAX_FILE_MEGABYTES * 1024 * 1024)

/* In UTF-8. */
#define TW_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Reads a regular file of at most @max_size bytes. Anything else is refused without blocking.
 * Errors give the cause and leave it to the caller to name the file. */
GBytes *tw_file_read (const char *path, gsize max_size, GError **error);

/* All text is UTF-8. Decoding drops a byte order mark. */
gboolean tw_text_check (const char *data, gsize size, GError **error);
char *tw_text_decode (GBytes *bytes, GError **error);
char *tw_text_read (const char *path, GError **error);

/* Sets @error from errno, and returns FALSE. */
gboolean tw_set_error_from_errno (GError **error);

/* Puts the name of the file before the message. */
void tw_prefix_error_with_file (GError **error, const char *path);

G_END_DECLS
