#include "ui/images/tw-image-check.h"

#include <string.h>

#define JPEG_START_OF_SCAN 0xda

typedef struct
{
  const guint8 *data;
  gsize size;
  gboolean little_endian;
} Image;

/* Reads a number of up to four bytes, which is 0 beyond the end. */
static guint64
read_number (Image image, guint64 offset, guint length)
{
  guint64 number = 0;

  for (guint i = 0; i < length && offset + length <= image.size; i++)
    number = number << 8 | image.data[offset + (image.little_endian ? length - 1 - i : i)];
  return number;
}

static gboolean
has_text (Image image, guint64 offset, const char *text)
{
  return offset + strlen (text) <= image.size &&
         memcmp (image.data + offset, text, strlen (text)) == 0;
}

/* Returns where the first scan begins. Headers may hold a whole thumbnail, so they are skipped by
 * their lengths. */
static gsize
skip_jpeg_headers (Image image)
{
  gsize next = 2;

  while (next + 4 <= image.size && image.data[next] == 0xff &&
         image.data[next + 1] != JPEG_START_OF_SCAN)
    next += image.data[next + 1] == 0xff ? 1 : 2 + read_number (image, next + 2, 2);
  return next;
}

/* Inside a scan the byte 0xff is always escaped, so the last scan is whole exactly if an end marker
 * follows its start. */
static gboolean
is_truncated_jpeg (Image image)
{
  const gsize scan = skip_jpeg_headers (image);

  return scan >= image.size || memmem (image.data + scan, image.size - scan, "\xff\xd9", 2) == NULL;
}

/* A chunk is its length, its type, that many bytes and a checksum. */
static gboolean
is_truncated_png (Image image)
{
  for (guint64 next = 8; next < image.size; next += 12 + read_number (image, next, 4))
    if (has_text (image, next + 4, "IEND"))
      return FALSE;
  return TRUE;
}

gboolean
tw_image_is_truncated (const guint8 *data, gsize size)
{
  const Image big = { data, size, FALSE };
  const Image little = { data, size, TRUE };

  if (has_text (big, 0, "\xff\xd8"))
    return is_truncated_jpeg (big);
  if (has_text (big, 0, "\x89PNG"))
    return is_truncated_png (big);
  return has_text (little, 0, "BM") && read_number (little, 2, 4) > size;
}
