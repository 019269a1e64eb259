#include "model/tw-crop.h"

#include <string.h>

/* The line gives x, y and the zoom in thousandths. */
#define LINE_START "\ntilewise-crop"
#define FIELD_LENGTH (sizeof " 0000" - 1)
#define LINE_LENGTH (sizeof LINE_START - 1 + 3 * FIELD_LENGTH)

TwFrame
tw_crop_get_frame (TwCrop crop, TwSize size, double width, double height)
{
  const double cell = MIN (width / size.width, height / size.height) / crop.zoom;

  return (TwFrame){ crop.x * (width - cell * size.width), crop.y * (height - cell * size.height),
                    cell * size.width, cell * size.height };
}

static double
get_mismatch (double a, double b)
{
  return MAX (a / b, b / a);
}

TwSize
tw_crop_suggest_size (TwSize size, double width, double height)
{
  double least = G_MAXDOUBLE;
  TwSize best = size;

  for (guint8 columns = TW_MIN_SIDE; columns <= TW_MAX_SIDE; columns++)
    for (guint8 rows = TW_MIN_SIDE; rows <= TW_MAX_SIDE; rows++)
      {
        const double shape = get_mismatch ((double) columns / rows, width / height);
        const double cost = shape * shape * get_mismatch (columns * rows, size.width * size.height);

        if (cost < least)
          {
            least = cost;
            best = (TwSize){ columns, rows };
          }
      }
  return best;
}

static int
to_thousandths (double value)
{
  return (int) (value * 1000 + 0.5);
}

GBytes *
tw_crop_attach (GBytes *picture, TwCrop crop)
{
  g_autoptr (GBytes) image = tw_crop_detach (picture, NULL);
  GString *data =
      g_string_new_len (g_bytes_get_data (image, NULL), (gssize) g_bytes_get_size (image));

  g_string_append_printf (data, LINE_START " %04d %04d %04d", to_thousandths (crop.x),
                          to_thousandths (crop.y), to_thousandths (crop.zoom));
  return g_string_free_to_bytes (data);
}

static double
read_field (const char *line, guint index, double min, double max)
{
  g_autofree char *field =
      g_strndup (line + strlen (LINE_START) + index * FIELD_LENGTH, FIELD_LENGTH);
  const double value = (double) g_ascii_strtoll (field, NULL, 10) / 1000;

  return CLAMP (value, min, max);
}

GBytes *
tw_crop_detach (GBytes *picture, TwCrop *crop)
{
  gsize size;
  const char *data = g_bytes_get_data (picture, &size);
  const char *line = size > LINE_LENGTH ? data + size - LINE_LENGTH : NULL;
  const gboolean has_line = line != NULL && memcmp (line, LINE_START, strlen (LINE_START)) == 0;

  if (crop != NULL)
    *crop = has_line ? (TwCrop){ read_field (line, 0, 0, 1), read_field (line, 1, 0, 1),
                                 read_field (line, 2, 1, TW_CROP_MAX_ZOOM) }
                     : TW_CROP_MIDDLE;
  return g_bytes_new_from_bytes (picture, 0, has_line ? size - LINE_LENGTH : size);
}

gboolean
tw_crop_is_same_image (GBytes *picture, GBytes *other)
{
  g_autoptr (GBytes) image = tw_crop_detach (picture, NULL);
  g_autoptr (GBytes) other_image = tw_crop_detach (other, NULL);

  return g_bytes_equal (image, other_image);
}
