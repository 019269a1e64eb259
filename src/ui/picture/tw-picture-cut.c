#include "ui/picture/tw-picture-cut.h"

#include <math.h>

/* @area is in cells. A texture for each piece, at its final size, spares the software renderer
 * from scaling the whole picture for every tile in every frame. */
static GdkTexture *
cut (GdkPixbuf *picture, TwSize size, GdkRectangle area, int cell_size)
{
  const double width = gdk_pixbuf_get_width (picture);
  const double height = gdk_pixbuf_get_height (picture);
  const double scale = cell_size * MAX (size.width / width, size.height / height);
  const gboolean alpha = gdk_pixbuf_get_has_alpha (picture);
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new (GDK_COLORSPACE_RGB, alpha, 8, area.width * cell_size,
                                               area.height * cell_size);
  g_autoptr (GBytes) pixels = NULL;

  gdk_pixbuf_scale (picture, part, 0, 0, area.width * cell_size, area.height * cell_size,
                    round ((size.width * cell_size - width * scale) / 2) - area.x * cell_size,
                    round ((size.height * cell_size - height * scale) / 2) - area.y * cell_size,
                    scale, scale, GDK_INTERP_BILINEAR);
  pixels = gdk_pixbuf_read_pixel_bytes (part);
  return gdk_memory_texture_new (area.width * cell_size, area.height * cell_size,
                                 alpha ? GDK_MEMORY_R8G8B8A8 : GDK_MEMORY_R8G8B8, pixels,
                                 gdk_pixbuf_get_rowstride (part));
}

GdkTexture *
tw_picture_cut_whole (GdkPixbuf *picture, TwSize size, int cell_size)
{
  return cut (picture, size, (GdkRectangle){ 0, 0, size.width, size.height }, cell_size);
}

GdkTexture *
tw_picture_cut_piece (GdkPixbuf *picture, TwSize size, guint cell, int cell_size)
{
  return cut (picture, size,
              (GdkRectangle){ (int) cell % size.width, (int) cell / size.width, 1, 1 }, cell_size);
}
