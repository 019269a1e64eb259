#include "ui/images/tw-look-alikes.h"

#include "ui/images/tw-picture-cut.h"

/* In pixels. So coarse that grain and a camera's noise average out, as they do for the eye. */
#define SIDE 12

/* Two pieces can be told apart if so many pixels differ by so much of 255 in a channel. The slow
 * shading of a sky stays below that. */
#define MIN_UNLIKE_PIXELS 5
#define MIN_DIFFERENCE 26

static gboolean
is_unlike (guint32 a, guint32 b)
{
  for (guint shift = 0; shift < 32; shift += 8)
    if (ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)) >= MIN_DIFFERENCE)
      return TRUE;
  return FALSE;
}

static const guint32 *
find_piece (const guint32 *pixels, TwSize size, gsize cell)
{
  return pixels + (cell / size.width * SIDE * size.width + cell % size.width) * SIDE;
}

static gboolean
can_tell_apart (const guint32 *one, const guint32 *other, gsize stride)
{
  guint n_unlike = 0;

  for (gsize y = 0; y < SIDE && n_unlike < MIN_UNLIKE_PIXELS; y++)
    for (gsize x = 0; x < SIDE; x++)
      n_unlike += is_unlike (one[y * stride + x], other[y * stride + x]);
  return n_unlike >= MIN_UNLIKE_PIXELS;
}

void
tw_look_alikes_find (GdkPixbuf *picture, TwSize size, gboolean alike[TW_MAX_CELLS])
{
  const gsize stride = (gsize) size.width * SIDE;
  g_autoptr (GdkTexture) whole = tw_picture_cut_whole (picture, size, SIDE);
  g_autofree guint32 *pixels = g_new (guint32, stride * size.height * SIDE);

  gdk_texture_download (whole, (guchar *) pixels, stride * sizeof *pixels);
  memset (alike, 0, TW_MAX_CELLS * sizeof *alike);
  for (gsize i = 0; i + 1 < (gsize) size.width * size.height; i++)
    for (gsize j = 0; j < i; j++)
      if (!can_tell_apart (find_piece (pixels, size, i), find_piece (pixels, size, j), stride))
        alike[i] = alike[j] = TRUE;
}
