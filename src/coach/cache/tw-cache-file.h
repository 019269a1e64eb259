#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A table that took long to work out. @format and @detail say what it holds, in up to 23 and 31
 * characters. Its size is a multiple of eight bytes. */

/* Maps the file at @path. Returns NULL if it is missing, damaged or holds something else. */
GBytes *tw_cache_file_load (const char *path, const char *format, const char *detail);

/* Replaces the file at @path in one step, creating the folders above it. */
gboolean tw_cache_file_save (const char *path, const char *format, const char *detail,
                             GBytes *table, GError **error);

G_END_DECLS
