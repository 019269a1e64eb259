#include "store/tw-text.h"

#include "rules/tw-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
check_file (int fd, gsize max_size, gsize *size, GError **error)
{
  struct stat status;

  if (fstat (fd, &status) != 0)
    return tw_set_error_from_errno (error);
  if (S_ISDIR (status.st_mode))
    return tw_refuse (error, _ ("It is a folder, not a file"));
  if (!S_ISREG (status.st_mode))
    return tw_refuse (error, _ ("It is a pipe or a device, not a regular file"));
  if ((guint64) status.st_size > max_size)
    return tw_refuse (error, _ ("The file is larger than the limit of %u MB"),
                      (guint) (max_size >> 20));

  *size = (gsize) status.st_size;
  return TRUE;
}

static GBytes *
read_all (int fd, gsize size, GError **error)
{
  g_autofree char *data = g_malloc (size + 1);
  gsize length = 0;

  while (length < size)
    {
      const gssize count = read (fd, data + length, size - length);

      if (count == 0)
        break;
      if (count > 0)
        length += (gsize) count;
      else if (errno != EINTR)
        {
          tw_set_error_from_errno (error);
          return NULL;
        }
    }
  return g_bytes_new_take (g_steal_pointer (&data), length);
}

GBytes *
tw_file_read (const char *path, gsize max_size, GError **error)
{
  /* Without O_NONBLOCK, opening a FIFO would wait for a writer. */
  const int fd = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
  GBytes *bytes = NULL;
  gsize size = 0;

  if (fd < 0)
    {
      tw_set_error_from_errno (error);
      return NULL;
    }

  if (check_file (fd, max_size, &size, error))
    bytes = read_all (fd, size, error);
  close (fd);
  return bytes;
}

/* All our formats start with an ASCII character, so zero bytes give a wide encoding away even
 * without a byte order mark. Returns NULL for UTF-8. */
static const char *
detect_wide_encoding (const guint8 *data, gsize size)
{
  if (size < 4)
    return NULL;
  if (data[0] == 0 && data[1] == 0)
    return "UTF-32BE";
  if (data[2] == 0 && data[3] == 0)
    return "UTF-32LE";
  if (data[0] == 0 || (data[0] == 0xfe && data[1] == 0xff))
    return "UTF-16BE";
  if (data[1] == 0 || (data[0] == 0xff && data[1] == 0xfe))
    return "UTF-16LE";
  return NULL;
}

char *
tw_text_decode (GBytes *bytes, TwTextMode mode, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *encoding = detect_wide_encoding ((const guint8 *) data, size);
  g_autofree char *converted = NULL;

  if (size == 0)
    return g_strdup ("");

  if (encoding != NULL)
    {
      converted = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL);
      data = converted;
    }
  if (data == NULL || (mode == TW_TEXT_EXACT && !g_utf8_validate_len (data, size, NULL)))
    {
      tw_refuse (error, _ ("It is not text in UTF-8 or UTF-16"));
      return NULL;
    }

  while (size >= strlen (TW_BYTE_ORDER_MARK) &&
         memcmp (data, TW_BYTE_ORDER_MARK, strlen (TW_BYTE_ORDER_MARK)) == 0)
    {
      data += strlen (TW_BYTE_ORDER_MARK);
      size -= strlen (TW_BYTE_ORDER_MARK);
    }
  return g_utf8_make_valid (data, (gssize) size);
}

char *
tw_text_read (const char *path, TwTextMode mode, GError **error)
{
  g_autoptr (GBytes) bytes = tw_file_read (path, TW_MAX_FILE_SIZE, error);

  return bytes != NULL ? tw_text_decode (bytes, mode, error) : NULL;
}
