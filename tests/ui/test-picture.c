#include "tw-test-color.h"
#include "tw-test.h"

#include "tw-resources.h"
#include "ui/images/tw-look-alikes.h"
#include "ui/images/tw-picture-cut.h"
#include "ui/images/tw-picture.h"

#include <lcms2.h>
#include <sys/stat.h>
#include <unistd.h>

/* As 0xRRGGBBAA. */
#define RED 0xff0000ff
#define GREEN 0x00ff00ff
#define BLUE 0x0000ffff
#define YELLOW 0xffff00ff
#define BLACK 0x000000ff
#define CLEAR 0x00000000
#define HALF_CLEAR_RED 0xff000080

/* Of 255, for what JPEG loses. */
#define TOLERANCE 12
#define BLOCK_SIDE 32

/* Pieces are compared at about the size that a 10×10 board gives them in the smallest window. Two
 * can be told apart if a twentieth of their pixels are plainly unlike. */
#define PIECE_SIDE 24
#define N_PIECE_PIXELS (PIECE_SIDE * PIECE_SIDE)
#define PLAINLY_UNLIKE (3 * TW_TEST_NOTICEABLE)
#define MIN_UNLIKE_PIXELS (N_PIECE_PIXELS / 20)

/* Making pictures */

/* A square of each colour, row by row. */
static GdkPixbuf *
new_blocks (int columns, int rows, const guint32 *colors, gboolean alpha)
{
  GdkPixbuf *pixbuf =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, alpha, 8, columns * BLOCK_SIDE, rows * BLOCK_SIDE);

  for (int i = 0; i < columns * rows; i++)
    {
      g_autoptr (GdkPixbuf) block = gdk_pixbuf_new_subpixbuf (
          pixbuf, i % columns * BLOCK_SIDE, i / columns * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE);

      gdk_pixbuf_fill (block, colors[i]);
    }
  return pixbuf;
}

static GdkPixbuf *
new_noise (int width, int height, gboolean alpha)
{
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, alpha, 8, width, height);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint size;
  guint8 *pixels = gdk_pixbuf_get_pixels_with_length (pixbuf, &size);

  for (guint i = 0; i < size; i++)
    pixels[i] = (guint8) g_rand_int (random);
  return pixbuf;
}

static GString *
encode (GdkPixbuf *pixbuf, const char *format)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, format, NULL, NULL));
  return g_string_new_len (data, (gssize) size);
}

/* Puts EXIF data after the start marker of @jpeg, with @thumbnail at its end. */
static void
add_exif (GString *jpeg, guint8 orientation, const GString *thumbnail)
{
  static const char exif[] = "\xff\xe1..Exif\0\0MM\0*\0\0\0\x08"
                             "\0\x01\x01\x12\0\x03\0\0\0\x01\0.\0\0\0\0\0\0";
  const gsize size = sizeof exif - 1;
  const gsize length = size - 2 + (thumbnail != NULL ? thumbnail->len : 0);
  char *segment;

  if (thumbnail != NULL)
    g_string_insert_len (jpeg, 2, thumbnail->str, (gssize) thumbnail->len);
  segment = g_string_insert_len (jpeg, 2, exif, (gssize) size)->str + 2;
  segment[2] = (char) (length >> 8);
  segment[3] = (char) length;
  segment[size - 7] = (char) orientation;
}

/* Loading them */

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static GBytes *
import (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  tw_picture_import_async (file, cancellable, keep_result, &result);
  tw_test_wait_until (result != NULL);
  return tw_picture_import_finish (result, error);
}

static GdkPixbuf *
decode (GBytes *picture, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  tw_picture_decode_async (picture, NULL, keep_result, &result);
  tw_test_wait_until (result != NULL);
  return tw_picture_decode_finish (result, error);
}

/* What a game would show of @file. */
static GdkPixbuf *
load (GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) copy = import (file, NULL, &error);
  GdkPixbuf *pixbuf;

  g_assert_no_error (error);
  g_assert_cmpuint (g_bytes_get_size (copy), <=, TW_MAX_PICTURE_SIZE);
  pixbuf = decode (copy, &error);
  g_assert_no_error (error);
  return pixbuf;
}

static GFile *
write_photo (const char *data, gsize size)
{
  g_autofree char *path = tw_test_get_path ("photo");

  tw_test_write (path, "");
  g_assert_true (
      g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return g_file_new_for_path (path);
}

static GdkPixbuf *
load_data (const GString *data)
{
  g_autoptr (GFile) file = write_photo (data->str, data->len);

  return load (file);
}

/* Assertions */

static void
assert_file_refused (GFile *file, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import (file, NULL, &error));
  tw_assert_contains (error->message, "photo");
  tw_assert_contains (error->message, cause);
}

static void
assert_data_refused (const char *data, gsize size, const char *cause)
{
  g_autoptr (GFile) file = write_photo (data, size);

  assert_file_refused (file, cause);
}

/* As 0xAARRGGBB, with the colours multiplied by alpha. */
static guint32 *
download (GdkTexture *texture)
{
  const gsize width = gdk_texture_get_width (texture);
  guint32 *pixels = g_new (guint32, width * gdk_texture_get_height (texture));

  gdk_texture_download (texture, (guchar *) pixels, width * sizeof *pixels);
  return pixels;
}

static void
assert_pixel (guint32 argb, guint32 expected_rgba)
{
  const int alpha = (int) (expected_rgba & 0xff);

  g_assert_cmpint (argb >> 24, ==, alpha);
  for (guint shift = 0; shift < 24; shift += 8)
    g_assert_cmpfloat_with_epsilon ((int) (argb >> shift & 0xff),
                                    (expected_rgba >> (shift + 8) & 0xff) * alpha / 255.0,
                                    TOLERANCE);
}

/* Looks at the middle of each cell, in the pieces and in the whole. */
static void
assert_cells (GdkPixbuf *picture, TwSize size, const guint32 *colors)
{
  const guint side = 20;
  g_autoptr (GdkTexture) whole = tw_picture_cut_whole (picture, size, (int) side);
  g_autofree guint32 *whole_pixels = download (whole);

  g_assert_cmpint (gdk_texture_get_width (whole), ==, (int) (size.width * side));
  g_assert_cmpint (gdk_texture_get_height (whole), ==, (int) (size.height * side));
  for (guint cell = 0; cell < (guint) size.width * size.height; cell++)
    {
      g_autoptr (GdkTexture) piece = tw_picture_cut_piece (picture, size, cell, (int) side);
      g_autofree guint32 *pixels = download (piece);
      const guint x = cell % size.width * side + side / 2;
      const guint y = cell / size.width * side + side / 2;

      assert_pixel (pixels[side / 2 * side + side / 2], colors[cell]);
      assert_pixel (whole_pixels[y * size.width * side + x], colors[cell]);
    }
}

/* Tests */

static void
test_exif_rotation (void)
{
  /* What each orientation, from 1 to 8, makes of the first. */
  static const guint32 upright[][4] = {
    { RED, GREEN, BLUE, YELLOW }, { GREEN, RED, YELLOW, BLUE }, { YELLOW, BLUE, GREEN, RED },
    { BLUE, YELLOW, RED, GREEN }, { RED, BLUE, GREEN, YELLOW }, { BLUE, RED, YELLOW, GREEN },
    { YELLOW, GREEN, BLUE, RED }, { GREEN, YELLOW, RED, BLUE },
  };
  g_autoptr (GdkPixbuf) blocks = new_blocks (2, 2, upright[0], FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (upright); i++)
    {
      g_autoptr (GString) jpeg = encode (blocks, "jpeg");
      g_autoptr (GdkPixbuf) picture = NULL;

      add_exif (jpeg, (guint8) (i + 1), NULL);
      picture = load_data (jpeg);
      assert_cells (picture, (TwSize){ 2, 2 }, upright[i]);
    }
}

static void
test_large_photo_is_reduced_and_turned (void)
{
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 3000, 2000);
  g_autoptr (GString) jpeg = NULL;
  g_autoptr (GdkPixbuf) picture = NULL;

  gdk_pixbuf_fill (photo, RED);
  jpeg = encode (photo, "jpeg");
  add_exif (jpeg, 6, NULL);
  picture = load_data (jpeg);
  g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, 960);
  g_assert_cmpint (gdk_pixbuf_get_height (picture), ==, 1440);
}

static void
test_transparency (void)
{
  static const guint32 colors[] = { CLEAR, GREEN, HALF_CLEAR_RED, BLUE };
  g_autoptr (GdkPixbuf) blocks = new_blocks (2, 2, colors, TRUE);
  g_autoptr (GString) png = encode (blocks, "png");
  g_autoptr (GdkPixbuf) picture = load_data (png);

  assert_cells (picture, (TwSize){ 2, 2 }, colors);
}

static void
test_idle_alpha_channel (void)
{
  static const guint32 colors[] = { RED, GREEN, BLUE, YELLOW };
  g_autoptr (GdkPixbuf) blocks = new_blocks (2, 2, colors, TRUE);
  g_autoptr (GString) png = encode (blocks, "png");
  g_autoptr (GdkPixbuf) picture = load_data (png);

  g_assert_false (gdk_pixbuf_get_has_alpha (picture));
  assert_cells (picture, (TwSize){ 2, 2 }, colors);
}

static void
test_crop_keeps_the_middle (void)
{
  static const guint32 wide_colors[] = { BLACK, RED, GREEN, BLACK, BLACK, BLUE, YELLOW, BLACK };
  static const guint32 tall_colors[] = { BLACK,  BLACK,  BLACK, RED,   GREEN, BLUE,
                                         YELLOW, YELLOW, RED,   BLACK, BLACK, BLACK };
  g_autoptr (GdkPixbuf) wide = new_blocks (4, 2, wide_colors, FALSE);
  g_autoptr (GdkPixbuf) tall = new_blocks (3, 4, tall_colors, FALSE);

  assert_cells (wide, (TwSize){ 2, 2 }, (guint32[]){ RED, GREEN, BLUE, YELLOW });
  assert_cells (wide, (TwSize){ 4, 2 }, wide_colors);
  assert_cells (tall, (TwSize){ 3, 2 }, tall_colors + 3);
}

static GdkPixbuf *
load_cropped (GdkPixbuf *pixbuf, TwCrop crop)
{
  g_autoptr (GBytes) image = g_string_free_to_bytes (encode (pixbuf, "png"));
  g_autoptr (GBytes) first = tw_crop_attach (image, TW_CROP_HIGH);
  g_autoptr (GBytes) second = tw_crop_attach (first, crop);
  g_autoptr (GBytes) detached = tw_crop_detach (second, NULL);

  g_assert_true (g_bytes_equal (detached, image));
  return decode (second, NULL);
}

static void
test_crop_suits_any_shape (void)
{
  static const guint32 colors[] = { RED,   GREEN, BLUE,  YELLOW, BLACK,  RED,
                                    GREEN, BLUE,  GREEN, RED,    YELLOW, BLACK };
  g_autoptr (GdkPixbuf) tall = new_blocks (3, 4, colors, FALSE);
  g_autoptr (GdkPixbuf) top = load_cropped (tall, (TwCrop){ 0.5, 0, 1 });
  g_autoptr (GdkPixbuf) corner = load_cropped (tall, (TwCrop){ 1, 1, 1.5 });

  assert_cells (top, (TwSize){ 3, 4 }, colors);
  assert_cells (top, (TwSize){ 3, 3 }, colors);
  assert_cells (top, (TwSize){ 3, 2 }, colors);
  assert_cells (corner, (TwSize){ 2, 2 }, (guint32[]){ BLUE, GREEN, YELLOW, BLACK });
}

static void
test_crop_from_a_file_stays_in_range (void)
{
  static const char text[] = "image\ntilewise-crop 9999 -500 junk";
  g_autoptr (GBytes) picture = g_bytes_new_static (text, sizeof text - 1);
  TwCrop crop;

  g_bytes_unref (tw_crop_detach (picture, &crop));
  g_assert_cmpfloat (crop.x, ==, 1);
  g_assert_cmpfloat (crop.y, ==, 0);
  g_assert_cmpfloat (crop.zoom, ==, 1);
}

static void
test_suggested_shapes (void)
{
  static const struct
  {
    TwSize present;
    int width;
    int height;
    TwSize suggested;
  } cases[] = {
    { { 4, 4 }, 3, 4, { 3, 4 } }, { { 4, 4 }, 4, 3, { 4, 3 } },    { { 4, 4 }, 16, 9, { 5, 3 } },
    { { 4, 4 }, 1, 1, { 4, 4 } }, { { 3, 4 }, 3, 4, { 3, 4 } },    { { 3, 3 }, 2, 3, { 2, 3 } },
    { { 3, 4 }, 4, 3, { 4, 3 } }, { { 10, 10 }, 3, 4, { 8, 10 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const TwSize size = tw_crop_suggest_size (cases[i].present, cases[i].width, cases[i].height);

      g_assert_cmpmem (&size, sizeof size, &cases[i].suggested, sizeof size);
    }
}

static char *
list_look_alikes (GdkPixbuf *picture, TwSize size)
{
  GString *tiles = g_string_new (NULL);
  gboolean alike[TW_MAX_CELLS];

  tw_look_alikes_find (picture, size, alike);
  for (guint cell = 0; cell < TW_MAX_CELLS; cell++)
    if (alike[cell])
      g_string_append_printf (tiles, " %u", cell + 1);
  return g_string_free (tiles, FALSE);
}

static void
test_look_alikes (void)
{
  /* A sky that pales a little, and the yellow of tile 7 again under the gap. */
  static const guint32 colors[] = { 0x5090e0ff, 0x5492e2ff, 0x5894e4ff, 0x609ae8ff, RED,
                                    GREEN,      YELLOW,     BLACK,      YELLOW };
  g_autoptr (GdkPixbuf) picture = new_blocks (3, 3, colors, FALSE);
  g_autoptr (GdkPixbuf) bird = gdk_pixbuf_new_subpixbuf (picture, 10, 10, 10, 6);
  g_autofree char *plain = list_look_alikes (picture, (TwSize){ 3, 3 });
  g_autofree char *with_bird = NULL;

  g_assert_cmpstr (plain, ==, " 1 2 3 4");
  gdk_pixbuf_fill (bird, BLACK);
  with_bird = list_look_alikes (picture, (TwSize){ 3, 3 });
  g_assert_cmpstr (with_bird, ==, " 2 3 4");
}

static void
test_small_drawing_is_drawn_large (void)
{
  g_autoptr (GString) svg = g_string_new (
      "<svg xmlns='http://www.w3.org/2000/svg' width='24' height='24'>"
      "<path d='M0 0h24v24H0z' fill='red'/><path d='M12 0h12v24H12z' fill='blue'/></svg>");
  g_autoptr (GdkPixbuf) picture = load_data (svg);
  g_autoptr (GdkTexture) whole = tw_picture_cut_whole (picture, (TwSize){ 2, 2 }, 100);
  g_autofree guint32 *pixels = download (whole);

  g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, 960);
  /* Blown up from 24 pixels, the edge would be a blur eight of these wide. */
  assert_pixel (pixels[98], RED);
  assert_pixel (pixels[101], BLUE);
}

static void
test_drawing_has_no_pixels_to_count (void)
{
  g_autoptr (GString) svg =
      g_string_new ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 21000 29700'>"
                    "<path d='M0 0h21000v29700H0z' fill='red'/></svg>");
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);

  for (guint round = 0; round < 2; round++)
    {
      g_autoptr (GdkPixbuf) picture = load_data (svg);
      char packed[1000];
      gsize n_read;
      gsize size;

      g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, 960);
      assert_cells (picture, (TwSize){ 1, 1 }, (guint32[]){ RED });

      g_converter_reset (G_CONVERTER (gzip));
      g_converter_convert (G_CONVERTER (gzip), svg->str, svg->len, packed, sizeof packed,
                           G_CONVERTER_INPUT_AT_END, &n_read, &size, NULL);
      g_string_append_len (g_string_truncate (svg, 0), packed, (gssize) size);
    }
}

/* With the primaries and the gamma of Adobe RGB, in Base64. */
static char *
make_wide_profile (void)
{
  cmsToneCurve *curve = cmsBuildGamma (NULL, 563.0 / 256);
  cmsHPROFILE profile = cmsCreateRGBProfile (
      &(cmsCIExyY){ 0.3127, 0.329, 1 },
      &(cmsCIExyYTRIPLE){ { 0.64, 0.33, 1 }, { 0.21, 0.71, 1 }, { 0.15, 0.06, 1 } },
      (cmsToneCurve *[]){ curve, curve, curve });
  guchar data[4096];
  cmsUInt32Number size = sizeof data;

  g_assert_true (cmsSaveProfileToMem (profile, data, &size));
  cmsCloseProfile (profile);
  cmsFreeToneCurve (curve);
  return g_base64_encode (data, size);
}

static void
test_color_profile (void)
{
  static const char *const formats[] = { "jpeg", "tiff" };
  g_autofree char *profile = make_wide_profile ();

  /* The larger of each is reduced as it is read. */
  for (guint i = 0; i < 2 * G_N_ELEMENTS (formats); i++)
    {
      const int side = i % 2 ? 1500 : 100;
      g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, side, side);
      g_autoptr (GdkPixbuf) picture = NULL;
      g_autoptr (GFile) file = NULL;
      g_autofree char *data = NULL;
      gsize size;

      gdk_pixbuf_fill (photo, 0xac2c2bff);
      g_assert_true (gdk_pixbuf_save_to_buffer (photo, &data, &size, formats[i / 2], NULL,
                                                "icc-profile", profile, NULL));
      file = write_photo (data, size);
      picture = load (file);
      assert_cells (picture, (TwSize){ 1, 1 }, (guint32[]){ 0xc82828ff });
    }
}

static void
test_format_without_loader (void)
{
  static const char data[] = "gimp xcf file\0\0\0\0\x10\0\0\0\x10\0\0\0\0";

  assert_data_refused (data, sizeof data, "GIMP image");
  assert_data_refused (data, sizeof data, "save the picture as JPEG or PNG");
}

static void
test_extreme_shapes (void)
{
  static const int shapes[][2] = { { 1, 1 }, { 9000, 1 }, { 1, 9000 } };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (GdkPixbuf) line =
          gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, shapes[i][0], shapes[i][1]);
      g_autoptr (GString) png = NULL;
      g_autoptr (GdkPixbuf) picture = NULL;

      gdk_pixbuf_fill (line, BLUE);
      png = encode (line, "png");
      picture = load_data (png);
      assert_cells (picture, (TwSize){ 2, 2 }, (guint32[]){ BLUE, BLUE, BLUE, BLUE });
    }
}

/* Transparent noise, as large as a copy can be, is the worst case for the size that load() checks.
 */
static void
test_any_copy_fits_a_save (void)
{
  g_autoptr (GdkPixbuf) noise = new_noise (2000, 960, TRUE);
  g_autoptr (GString) png = encode (noise, "png");
  g_autoptr (GdkPixbuf) picture = load_data (png);

  g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, 2000);
}

static void
test_truncated (gconstpointer format)
{
  g_autoptr (GdkPixbuf) noise = new_noise (96, 96, FALSE);
  g_autoptr (GString) data = encode (noise, format);

  tw_test_start_afresh ();
  g_object_unref (load_data (data));
  for (gsize twentieths = 0; twentieths < 20; twentieths++)
    assert_data_refused (data->str, data->len * twentieths / 20, "damaged");
}

static void
test_truncated_behind_a_whole_thumbnail (void)
{
  g_autoptr (GdkPixbuf) noise = new_noise (96, 96, FALSE);
  g_autoptr (GString) jpeg = encode (noise, "jpeg");
  g_autoptr (GString) thumbnail = encode (noise, "jpeg");

  add_exif (jpeg, 1, thumbnail);
  g_object_unref (load_data (jpeg));
  assert_data_refused (jpeg->str, jpeg->len - 500, "damaged");
}

/* Phones append a video to some photos. */
static void
test_data_after_the_picture (void)
{
  static const guint32 colors[] = { RED, GREEN, BLUE, YELLOW };
  g_autoptr (GdkPixbuf) blocks = new_blocks (2, 2, colors, FALSE);
  g_autoptr (GString) jpeg = encode (blocks, "jpeg");
  g_autoptr (GdkPixbuf) picture = NULL;

  for (guint i = 0; i < 200000; i++)
    g_string_append_c (jpeg, (char) g_random_int ());
  picture = load_data (jpeg);
  assert_cells (picture, (TwSize){ 2, 2 }, colors);
}

static void
test_no_picture (void)
{
  static const char text[] = "2 2 0/0 4 0/0 0 8";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, sizeof text);
  g_autoptr (GError) error = NULL;

  assert_data_refused (text, sizeof text, "cannot be read");
  g_assert_null (decode (bytes, &error));
  tw_assert_refused (&error, "cannot be read");
}

static void
test_no_regular_file (void)
{
  g_autoptr (GFile) file = write_photo ("", 0);
  const char *path = g_file_peek_path (file);

  g_assert_no_errno (unlink (path));
  assert_file_refused (file, "No such file");
  g_assert_no_errno (mkfifo (path, 0600));
  assert_file_refused (file, "regular file");
}

static void
test_pixel_limit_goes_by_the_header (void)
{
  g_autoptr (GdkPixbuf) noise = new_noise (16, 16, FALSE);
  g_autoptr (GString) jpeg = encode (noise, "jpeg");
  const char *frame = memmem (jpeg->str, jpeg->len, "\xff\xc0", 2);

  /* 12,001 by 10,000 pixels. */
  g_string_overwrite_len (jpeg, frame - jpeg->str + 5, "\x27\x10\x2e\xe1", 4);
  assert_data_refused (jpeg->str, jpeg->len, "megapixels");
}

static void
test_cancel (void)
{
  g_autoptr (GFile) file = tw_picture_get_built_in (tw_built_in_pictures[0].name);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (import (file, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
perceive_piece (GdkPixbuf *picture, TwSize size, guint cell, TwLab *colors)
{
  g_autoptr (GdkTexture) piece = tw_picture_cut_piece (picture, size, cell, PIECE_SIDE);
  g_autofree guint32 *pixels = download (piece);

  for (guint i = 0; i < N_PIECE_PIXELS; i++)
    colors[i] = tw_test_perceive ((GdkRGBA){ (float) (pixels[i] >> 16 & 0xff) / 255,
                                             (float) (pixels[i] >> 8 & 0xff) / 255,
                                             (float) (pixels[i] & 0xff) / 255, 1 },
                                  TW_VISION_NORMAL);
}

static gboolean
can_tell_apart (const TwLab *one, const TwLab *other)
{
  guint n_unlike = 0;

  for (guint i = 0; i < N_PIECE_PIXELS && n_unlike < MIN_UNLIKE_PIXELS; i++)
    n_unlike += tw_test_get_distance (one[i], other[i]) >= PLAINLY_UNLIKE;
  return n_unlike == MIN_UNLIKE_PIXELS;
}

static void
check_pieces (GdkPixbuf *picture, TwSize size)
{
  const gsize n_cells = (gsize) size.width * size.height;
  g_autofree TwLab *colors = g_new (TwLab, n_cells * (gsize) N_PIECE_PIXELS);

  for (guint i = 0; i < n_cells; i++)
    {
      TwLab *piece = colors + i * (gsize) N_PIECE_PIXELS;

      perceive_piece (picture, size, i, piece);
      for (guint j = 0; j < i; j++)
        if (!can_tell_apart (piece, colors + j * (gsize) N_PIECE_PIXELS))
          {
            g_test_message ("On %d×%d, pieces %u and %u look alike", size.width, size.height, j + 1,
                            i + 1);
            g_test_fail ();
          }
    }
}

static void
test_pieces_differ (gconstpointer name)
{
  g_autoptr (GFile) file = tw_picture_get_built_in (name);
  g_autoptr (GdkPixbuf) picture = load (file);

  for (guint8 width = 2; width <= TW_MAX_SIDE; width++)
    for (guint8 height = 2; height <= TW_MAX_SIDE; height++)
      check_pieces (picture, (TwSize){ width, height });

  for (guint8 side = 2; side <= 5; side++)
    {
      g_autofree char *numbered = list_look_alikes (picture, (TwSize){ side, side });

      g_assert_cmpstr (numbered, ==, "");
    }
}

static void
test_only_remote_files_go_by_name (void)
{
  g_autoptr (GFile) missing = g_file_new_build_filename (g_get_user_data_dir (), "nope.png", NULL);
  g_autoptr (GFile) elsewhere = g_file_new_for_uri ("resource:///photo.png");

  g_assert_false (tw_picture_is_in_file (missing));
  g_assert_true (tw_picture_is_in_file (elsewhere));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_register_resource ();

  tw_test_add ("/picture/exif-rotation", test_exif_rotation);
  tw_test_add ("/picture/large-photo-is-reduced-and-turned",
               test_large_photo_is_reduced_and_turned);
  tw_test_add ("/picture/transparency", test_transparency);
  tw_test_add ("/picture/idle-alpha-channel", test_idle_alpha_channel);
  tw_test_add ("/picture/crop-keeps-the-middle", test_crop_keeps_the_middle);
  tw_test_add ("/picture/crop-suits-any-shape", test_crop_suits_any_shape);
  tw_test_add ("/picture/crop-from-a-file-stays-in-range", test_crop_from_a_file_stays_in_range);
  tw_test_add ("/picture/suggested-shapes", test_suggested_shapes);
  tw_test_add ("/picture/look-alikes", test_look_alikes);
  tw_test_add ("/picture/small-drawing-is-drawn-large", test_small_drawing_is_drawn_large);
  tw_test_add ("/picture/format-without-loader", test_format_without_loader);
  tw_test_add ("/picture/extreme-shapes", test_extreme_shapes);
  tw_test_add ("/picture/any-copy-fits-a-save", test_any_copy_fits_a_save);
  tw_test_add ("/picture/data-after-the-picture", test_data_after_the_picture);
  tw_test_add ("/picture/no-picture", test_no_picture);
  tw_test_add ("/picture/no-regular-file", test_no_regular_file);
  tw_test_add ("/picture/pixel-limit-goes-by-the-header", test_pixel_limit_goes_by_the_header);
  tw_test_add ("/picture/cancel", test_cancel);
  g_test_add_data_func ("/picture/truncated/jpeg", "jpeg", test_truncated);
  g_test_add_data_func ("/picture/truncated/png", "png", test_truncated);
  g_test_add_data_func ("/picture/truncated/bmp", "bmp", test_truncated);
  tw_test_add ("/picture/truncated/behind-a-whole-thumbnail",
               test_truncated_behind_a_whole_thumbnail);
  for (guint i = 0; i < TW_N_BUILT_IN_PICTURES; i++)
    {
      const char *name = tw_built_in_pictures[i].name;
      g_autofree char *path = g_strconcat ("/picture/pieces-differ/", name, NULL);

      g_test_add_data_func (path, name, test_pieces_differ);
    }
  tw_test_add ("/picture/only-remote-files-go-by-name", test_only_remote_files_go_by_name);
  tw_test_add ("/picture/drawing-has-no-pixels-to-count", test_drawing_has_no_pixels_to_count);
  tw_test_add ("/picture/color-profile", test_color_profile);
  return g_test_run ();
}
