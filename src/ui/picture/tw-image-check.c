#include "ui/picture/tw-image-check.h"

#include <string.h>

#define JPEG_START_OF_SCAN 0xda
#define TIFF_WIDTH 256
#define TIFF_HEIGHT 257
#define TIFF_SHORT 3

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

static gboolean
is_start_of_frame (guint64 marker)
{
  return marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

/* Returns where the first scan begins, or with @frame the header with the size. Headers may hold a
 * whole thumbnail, so they are skipped by their lengths. */
static gsize
skip_jpeg_headers (Image image, gboolean frame)
{
  gsize next = 2;

  while (next + 4 <= image.size && image.data[next] == 0xff &&
         image.data[next + 1] != JPEG_START_OF_SCAN &&
         !(frame && is_start_of_frame (image.data[next + 1])))
    next += image.data[next + 1] == 0xff ? 1 : 2 + read_number (image, next + 2, 2);
  return next;
}

/* Inside a scan the byte 0xff is always escaped, so the last scan is whole exactly if an end marker
 * follows its start. */
static gboolean
is_truncated_jpeg (Image image)
{
  const gsize scan = skip_jpeg_headers (image, FALSE);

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

/* For a width and a height of @length bytes each. */
static guint64
multiply_pair (Image image, guint64 offset, guint length)
{
  return read_number (image, offset, length) * read_number (image, offset + length, length);
}

static guint64
count_jpeg_pixels (Image image)
{
  const gsize frame = skip_jpeg_headers (image, TRUE);

  return has_text (image, frame, "\xff") && is_start_of_frame (read_number (image, frame + 1, 1))
             ? multiply_pair (image, frame + 5, 2)
             : 0;
}

/* The oldest header has 16 bits a side. In the others a negative height means top down. */
static guint64
count_bmp_pixels (Image image)
{
  const gint64 height = (gint32) read_number (image, 22, 4);

  return read_number (image, 14, 4) == 12 ? multiply_pair (image, 18, 2)
                                          : read_number (image, 18, 4) * (guint64) ABS (height);
}

static guint64
count_webp_pixels (Image image)
{
  const guint64 lossless = read_number (image, 21, 4);

  if (has_text (image, 12, "VP8X"))
    return (read_number (image, 24, 3) + 1) * (read_number (image, 27, 3) + 1);
  if (has_text (image, 12, "VP8L"))
    return ((lossless & 0x3fff) + 1) * ((lossless >> 14 & 0x3fff) + 1);
  return (read_number (image, 26, 2) & 0x3fff) * (read_number (image, 28, 2) & 0x3fff);
}

/* A directory is a count and entries of 12 bytes: tag, type, count and value. */
static guint64
count_tiff_pixels (Image image)
{
  const guint64 directory = read_number (image, 4, 4);
  guint64 sides[2] = { 0, 0 };

  for (guint64 i = 0; i < read_number (image, directory, 2); i++)
    {
      const guint64 entry = directory + 2 + 12 * i;
      const guint64 tag = read_number (image, entry, 2);

      if (tag == TIFF_WIDTH || tag == TIFF_HEIGHT)
        sides[tag - TIFF_WIDTH] =
            read_number (image, entry + 8, read_number (image, entry + 2, 2) == TIFF_SHORT ? 2 : 4);
    }
  return sides[0] * sides[1];
}

/* HEIF and AVIF are nested boxes, each its length and its type. There is a size for every tile and
 * thumbnail too, so the largest counts. */
static guint64
count_heif_pixels (Image image)
{
  guint64 most = 0;

  for (guint64 box = 0, length; (length = read_number (image, box, 4)) >= 8; box += length)
    if (has_text (image, box + 4, "meta"))
      length = 12;
    else if (has_text (image, box + 4, "iprp") || has_text (image, box + 4, "ipco"))
      length = 8;
    else if (has_text (image, box + 4, "ispe"))
      most = MAX (most, multiply_pair (image, box + 12, 4));
  return most;
}

guint64
tw_image_count_pixels (const guint8 *data, gsize size)
{
  const Image big = { data, size, FALSE };
  const Image little = { data, size, TRUE };

  if (has_text (big, 0, "\xff\xd8"))
    return count_jpeg_pixels (big);
  if (has_text (big, 0, "\x89PNG"))
    return multiply_pair (big, 16, 4);
  if (has_text (little, 0, "GIF8"))
    return multiply_pair (little, 6, 2);
  if (has_text (little, 0, "BM"))
    return count_bmp_pixels (little);
  if (has_text (little, 8, "WEBP"))
    return count_webp_pixels (little);
  if (has_text (little, 0, "II*"))
    return count_tiff_pixels (little);
  if (has_text (big, 0, "MM") && read_number (big, 2, 2) == '*')
    return count_tiff_pixels (big);
  return has_text (big, 4, "ftyp") ? count_heif_pixels (big) : 0;
}
