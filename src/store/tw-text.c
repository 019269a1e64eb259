#include "store/tw-text.h"

#include "rules/tw-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

gboolean
tw_set_error_from_errno (GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

void
tw_prefix_error_with_file (GError **error, const char *path)
{
  g_autofree char *basename = g_filename_display_basename (path);
  g_autofree char *name = tw_plain_text (basename);

  /* Translators: a file's name, followed by what is wrong with it. */
  g_prefix_error (error, _ ("“%s”: "), name);
}

static gboolean
check_file (const char *path, gsize max_size, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return tw_set_error_from_errno (error);
  if (S_ISDIR (status.st_mode))
    return tw_refuse (error, _ ("It is a folder, not a file"));
  if (!S_ISREG (status.st_mode))
    return tw_refuse (error, _ ("It is a pipe or a device, not a regular file"));
  if ((guint64) status.st_size > max_size)
    return tw_refuse (error, _ ("The file is larger than the limit of %u MB"),
                      (guint) (max_size >> 20));
  return TRUE;
}

GBytes *
tw_file_read (const char *path, gsize max_size, GError **error)
{
  char *data;
  gsize size;

  if (!check_file (path, max_size, error))
    return NULL;
  return g_file_get_contents (path, &data, &size, error) ? g_bytes_new_take (data, size) : NULL;
}

gboolean
tw_text_check (const char *data, gsize size, GError **error)
{
  return g_utf8_validate_len (data, size, NULL) ||
         tw_refuse (
             error,
             _ ("It is not text in UTF-8. If it is in another encoding, save it again as UTF-8"));
}

char *
tw_text_decode (GBytes *bytes, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  char *text = tw_text_check (data, size, error) ? g_strndup (data, size) : NULL;

  if (text != NULL && g_str_has_prefix (text, TW_BYTE_ORDER_MARK))
    memmove (text, text + strlen (TW_BYTE_ORDER_MARK), size + 1 - strlen (TW_BYTE_ORDER_MARK));
  return text;
}

char *
tw_text_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = tw_file_read (path, TW_MAX_FILE_SIZE, error);

  return bytes != NULL ? tw_text_decode (bytes, error) : NULL;
}
