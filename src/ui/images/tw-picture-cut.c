#include "ui/images/tw-picture-cut.h"

#include "ui/images/tw-picture.h"

#include <math.h>

/* Takes @pixbuf. */
static GdkTexture *
to_texture (GdkPixbuf *pixbuf)
{
  g_autoptr (GdkPixbuf) owned = pixbuf;
  g_autoptr (GBytes) pixels = gdk_pixbuf_read_pixel_bytes (owned);

  return gdk_memory_texture_new (gdk_pixbuf_get_width (owned), gdk_pixbuf_get_height (owned),
                                 gdk_pixbuf_get_has_alpha (owned) ? GDK_MEMORY_R8G8B8A8
                                                                  : GDK_MEMORY_R8G8B8,
                                 pixels, gdk_pixbuf_get_rowstride (owned));
}

/* @area is in cells. A texture for each piece, at its final size, spares the software renderer
 * from scaling the whole picture for every tile in every frame. */
static GdkTexture *
cut (GdkPixbuf *picture, TwSize size, GdkRectangle area, int cell_size)
{
  const TwFrame frame =
      tw_crop_get_frame (tw_picture_get_crop (picture), size, gdk_pixbuf_get_width (picture),
                         gdk_pixbuf_get_height (picture));
  const double scale = cell_size * size.width / frame.width;
  GdkPixbuf *part = gdk_pixbuf_new (GDK_COLORSPACE_RGB, gdk_pixbuf_get_has_alpha (picture), 8,
                                    area.width * cell_size, area.height * cell_size);

  gdk_pixbuf_scale (picture, part, 0, 0, area.width * cell_size, area.height * cell_size,
                    -round (frame.x * scale) - area.x * cell_size,
                    -round (frame.y * scale) - area.y * cell_size, scale, scale,
                    GDK_INTERP_BILINEAR);
  return to_texture (part);
}

GdkTexture *
tw_picture_scale (GdkPixbuf *picture, int width, int height)
{
  return to_texture (gdk_pixbuf_scale_simple (picture, width, height, GDK_INTERP_BILINEAR));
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
